"""A small made-up club in which everything has happened once, in the autumn of 2025."""

from datetime import UTC, date, datetime

from django.contrib.sessions.models import Session
from django.test import Client

from clubs import invitations
from clubs.files.dates import PartialDate
from clubs.members.duplicates import merge
from clubs.models import Club, Member
from clubs.privacy.erasing import erase
from games.models import HouseRules, Payment
from tests.clubs.register import importing
from tests.conftest import signed_in
from tests.doing import agree, by_link, enrol, played, set_rules
from tests.games.fees import paying
from tests.released import evenings, records
from tests.released.letters import unsent
from tests.tabs import Tab

LIST = "Mistä;Nimi;Puhelin\nMallila;Kyllikki Keksitty;+46 70 174 06 07\nMallila;Toivo Testilä;+46 70 174 06 08\n"


def lived_in(password, clock):
    """Returns the club, and the letters that its phones have yet to send."""
    club = _founded()
    leader = signed_in("leader", club, "organiser")
    members = _register(club, leader)
    _fees(club, leader, members)
    records.add_all(club, leader, members)
    for hold in (evenings.club_evening, evenings.championship, evenings.friendly):
        hold(club, leader, members)
        clock.next_day()
    letters = unsent(evenings.open_tournament(club, leader, members), members)
    evenings.plan_ahead(club)
    _erased(club, leader, members)
    leader.get("/c/kerho/records/")  # stores totals and ratings
    Client().post("/sign-in/", {"username": "leader", "password": "väärä"})
    invitations.new_link(club, kind="scorer", issuer=club.roles.get())
    invitations.new_link(user=leader.user)
    removed = Club.objects.create(slug="poistettu", name="Poistettu kerho", is_removed=True)
    removed.add_organiser(leader.user)
    HouseRules.objects.create(club=removed, game_key="skip-bo", is_played=False)
    leader.user.set_password(password)
    leader.user.is_owner = True
    leader.user.save()
    Session.objects.all().delete()
    return club, letters


def _founded():
    club = Club.objects.create(
        slug="kerho",
        name="Koekerho",
        time_zone="Europe/Mariehamn",
        is_published=True,
        has_page=True,
        introduction="Tiistaisin kylätalolla.\nTervetuloa!",
        privacy_notice="Rekisteriä pitää Koekerho ry.",
    )
    HouseRules.objects.bulk_create(HouseRules.of(club).values())
    set_rules(club, "ristiseiska", rules={"pantti-value": 10}, way="cards", table_size=5)
    return club


def _register(club, leader):
    aino = enrol(
        club,
        "Aino Esimerkki",
        phones=("+46701740605",),
        emails=("aino@example.org",),
        street="Keksitty tie 1",
        postcode="99990",
        city="Mallila",
        country="Ahvenanmaa",
        born=PartialDate(1948, 5, 3),
        joined=PartialDate(2025),
        number="7",
        next_of_kin="Veli Esimerkki",
        notes="Kaksi\nriviä ♣\u2028",
    )
    eino, helmi = enrol(club, "Eino Kokeilu", table_name="Eikka"), enrol(club, "Helmi Mallinen")
    toivo = enrol(club, "Toivo Testilä", phones=("+46701740606",))
    enrol(club, "Väinö Åke Näyte", status="guest")
    enrol(club, "Reino Luonnos", status="left", left=PartialDate(2025, 6))
    enrol(club, "Reino Luonnos", status="deceased", left=PartialDate(2024))
    merge(eino, enrol(club, "Einari Kokeilu"))
    Tab(by_link(helmi), "/c/kerho/me/edit/").send("phones", phones="+46 70 174 06 09")
    Tab(by_link(helmi), "/c/kerho/me/edit/").send("phones", phones="+46 70 174 06 10")
    page = importing.send(leader, importing.preview(leader, LIST), **{"column-0": "municipality"})
    importing.send(leader, page)
    agree(aino, "name", "contact-person")
    agree(eino, "name")
    helmi.consents.create(
        kind="name",
        how="spoken",
        given_on=date(2025, 9, 1),
        recorded_by=leader.user,
        withdrawn_at=datetime(2025, 9, 9, tzinfo=UTC),
    )
    return [Member.objects.get(pk=member.pk) for member in (aino, eino, helmi, toivo)]


def _fees(club, leader, members):
    """Aino has paid, Eino paid less, Helmi is excused, and Toivo's mark was a mistake."""
    aino, eino, helmi, toivo = members
    paying.turn_on(club, shows_reviews=False)
    paying.set_fee(leader, "15,50", due_on="31.3.2025")
    paying.mark(leader, aino, toivo, cents="15,50")
    paying.mark(leader, eino, cents="10")
    paying.mark(leader, helmi, excuse="")
    paying.undo(leader, Payment.objects.get(member=toivo))
    leader.post(f"{paying.YEAR}export/")


def _erased(club, leader, members):
    gone = enrol(club, "Pois Pyyhitty")
    played(club, [gone, members[0]], [0, 6])
    paying.mark(leader, gone, cents="15,50")
    erase(gone, leader.user)
