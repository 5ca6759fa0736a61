"""Fixed tables and pairs: asking for them, and telling when a seating goes against them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_organisers
from clubs.editing import edits
from clubs.forms import MemberField
from clubs.models import Club, Member
from games.access.passes import evening_open_to_phones
from games.fields import SmallNumberField
from games.models import Entrant, Evening, FixedTable, Pairing, Seat
from games.models.evenings import MOST_TABLES


def _players(club: Club) -> QuerySet[Member]:
    """With the visitors of a championship that is still to be played."""
    entered = Entrant.objects.filter(championship__closed_at=None).values("member")
    return club.members.playing() | club.members.filter(pk__in=entered)


class FixedTableForm(forms.Form):
    def __init__(self, club: Club, data: Any) -> None:
        super().__init__(data)
        self.fields["member"] = MemberField(_players(club), label=_("Player"))
        self.fields["table"] = SmallNumberField(_("Always at table"), range(1, MOST_TABLES + 1))

    def save(self) -> None:
        FixedTable.objects.update_or_create(
            member=self.cleaned_data["member"], defaults={"table": self.cleaned_data["table"]}
        )


class PairingForm(forms.Form):
    def __init__(self, club: Club, data: Any) -> None:
        super().__init__(data)
        self.fields["one"] = MemberField(_players(club), label=_("One player"))
        self.fields["other"] = MemberField(_players(club), label=_("The other player"))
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
        pair: list[Member] = sorted(
            (self.cleaned_data["one"], self.cleaned_data["other"]), key=lambda member: member.pk
        )
        together = self.cleaned_data["wish"] == "together"
        Pairing.objects.update_or_create(one=pair[0], other=pair[1], defaults={"together": together})


@for_organisers
@edits
def wishes(request: ClubRequest) -> HttpResponse:
    club, data = request.actor.club, request.POST
    fixed, pairings = FixedTable.objects.filter(member__club=club), Pairing.objects.filter(one__club=club)
    fixed_form = FixedTableForm(club, data if "fixed" in data else None)
    pairing_form = PairingForm(club, data if "pairing" in data else None)
    for wish in (*fixed, *pairings):
        if data.get("remove") == str(wish.public_id):
            wish.delete()
            return redirect(request.path)
    for form in (fixed_form, pairing_form):
        if form.is_valid():
            form.save()
            messages.success(request, _("The wish is saved. It applies from the next draw on."))
            return redirect(request.path)
    context = {"fixed": fixed, "pairings": pairings, "fixed_form": fixed_form, "pairing_form": pairing_form}
    return render(request, "games/seating/wishes.html", {**context, "open_evening": evening_open_to_phones(club)})


def unmet_wishes(evening: Evening, first_round: int) -> list[str]:
    return [
        _("This seating wish is not met: %(names)s")
        % {"names": wish.member if isinstance(wish, FixedTable) else f"{wish.one}, {wish.other}"}
        for wish in _unmet(evening, first_round)
    ]


def _unmet(evening: Evening, first_round: int) -> Iterator[FixedTable | Pairing]:
    seats = Seat.objects.filter(sitting__evening=evening, sitting__round__gte=first_round)
    rounds: dict[int | None, dict[int, int | None]] = defaultdict(dict)
    for round_, member, table in seats.values_list("sitting__round", "member", "sitting__table"):
        rounds[round_][member] = table
    for fixed in FixedTable.objects.filter(member__club=evening.club):
        if any(at.get(fixed.member_id, fixed.table) != fixed.table for at in rounds.values()):
            yield fixed
    for pair in Pairing.objects.filter(one__club=evening.club):
        both_there = (at for at in rounds.values() if pair.one_id in at and pair.other_id in at)
        if any((at[pair.one_id] == at[pair.other_id]) != pair.together for at in both_there):
            yield pair
