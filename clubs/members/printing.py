"""The phone list, address labels and coming birthdays."""

from calendar import isleap
from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from clubs import names
from clubs.access import ClubRequest, for_organisers
from clubs.members.cards import Card, cards_of
from clubs.members.register import by_family_name, current_members
from clubs.models import Consent, Member

_LABELS_A_SHEET = 24
_MONTHS_AHEAD = 3


class Birthday(NamedTuple):
    day: date
    age: int | None
    member: Member

    @property
    def is_round(self) -> bool:
        return bool(self.age and self.age % (5 if self.age >= 70 else 10) == 0)

    def months_after(self, today: date) -> int:
        return 12 * (self.day.year - today.year) + self.day.month - today.month


@for_organisers
def phone_list(request: ClubRequest) -> HttpResponse:
    members, to_hand_out = by_family_name(current_members(request.actor.club)), "shared" in request.GET
    if to_hand_out:
        agreed = set(request.actor.club.members.agreeing_to(Consent.Kind.CONTACTS))
        members = [member for member in members if member in agreed]
    return render(request, "clubs/members/phone_list.html", {"cards": cards_of(members), "to_hand_out": to_hand_out})


@for_organisers
def labels(request: ClubRequest) -> HttpResponse:
    cards, by_post = cards_of(by_family_name(current_members(request.actor.club))), "by-post" in request.GET
    homes, without = defaultdict(list), []
    for card in (card for card in cards if not (by_post and card.emails)):
        if card.person.street and (card.person.postcode or card.person.city):
            home = names.folded(f"{card.person.street} {card.person.postcode or card.person.city}").replace(" ", "")
            homes[home].append(card)
        else:
            without.append(card.member)
    written = [[_addressed_to(household), *household[0].address] for household in homes.values()]
    context = {
        "sheets": [written[start : start + _LABELS_A_SHEET] for start in range(0, len(written), _LABELS_A_SHEET)],
        "without": without,
        "by_post": by_post,
    }
    return render(request, "clubs/members/labels.html", context)


@for_organisers
def birthdays(request: ClubRequest) -> HttpResponse:
    today, whole_year = request.actor.club.calendar_date(), "year" in request.GET
    coming = coming_birthdays(cards_of(current_members(request.actor.club)), today)
    soon = [birthday for birthday in coming if birthday.months_after(today) <= _MONTHS_AHEAD]
    return render(
        request, "clubs/members/birthdays.html", {"birthdays": coming if whole_year else soon, "whole_year": whole_year}
    )


def coming_birthdays(cards: Iterable[Card], today: date) -> list[Birthday]:
    coming = []
    for card in cards:
        year, month, day = card.person.born or (None, None, None)
        if month and day:
            days = (_birthday_in(today.year + ahead, month, day) for ahead in (0, 1))
            next_one = next(birthday for birthday in days if birthday >= today)
            coming.append(Birthday(next_one, next_one.year - year if year else None, card.member))
    return sorted(coming, key=lambda birthday: birthday.day)


def _birthday_in(year: int, month: int, day: int) -> date:
    return date(year, month, 28 if (month, day) == (2, 29) and not isleap(year) else day)


def _addressed_to(household: list[Card]) -> str:
    """Aino and Eino Kokeilu."""
    members = [card.member for card in household]
    share_a_name = len({member.family_name for member in members}) == 1
    firsts = [member.given_name if share_a_name and member.given_name else member.full_name for member in members[:-1]]
    return str(get_text_list([*firsts, members[-1].full_name], _("and")))
