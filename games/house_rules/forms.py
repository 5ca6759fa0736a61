from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.editing import EditForm
from clubs.forms import NameField
from clubs.models import Club
from games.deals.recording.ways import ways_for
from games.evenings.rules import partners_field
from games.fields import SmallNumberField
from games.models import HouseRules
from games.wording import say
from scoring.options import Choice, Number


class SetUpForm(EditForm):
    name = NameField(label=_("The club's name"), error_messages={"required": _("Give the club a name.")})
    played = forms.MultipleChoiceField(
        label=_("Which games does your club play?"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one game.")},
    )

    def __init__(self, club: Club, houses: Mapping[str, HouseRules], data: Any) -> None:
        played = [key for key, house in houses.items() if house.pk and house.is_played]
        super().__init__(data, initial={"name": club.name, "played": played})
        self._club, self._houses = club, houses
        self.fields["played"].choices = [(key, str(house)) for key, house in houses.items()]  # type: ignore[attr-defined]
        for key, house in houses.items():
            ways = ways_for(house.card_game.setup(house.card_game.players[0]))
            self.fields[f"way-{key}"] = forms.ChoiceField(
                label=_("%(game)s: what is written down after a game?") % {"game": house},
                choices=[(way, way.label_in(house.card_game)) for way in ways],
                initial=house.way,
                widget=forms.RadioSelect({"class": "stacked"}),
                required=False,
            )

    def ways(self) -> list[forms.BoundField]:
        return [self[f"way-{key}"] for key in self._houses]

    def save(self) -> None:
        self._club.name = self.cleaned_data["name"]
        self._club.save(update_fields=["name"])
        for key, house in self._houses.items():
            house.is_played = key in self.cleaned_data["played"]
            house.way = self.cleaned_data[f"way-{key}"] or house.way
            house.save()


class HouseRulesForm(EditForm):
    """Built from the game's own options. A number left blank follows the usual rule."""

    def __init__(self, house: HouseRules, data: Any) -> None:
        super().__init__(data, initial=house.rules)
        self._house = house
        fewest = house.card_game.players[0]
        for option in house.card_game.options:
            self.fields[option.key] = _choices(option) if isinstance(option, Choice) else _number(option, fewest)
        if house.card_game.pair_tables:
            self.fields["partners"] = partners_field(house)

    def save(self) -> None:
        self._house.partners = self.cleaned_data.pop("partners", "") or self._house.partners
        self._house.rules = {key: value for key, value in self.cleaned_data.items() if value is not None}
        self._house.save()


def _choices(option: Choice) -> forms.Field:
    return forms.ChoiceField(
        label=say(option.title),
        choices=[(value, say(sentence)) for value, sentence in option.values.items()],
        initial=next(iter(option.values)),
        widget=forms.RadioSelect({"class": "stacked"}),
    )


def _number(option: Number, players: int) -> forms.Field:
    advice = f"{say(option.explanation)} {_('Leave it empty to play the usual way.')}"
    return SmallNumberField(say(option.title), option.allowed(players), help_text=advice, required=False)
