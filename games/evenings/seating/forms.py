from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.editing import EditForm
from games.evenings.seating.ranks import Method
from games.fields import SmallNumberField
from games.models import Attendance, Evening, HouseRules

MOST_ROUNDS = 20

_METHODS = {
    Method.MIX: _("By lot, so that opponents change"),
    Method.STANDING: _("By standing: winners meet winners"),
    Method.LADDER: _("As a ladder: winners move up a table"),
    Method.HAND: _("By hand"),
}


class DrawForm(EditForm):
    """The evening's page sends only the round and the game. The rest is on a page of its own."""

    not_stored = ("method", "game", "rounds")

    def __init__(
        self,
        evening: Evening,
        houses: Sequence[HouseRules],
        attendances: Sequence[Attendance],
        data: Any,
        initial: dict[str, Any],
    ) -> None:
        super().__init__(data, initial=initial)
        is_weekly = evening.kind == Evening.Kind.LEAGUE
        self.fields["method"] = forms.ChoiceField(
            label=_("How are the tables made?"),
            choices=[
                (method.value, label)
                for method, label in _METHODS.items()
                if not (is_weekly and method is Method.LADDER)
            ],
            initial=Method.MIX.value,
            required=False,
            widget=forms.RadioSelect({"class": "stacked"}),
        )
        self._houses, self._attendances = houses, attendances
        games = [(house.game_key, str(house)) for house in houses]
        self.only_game = games[0][0] if len(games) == 1 else None
        self.fields["game"] = forms.ChoiceField(label=_("Which game?"), choices=games, widget=forms.RadioSelect)
        self.fields["rounds"] = SmallNumberField(
            _("How many rounds are drawn now?"),
            range(1, MOST_ROUNDS + 1),
            initial=1,
            required=False,
            help_text=_("For a tournament, draw them all at once and print them."),
        )
        for house in houses:
            label = _("%(game)s: players at a table") % {"game": house}
            size = SmallNumberField(label, house.card_game.players, initial=house.table_size, required=False)
            self.fields[f"size-{house.game_key}"] = size
        for attendance in attendances:
            self.fields[f"plays-{attendance.member.public_id}"] = forms.ChoiceField(
                label=str(attendance.member),
                choices=[
                    ("drawn", _("As the others")),
                    *(games if len(games) > 1 else []),
                    (Attendance.SITS_OUT, _("Sits out")),
                ],
                initial=attendance.plays or "drawn",
                required=False,
                widget=forms.RadioSelect({"class": "snug"}),
            )

    def size_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("size-")]

    def player_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("plays-")]

    def has_player_errors(self) -> bool:
        return any(field.errors for field in self.player_fields())

    @property
    def chosen_method(self) -> Method:
        return Method(self.cleaned_data.get("method") or self.initial.get("method", Method.MIX))

    def clean(self) -> None:
        if self.chosen_method is not Method.MIX and (self.cleaned_data.get("rounds") or 1) > 1:
            self.add_error("rounds", _("Only a draw by lot can make several rounds at once."))

    def save_choices(self) -> None:
        for house in self._houses:
            if size := self.cleaned_data[f"size-{house.game_key}"]:
                house.table_size = size
                house.save()
        choosing = defaultdict(list)
        for attendance in self._attendances:
            if plays := self.cleaned_data[f"plays-{attendance.member.public_id}"]:
                choosing["" if plays == "drawn" else plays].append(attendance.pk)
        for plays, attendances in choosing.items():
            Attendance.objects.filter(pk__in=attendances).exclude(plays=plays).update(plays=plays)
