"""Picking the game and tapping the players."""

from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

from django import forms
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from clubs.access import ClubRequest
from clubs.files.dates import typed_day
from clubs.forms import NameField, posted
from clubs.members.by_name import ByName, merged_ids
from clubs.members.locking import locked_after
from clubs.models import Club, Member
from games import store
from games.fields import refusal
from games.models import HouseRules, Sitting
from scoring.findings import BadSetupError


class PlayersForm(forms.Form):
    """Travels in the address, so Back and reloading keep the choice. Players are seated in the order given."""

    game = forms.ChoiceField(
        label=_("Which game?"), widget=forms.RadioSelect, error_messages={"required": _("Choose the game.")}
    )
    player = forms.MultipleChoiceField(
        label=_("Players"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "required": _("Tap the players."),
            "invalid_choice": _("One of the players is no longer on the list. Check who is ticked."),
        },
    )

    def __init__(self, club: Club, query: QueryDict, *, bound: bool, among: Iterable[Member] | None = None) -> None:
        self._houses: Mapping[str, HouseRules] = HouseRules.of(club)
        self.evening = store.stored_evening(club, typed_day(query.get("date", ""), club.today()) or club.today())
        self._members = {
            str(member.public_id): member for member in (club.members.playing() if among is None else among)
        }
        played = {key: str(house) for key, house in self._houses.items() if house.is_played}
        self.only_game = next(iter(played)) if len(played) == 1 else None
        query = self._after_merges(club, query)
        self.picked = [key for key in dict.fromkeys(query.getlist("player")) if key in self._members]
        super().__init__(query if bound else None, initial={"game": query.get("game"), "player": self.picked})
        self._set_choices("game", played)
        self._set_choices("player", {key: str(member) for key, member in self._members.items()})

    @property
    def house(self) -> HouseRules:
        return self._houses[self.cleaned_data["game"]].on(self.evening)

    @property
    def members(self) -> list[Member]:
        return [self._members[key] for key in self.picked]

    def is_of(self, sitting: Sitting) -> bool:
        return sitting.game_key == self.house.game_key and set(sitting.members) == set(self.members)

    def clean(self) -> None:
        if not self.errors:
            try:
                self.house.card_game.check_players(len(self.picked))
            except BadSetupError as error:
                self.add_error("player", refusal(error))

    def _after_merges(self, club: Club, query: QueryDict) -> QueryDict:
        """Whoever was merged since the address was made keeps their seat, unless that would give one person two."""
        picked = list(dict.fromkeys(query.getlist("player")))
        merged = merged_ids(club) if set(picked) - self._members.keys() else {}
        now = [merged.get(key, key) for key in picked]
        query = query.copy()
        query.setlist("player", now if len(set(now)) == len(now) else picked)
        return query

    def _set_choices(self, field: str, choices: Mapping[str, str]) -> None:
        self.fields[field].choices = list(choices.items())  # type: ignore[attr-defined]


class GuestForm(forms.Form):
    guest = NameField(label=_("The new player’s name"), error_messages={"required": _("Write the name.")})

    def __init__(self, club: Club, data: Any) -> None:
        super().__init__(data)
        self._club = club

    def clean_guest(self) -> str:
        name: str = self.cleaned_data["guest"]
        if known := [member for member in ByName(self._club).find(name) if member.is_current]:
            message = _("%(name)s is already on the list. Tap the name there, or add a family name.")
            raise forms.ValidationError(message, params={"name": known[0]})
        return name

    def save(self, status: str) -> Member:
        return Member.add(self._club, self.cleaned_data["guest"], status)


def picks_as_query(data: QueryDict, *more_players: Member) -> str:
    """Each tick box is one `player`; the page's script adds `order`, the order they were tapped in."""
    order = data.get("order", "").split()
    ticked = sorted(data.getlist("player"), key=lambda key: order.index(key) if key in order else len(order))
    kept = {key: data[key] for key in ("game", "date", "target", "form") if data.get(key)}
    return urlencode({**kept, "player": [*ticked, *(member.public_id for member in more_players)]}, doseq=True)


def pick(request: ClubRequest, template: str, next_view: str) -> HttpResponse:
    """Ask for the game and the players, and lead on to `next_view` with them in the address.

    The address also names the next form, so that coming Back to it after saving is not taken for a new game.
    """
    club, picks = request.actor.club, picks_as_query(posted(request) or request.GET)
    adds_guest = "add" in request.POST or bool(request.POST.get("guest"))
    guest_form = GuestForm(club, request.POST if adds_guest else None)
    if adds_guest:
        with locked_after(club, guest_form.full_clean):
            if guest_form.is_valid():
                joins = request.actor.is_organiser and request.POST.get("add") == Member.Status.MEMBER
                added = guest_form.save(Member.Status.MEMBER if joins else Member.Status.GUEST)
                return redirect(f"{request.path}?{picks_as_query(request.POST, added)}#players")
    form = PlayersForm(club, QueryDict(picks), bound=request.method == "POST" and not adds_guest)
    if form.is_valid():
        named = "" if request.POST.get("form") else f"&form={uuid4()}"
        return redirect(f"{reverse(next_view, args=[club.slug])}?{picks}{named}")
    return render(request, template, {"form": form, "guest_form": guest_form})
