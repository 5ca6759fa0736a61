"""Every route of the site, with the access rule that its view states."""

import re

from django.urls import URLResolver, get_resolver

from clubs.models import MemberImport
from games.models import ResultImport, YearlyFee


def routes(patterns=None, prefix="/"):
    for pattern in patterns or get_resolver().url_patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern), getattr(pattern.callback, "access", None)


CLUB_ROUTES = [(route, rule) for route, rule in routes() if route.startswith("/c/")]


def filled(route, game, sitting, slug="kerho"):
    member = sitting.members[0]
    named = {"members": member, "present": member, "games": game, "sittings": sitting, "evenings": sitting.evening}
    named |= {"players": member, "against": sitting.members[1], "merge": sitting.members[1]}
    named["roles"] = member.club.roles.earliest("pk").user
    named["imports"] = MemberImport.objects.get_or_create(club=member.club)[0]
    named["import"] = ResultImport.objects.get_or_create(club=member.club, game_key="skip-bo")[0]
    today = member.club.calendar_date()
    fee = YearlyFee.objects.get_or_create(club=member.club, year=today.year, defaults={"cents": 1500})[0]
    named["payments"] = fee.payments.first() or fee.payments.create(member=member, cents=fee.cents, day=today)
    named["paid"], route = member, route.replace("<int:year>", str(today.year))
    route = route.replace("<slug:key>", sitting.game_key).replace("<slug:suffix>", "csv").replace("<slug:kind>", "name")
    route = re.sub(r"(\w+)/<uuid:\w+>", lambda found: f"{found[1]}/{named[found[1]].public_id}", route)
    return re.sub(r"<int:\w+>", "1", route).replace("<slug:slug>", slug).replace("<slug:game_key>", "skip-bo")
