from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Member
from games.models import Attendance, FixedTable, HouseRules, Pairing

MOST_ROUNDS = 20
MOST_TABLES = 100


def _small_number(label: Any, allowed: range, **options: Any) -> forms.IntegerField:
    message = _("Write a whole number from %(least)s to %(most)s.") % {"least": allowed[0], "most": allowed[-1]}
    return forms.IntegerField(
        label=label,
        min_value=allowed[0],
        max_value=allowed[-1],
        widget=forms.TextInput({"inputmode": "numeric", "class": "number", "autocomplete": "off"}),
        error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), message),
        **options,
    )


class DrawForm(forms.Form):
    """The evening's page sends only the round and the game. The rest is on a page of its own."""

    method = forms.ChoiceField(
        label=_("How are the tables made?"),
        choices=[
            ("mix", _("By lot, so that opponents change")),
            ("standing", _("By standing: winners meet winners")),
            ("hand", _("By hand")),
        ],
        initial="mix",
        required=False,
        widget=forms.RadioSelect({"class": "stacked"}),
    )

    def __init__(
        self, houses: Sequence[HouseRules], attendances: Sequence[Attendance], data: Any, initial: dict[str, Any]
    ) -> None:
        super().__init__(data, initial=initial)
        self._houses, self._attendances = houses, attendances
        games = [(house.game_key, str(house)) for house in houses]
        self.fields["game"] = forms.ChoiceField(label=_("Which game?"), choices=games, widget=forms.RadioSelect)
        self.fields["rounds"] = _small_number(
            _("How many rounds are drawn now?"),
            range(1, MOST_ROUNDS + 1),
            initial=1,
            required=False,
            help_text=_("For a tournament, draw them all at once and print them."),
        )
        for house in houses:
            label = _("%(game)s: players at a table") % {"game": house}
            size = _small_number(label, house.card_game.players, initial=house.table_size, required=False)
            self.fields[f"size-{house.game_key}"] = size
        for own in attendances:
            self.fields[f"plays-{own.member.public_id}"] = forms.ChoiceField(
                label=str(own.member),
                choices=[
                    ("drawn", _("As the others")),
                    *(games if len(games) > 1 else []),
                    (Attendance.SITS_OUT, _("Sits out")),
                ],
                initial=own.plays or "drawn",
                required=False,
                widget=forms.RadioSelect({"class": "snug"}),
            )

    def size_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("size-")]

    def player_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("plays-")]

    def clean(self) -> None:
        if self.cleaned_data.get("method") in ("standing", "hand") and (self.cleaned_data.get("rounds") or 1) > 1:
            self.add_error("rounds", _("Only a draw by lot can make several rounds at once."))

    def save_choices(self) -> None:
        for house in self._houses:
            if size := self.cleaned_data[f"size-{house.game_key}"]:
                house.table_size = size
                house.save()
        for own in self._attendances:
            if plays := self.cleaned_data[f"plays-{own.member.public_id}"]:
                own.plays = "" if plays == "drawn" else plays
                own.save(update_fields=["plays"])


def _member_field(club: Club, label: Any) -> forms.Field:
    members = {str(member.public_id): member for member in club.members.playing()}
    return forms.TypedChoiceField(
        label=label,
        choices=[("", _("Choose…")), *((key, str(member)) for key, member in members.items())],
        coerce=members.get,
        error_messages={"required": _("Choose who this is.")},
    )


class FixedTableForm(forms.Form):
    def __init__(self, club: Club, data: Any) -> None:
        super().__init__(data)
        self.fields["member"] = _member_field(club, _("Player"))
        self.fields["table"] = _small_number(_("Always at table"), range(1, MOST_TABLES + 1))

    def save(self) -> None:
        FixedTable.objects.update_or_create(
            member=self.cleaned_data["member"], defaults={"table": self.cleaned_data["table"]}
        )


class PairingForm(forms.Form):
    def __init__(self, club: Club, data: Any) -> None:
        super().__init__(data)
        self.fields["one"] = _member_field(club, _("One player"))
        self.fields["other"] = _member_field(club, _("The other player"))
        self.fields["wish"] = forms.ChoiceField(
            label=_("They sit"),
            choices=[("together", _("at the same table")), ("apart", _("at different tables"))],
            widget=forms.RadioSelect,
            error_messages={"required": _("Answer this too.")},
        )

    def clean(self) -> None:
        if not self.errors and self.cleaned_data["one"] == self.cleaned_data["other"]:
            self.add_error("other", _("Choose two different people."))

    def save(self) -> None:
        pair: list[Member] = sorted((self.cleaned_data["one"], self.cleaned_data["other"]), key=lambda own: own.pk)
        together = self.cleaned_data["wish"] == "together"
        Pairing.objects.update_or_create(one=pair[0], other=pair[1], defaults={"together": together})
