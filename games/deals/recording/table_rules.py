"""What one table may choose for itself: whether it plays in pairs and with whom, and the game's `table_options`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.models import Member
from games.fields import SmallNumberField, refusal
from games.models import HouseRules, side_name
from games.wording import say
from scoring.findings import BadSetupError
from scoring.options import Number, Rules
from scoring.sides import Sides, pairings, seated_opposite

ALONE = "alone"


def option_field(option: Number, players: int, otherwise: int | None) -> forms.Field:
    advice = say(option.explanation)
    if otherwise in option.allowed(players):
        advice = _("Leave it empty for %(usual)s.") % {"usual": otherwise}
    return SmallNumberField(say(option.title), option.allowed(players), help_text=advice, required=False)


def partners_key(pairs: Iterable[Sequence[Member]]) -> str:
    """The same for the same pairs however they sit, and for no other players."""
    return "_".join(sorted("-".join(sorted(member.public_id.hex[:8] for member in pair)) for pair in pairs))


def choices_of(members: Sequence[Member], sides: Sides, rules: Rules) -> dict[str, object]:
    """A `TableRulesForm`'s answers for a table that sits so."""
    return {"partners": partners_key(sides.grouped(members)) if sides.in_pairs else ALONE, **rules}


class TableRulesForm(forms.Form):
    def __init__(
        self, house: HouseRules, members: Sequence[Member], data: Any, initial: Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(data, initial=dict(initial or {}))
        self._house, self._members, players = house, list(members), len(members)
        self._seatings: dict[str, list[Member]] = {}
        for option in house.card_game.table_options:
            usual = house.rules.get(option.key, option.default(players))
            self.fields[option.key] = option_field(option, players, usual)
        if players in house.card_game.pair_tables:
            self._offer_pairs(Sides(players, in_pairs=True))

    @property
    def in_pairs(self) -> bool:
        return self.cleaned_data.get("partners") in self._seatings

    @property
    def members(self) -> list[Member]:
        """Seated so that partners are opposite."""
        return self._seatings.get(self.cleaned_data.get("partners", ""), self._members)

    @property
    def rules(self) -> Rules:
        return {key: value for key, value in self.cleaned_data.items() if key != "partners" and value is not None}

    def clean(self) -> None:
        if not self.errors:
            try:
                self.setup = self._house.setup(len(self._members), in_pairs=self.in_pairs, table_rules=self.rules)
            except BadSetupError as error:
                raise refusal(error) from error

    def _offer_pairs(self, sides: Sides) -> None:
        for seated in (self._members, *map(seated_opposite, pairings(self._members))):
            self._seatings.setdefault(partners_key(sides.grouped(seated)), seated)
        choices: list[tuple[str, object]] = [(ALONE, _("Everyone plays alone"))]
        for key, seated in self._seatings.items():
            choices.append((key, "\n".join(side_name(map(str, pair)) for pair in sides.grouped(seated))))
        self.fields["partners"] = forms.ChoiceField(
            label=_("Who plays with whom?"),
            choices=choices,
            initial=ALONE,
            required=False,
            widget=forms.RadioSelect({"class": "stacked lines"}),
            error_messages={"invalid_choice": _("The players have changed. Choose again.")},
        )
