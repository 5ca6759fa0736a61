"""The club's evenings at the hall, each on a day of its own."""

from datetime import time, timedelta
from uuid import uuid4

from games.access.quiet_phones import hear
from games.models import ClubSettings, Evening, FixedTable, Pairing, TableCard
from tests.doing import change, latest_game, set_rules
from tests.games.championships.holding import Secretary
from tests.games.evenings.hosting import Host
from tests.games.fees import paying
from tests.games.sheet_letters import OpenSheet
from tests.tabs import Tab

_ENTRANTS = "Aino Esimerkki, Mallila\nHelmi Mallinen, Mallila\nMartta Vedos, Koekylä\nUrho Otos, Koekylä"
_MORE_ENTRANTS = "Elvi Mukamas, Näytelä\nOiva Tarina, Näytelä\nTyyne Oletus, Kuvittela\nVeikko Arvaus, Kuvittela"


def club_evening(club, leader, members):
    """In fixed pairs, with a fee and rules of its own. One guest leaves early, and another never came."""
    aino, eino, helmi, toivo = members
    for one, other in ((aino, eino), (helmi, toivo)):
        leader.post("/c/kerho/settings/pairs/", {"one": one.public_id, "other": other.public_id})
    host = Host(leader)
    Tab(leader, f"{host.address}rules/").send("partners", partners="fixed", **{"skip-bo-stock": 10})
    Tab(leader, f"{host.address}tin/").send("fee", fee="3")
    host.arrive(*members)
    for member in members[:3]:
        paying.tick(host, member, "3")
    paying.untick(host, helmi)
    host.draw()
    (table,) = host.sittings()
    Tab(leader, f"{table.get_absolute_url()}rules/").send("stock", stock=15)
    ClubSettings.objects.filter(club=club).update(approver="player")
    sheet = OpenSheet(phone := host.phone(1), table)
    sheet.send([0 if member in (aino, eino) else 2 for member in table.members])
    change(phone, latest_game(), "approve/", seat=table.members.index(helmi))
    early, absent = (club.members.get(family_name=name) for name in ("Näyte", "Keksitty"))
    host.evening.attendances.create(member=early, has_left=True, left_early=True, plays="ristiseiska")
    host.evening.attendances.create(member=absent, has_left=True)
    host.post("close/")
    sheet.mend(latest_game(), [0 if member in (aino, eino) else 4 for member in table.members])  # too late


def championship(club, leader, members):
    """The organiser settles a tie for the semi-finals. Martta, whom she chose, wins hers and the final."""
    secretary = Secretary(leader, club, f"{_ENTRANTS}\n{_MORE_ENTRANTS}", draw="standing")
    martta = club.members.get(given_name="Martta")
    others = list(club.members.exclude(pk=martta.pk))
    secretary.draw()
    _play(secretary, [*others, martta])
    level = [member for member in secretary.order()[2:] if member != martta]
    secretary.decide("cut/tie", size=7, way="choice", chosen=[member.public_id for member in (martta, *level[:4])])
    for size in (7, 2):
        secretary.decide("cut/begin", size=size)
        _play(secretary, [martta, *others])
    secretary.decide("close")


def friendly(club, leader, members):
    secretary = Secretary(leader, club, _ENTRANTS, name="Ystävyysottelu", teams="friendly")
    secretary.draw()
    _play(secretary, [members[2], *club.members.all()])
    secretary.decide("close")


def _play(secretary, best_first):
    tables = secretary.tables(secretary.evening.round).values()
    secretary.play(*([int(member != min(table, key=best_first.index)) for member in table] for table in tables))


def open_tournament(club, leader, members):
    """Its first round is on, with the clock paused."""
    Evening.objects.create(club=club, date=club.today(), kind="tournament", status="planned")
    host = Host(leader)
    host.arrive(*members)
    host.draw()
    for pressed in ({"start": "", "minutes": 40}, {"extra_minutes": 5}, {"pause": ""}):
        host.post("rounds/1/clock/", **pressed)
    hear(host.evening, 1)
    return host


def plan_ahead(club):
    weekly = {"club": club, "starts_at": time(13, 30), "ends_at": time(16), "place": "Kylätalo", "series": uuid4()}
    Evening.objects.create(date=club.today() + timedelta(weeks=1), status="planned", **weekly)
    Evening.objects.create(date=club.today() + timedelta(weeks=2), status="cancelled", is_removed=True, **weekly)
    one, other = club.members.order_by("pk")[:2]
    FixedTable.objects.create(member=one, table=2)
    Pairing.objects.create(one=one, other=other, together=True)
    set_rules(club, "skip-bo", partners="drawn")
    TableCard.objects.update(printed_for="http://hall.test:8000")
