import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.editing import EditForm
from clubs.forms import NameField
from games.fields import SmallNumberField
from games.leagues.history import History
from games.models import Evening, League, PairGames, Term, knows_pairs
from games.wording import say
from scoring.leagues.metrics import HEAD_TO_HEAD, metrics_of
from scoring.leagues.presets import presets, usual_ranking
from scoring.leagues.totals import points_by_place

_USUAL, _OWN = "usual", "own"
_STEPS = 5
_STACKED = {"class": "stacked"}


def _either(label: Any, yes: Any, no: Any) -> forms.TypedChoiceField:
    choices = [("False", no), ("True", yes)]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce="True".__eq__, widget=forms.RadioSelect(_STACKED)
    )


class PlacePointsField(forms.CharField):
    def __init__(self, players: int) -> None:
        super().__init__(label=_("A table of %(size)s") % {"size": players}, required=False)
        self._players = players

    def clean(self, value: Any) -> list[int]:
        written = re.findall(r"[^\s,;]+", super().clean(value))
        if written and (
            len(written) != self._players or not all(re.fullmatch(r"-?[0-9]{1,3}", number) for number in written)
        ):
            message = _("Write %(size)s whole numbers, from the first place to the last.")
            raise forms.ValidationError(message % {"size": self._players})
        return [int(number) for number in written]


class LeagueForm(EditForm):
    together = ("preset", *(f"step-{number}" for number in range(1, _STEPS + 1)))

    name = NameField(label=_("The league’s name"), error_messages={"required": _("Give the league a name.")})
    preset = forms.ChoiceField(label=_("What decides the order?"), widget=forms.RadioSelect(_STACKED))
    term = forms.ChoiceField(label=_("How long is a season?"), choices=Term, widget=forms.RadioSelect(_STACKED))
    evening_kinds = forms.MultipleChoiceField(
        label=_("Which evenings count?"),
        choices=[(kind, _("Club evenings") if kind == Evening.Kind.LEAGUE else kind.label) for kind in Evening.Kind],
        widget=forms.CheckboxSelectMultiple(_STACKED),
        error_messages={"required": _("Tick at least one.")},
    )
    counts_matches = _either(_("What is counted?"), _("Whole matches"), _("Single games"))
    counts_guests = _either(_("Are guests in the table?"), _("Yes"), _("No, only members"))

    def __init__(self, history: History, data: Any) -> None:
        league, house = history.league, history.house
        super().__init__(data, initial={"name": league.name, "term": league.term, **league.settings()})
        self._league = league
        if league.is_main:
            del self.fields["name"]
        if league.card_game.pair_tables and (league.pair_games != PairGames.COUNTED or knows_pairs(league.club)):
            self.fields["pair_games"] = forms.ChoiceField(
                label=_("Games in pairs"), choices=PairGames, required=False, widget=forms.RadioSelect(_STACKED)
            )
        self._offer_rankings(has_numbers=house.notes_numbers)
        for name, label, advice in (
            (
                "min_games",
                _("Games needed for a rank"),
                _("If empty, only a table of averages has a minimum: half of the most played, up to 10."),
            ),
            ("best_evenings", _("How many best evenings count?"), _("If empty, all of them.")),
            (
                "first_games",
                _("How many of a player’s games count in one evening?"),
                _("The first ones. If empty, all."),
            ),
        ):
            allowed = range(name != "min_games", 1000)
            self.fields[name] = SmallNumberField(label, allowed, help_text=advice, required=False)
        for size in league.card_game.players:
            self.fields[f"size-{size}"] = PlacePointsField(size)
            points = league.place_points.get(str(size)) or points_by_place(size, {})
            self.initial[f"size-{size}"] = ", ".join(map(str, points))

    def steps(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("step-")]

    def place_points(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("size-")]

    def options(self) -> list[forms.BoundField]:
        names = ("evening_kinds", "counts_matches", "counts_guests", "min_games", "best_evenings", "first_games")
        return [self[name] for name in names]

    def has_options(self) -> bool:
        """Whether any is in use or in error, and so should be in sight."""
        usual = League().settings()
        return any(field.errors or field.initial != usual[field.name] for field in self.options())

    def has_place_points(self) -> bool:
        return "place-points" in self._league.ranking or any(field.errors for field in self.place_points())

    def clean(self) -> None:
        preset = self.cleaned_data.get("preset", _USUAL)
        keys = [self.cleaned_data.get(field.name) for field in self.steps()] if preset == _OWN else preset.split(",")
        known = metrics_of(self._league.card_game, matches=self.cleaned_data.get("counts_matches", False))
        self._ranking = [key for key in dict.fromkeys(keys) if key and key != _USUAL]
        if preset == _OWN and self._ranking[:1] in ([], [HEAD_TO_HEAD.key]):
            self.add_error("step-1", _("Choose what decides first. Head-to-head results can only break a tie."))
        elif any(key not in known for key in self._ranking):
            self.add_error("counts_matches", _("A match has no cards left to rank by. Choose another ranking."))

    def save(self) -> League:
        league = self._league.stored() if self._league.is_main else self._league
        for name in ("name", "term", *(field.name for field in self.options())):
            setattr(league, name, self.cleaned_data.get(name, ""))
        league.pair_games = self.cleaned_data.get("pair_games") or league.pair_games
        league.ranking = self._ranking
        written = {size: self.cleaned_data[f"size-{size}"] for size in league.card_game.players}
        league.place_points = {
            str(size): points
            for size, points in written.items()
            if points and points != list(points_by_place(size, {}))
        }
        league.save()
        return league

    def _offer_rankings(self, *, has_numbers: bool) -> None:
        card_game = self._league.card_game
        metrics, usual = metrics_of(card_game), usual_ranking(card_game, has_numbers=has_numbers)
        in_words = _(", then ").join(say(metrics[key].better) for key in usual)
        choices = {
            _USUAL: _("The usual: %(ranking)s") % {"ranking": in_words},
            **{",".join(preset.ranking): say(preset.name) for preset in presets(card_game, has_numbers=has_numbers)},
            _OWN: _("Our own order"),
        }
        self.fields["preset"].choices = list(choices.items())  # type: ignore[attr-defined]
        present = ",".join(self._league.ranking) or _USUAL
        self.initial["preset"] = present if present in choices else _OWN
        offered = [("", "–"), *((key, say(metric.heading)) for key, metric in metrics.items())]
        for number in range(1, _STEPS + 1):
            label = _("If still level") if number > 1 else _("First")
            self.fields[f"step-{number}"] = forms.ChoiceField(
                label=f"{number}. {label}", choices=offered, required=False
            )
        for number, key in enumerate(self._league.ranking or usual, start=1):
            self.initial[f"step-{number}"] = key
