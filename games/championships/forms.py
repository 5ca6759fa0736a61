from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.editing import EditForm
from clubs.forms import NameField
from clubs.models import Club
from games.evenings.seating.forms import MOST_ROUNDS
from games.fields import DayField, SmallNumberField
from games.models import Championship, Evening, HouseRules, Partners
from games.tokens import TokenForm
from games.wording import say
from scoring.leagues.metrics import metrics_of
from scoring.leagues.presets import presets, usual_ranking

_STACKED = {"class": "stacked"}
_SETTINGS = ("rounds", "draw", "teams", "team_size", "ranking")


class ChampionshipForm(forms.Form):
    name = NameField(label=_("The championship’s name"), error_messages={"required": _("Write the name.")})
    draw = forms.ChoiceField(
        label=_("How are the tables made?"), choices=Championship.Draw, widget=forms.RadioSelect(_STACKED)
    )
    teams = forms.ChoiceField(
        label=_("Do the clubs compete too?"), choices=Championship.Teams, widget=forms.RadioSelect(_STACKED)
    )

    def __init__(self, like: Championship, house: HouseRules, data: Any) -> None:
        super().__init__(data, initial={name: getattr(like, name) for name in _SETTINGS})
        self.fields["rounds"] = SmallNumberField(
            _("How many qualifying rounds?"), range(1, MOST_ROUNDS + 1), help_text=_("Finals are chosen after them.")
        )
        self.fields["team_size"] = SmallNumberField(_("If the best count, how many of them?"), range(1, 100))
        self._offer_rankings(house, like.ranking)
        self.order_fields(("name", *_SETTINGS))

    def settings(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in _SETTINGS}

    def _offer_rankings(self, house: HouseRules, present: list[str]) -> None:
        """The usual one is stored in full, so that changing the club's ways later rewrites nothing."""
        card_game, has_numbers = house.card_game, house.notes_numbers
        ranking = present or list(usual_ranking(card_game, has_numbers=has_numbers))
        metrics = metrics_of(card_game)
        choices = {
            ",".join(keys): " · ".join(say(metrics[key].heading) for key in keys)
            for keys in (usual_ranking(card_game, has_numbers=has_numbers), ranking)
        }
        choices |= {",".join(keys): say(name) for name, keys in presets(card_game, has_numbers=has_numbers)}
        self.initial["ranking"] = ",".join(ranking)
        self.fields["ranking"] = forms.TypedChoiceField(
            label=_("What decides the order?"),
            choices=list(choices.items()),
            coerce=lambda keys: keys.split(","),
            widget=forms.RadioSelect(_STACKED),
        )


class NewChampionshipForm(ChampionshipForm, TokenForm[Evening]):
    def __init__(self, club: Club, house: HouseRules, data: Any) -> None:
        """It begins from the club's last one. Not from a friendly, which would crown nobody."""
        earlier = Championship.objects.filter(evening__club=club, game_key=house.game_key).order_by("evening__date")
        super().__init__(earlier.exclude(teams=Championship.Teams.FRIENDLY).last() or Championship(), house, data)
        self._club, self._game_key = club, house.game_key
        self.fields["date"] = DayField(club, label=_("Date"), help_text=_("Day.month.year"), initial=club.today())
        self.order_fields(("name", "date"))

    def made_by(self, token: UUID) -> Evening | None:
        return Evening.objects.filter(club=self._club, series=token).first()

    def save(self) -> Evening:
        """A tournament that is only in the calendar for that day becomes it."""
        day = {"club": self._club, "date": self.cleaned_data["date"], "kind": Evening.Kind.TOURNAMENT}
        planned = {"status": Evening.Status.PLANNED, "name": "", "round": 0, **day}
        evening = Evening.objects.filter(**planned).first() or Evening.objects.create(**planned)
        name, token = self.cleaned_data["name"], self.cleaned_data["token"]
        evening.update(name=name, series=token, game_key=self._game_key, partners=Partners.NONE)
        is_free = not Evening.objects.open_in(self._club).exists()
        if is_free and evening.date == self._club.today():
            evening.update(status=Evening.Status.OPEN)
        Championship.objects.create(evening=evening, game_key=self._game_key, **self.settings())
        return evening


class ChangeChampionshipForm(ChampionshipForm, EditForm):
    def __init__(self, championship: Championship, data: Any) -> None:
        super().__init__(championship, HouseRules.of(championship.evening.club)[championship.game_key], data)
        self._championship = championship
        self.initial["name"] = championship.evening.name

    def save(self) -> None:
        self._championship.evening.update(name=self.cleaned_data["name"])
        self._championship.update(**self.settings())
