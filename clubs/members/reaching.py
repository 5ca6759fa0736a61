"""One message to a group, and who has to be phoned instead."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from clubs import hooks
from clubs.access import ClubRequest, for_organisers
from clubs.long_lists import among
from clubs.members.cards import Email, cards_of
from clubs.members.register import current_members
from clubs.models import Club, Member

_A_MONTH = timedelta(days=30)
_LONGEST_LINK = 1800  # Windows cuts one at about 2,000 characters


class Group(NamedTuple):
    key: str
    title: str
    members: Sequence[Member]


def _groups_of(club: Club) -> list[Group]:
    members, today = current_members(club), club.today()
    groups = [Group("all", _("All members"), members)]
    if latest := hooks.play.latest_players(club):
        day, came = latest
        title = _("Today’s players") if day == today else _("Players on %(day)s") % {"day": f"{day.day}.{day.month}."}
        groups.append(Group("latest", title, list(club.members.registered().playing().filter(pk__in=among(came)))))
        seen = hooks.play.seen_since(club, today - _A_MONTH)
        missed = [member for member in members if member.pk not in seen]
        groups.append(Group("missed", _("Not seen for a month"), missed))
    for year, unpaid in hooks.play.unpaid(club).items():
        groups.append(Group(f"unpaid-{year}", _("Fee for %(year)s unpaid") % {"year": year}, unpaid))
    return groups


@for_organisers
def reach(request: ClubRequest) -> HttpResponse:
    groups = _groups_of(request.actor.club)
    group = next((group for group in groups if group.key == request.GET.get("group")), groups[0])
    cards = cards_of(group.members)
    emails = list(dict.fromkeys(card.emails[0] for card in cards if card.emails))
    by_text = request.GET.get("by") == "text"
    # The standard has commas, but classic Outlook parts addresses only at semicolons, which others may refuse.
    separator = ";" if "outlook" in request.GET else ","
    numbers = dict.fromkeys(card.mobile.number for card in cards if card.mobile)
    missed = [card for card in cards if not (card.mobile if by_text else card.emails)]
    context = {
        "groups": groups,
        "group": group,
        "by_text": by_text,
        "reached": len(cards) - len(missed),
        "for_outlook": separator == ";",
        "mail_links": _mail_links(emails, separator),
        "copied": ", ".join(numbers) if by_text else f"{separator} ".join(map(str, emails)),
        "to_phone": [card for card in missed if card.phones],
        "unreachable": [card for card in missed if not card.phones],
    }
    return render(request, "clubs/members/reach.html", context)


def _mail_links(emails: Sequence[Email], separator: str) -> list[str]:
    """Everyone as a blind copy, in as few messages as a link can hold."""
    links: list[str] = []
    for email in emails:
        if links and len(links[-1]) + len(email.quoted) < _LONGEST_LINK:
            links[-1] += separator + email.quoted
        else:
            links.append(f"mailto:?bcc={email.quoted}")
    return links
