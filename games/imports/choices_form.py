"""The preview's questions about what only the club can tell."""

from collections.abc import Mapping
from dataclasses import replace

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.imports.reading.choices import Choices, NameOrder, Numbers, Pantti
from games.imports.reading.results import Reading
from scoring.cardgame import CardGame

_UNSAID = [("", _("Work it out from the file"))]


def _question(label: object, choices: type[Numbers | Pantti | NameOrder]) -> forms.ChoiceField:
    widget = forms.RadioSelect({"class": "stacked"})
    return forms.ChoiceField(label=str(label), choices=_UNSAID + choices.choices, widget=widget, required=False)


class ChoicesForm(forms.Form):
    """`remembered` holds until the page has been answered."""

    date = forms.CharField(
        label=_("The day or the year, if the file does not tell it"),
        help_text=_("Such as 2.9.2025, 2025 or 2025–2026."),
        required=False,
        widget=forms.TextInput({"class": "date", "autocomplete": "off"}),
    )

    def __init__(self, card_game: CardGame, posted: QueryDict, remembered: Mapping[str, str]) -> None:
        data = {name: posted.get(name, value) for name, value in Choices.remembered(card_game.key, remembered).items()}
        numbers = {"numbers": Numbers.CARDS_LEFT} if "as-cards" in posted else {}
        super().__init__(data | {"date": posted.get("date", "")[:40]} | numbers)
        self._stopped = "stopped" in posted
        self.fields["numbers"] = _question(_("What are the numbers?"), Numbers)
        self.fields["names"] = _question(_("How are the names written?"), NameOrder)
        if card_game.pantti_name:
            self.fields["pantti"] = _question(_("If the pantti has a column"), Pantti)

    @property
    def choices(self) -> Choices:
        self.is_valid()
        return replace(Choices(stopped=self._stopped), **self.cleaned_data)

    def asking(self, reading: Reading) -> forms.BoundField | None:
        """The field that would settle it, with only the answers that would."""
        if not reading.unclear or reading.asks not in self.fields:
            return None
        if isinstance(field := self.fields[reading.asks], forms.ChoiceField):
            answers = reading.answers or list(Pantti)
            field.choices = [(answer.value, answer.label) for answer in answers]
        return self[reading.asks]
