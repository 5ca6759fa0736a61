"""The demo club's members, with details that are plainly made up."""

from itertools import cycle, islice
from random import Random

from django.utils.text import slugify

from clubs.files.dates import PartialDate
from clubs.lists.person import Person
from clubs.members import register
from clubs.models import Club, Consent, Member, User

# Every family name is a word for a test or an example. The lists' lengths share no factor, so no pair repeats.
_GIVEN_NAMES = (
    "Aino Eino Helmi Toivo Sirkka-Liisa Väinö Kyllikki Åke Hilkka Reino Päivi Yrjö Maija Olavi Irja Tauno Anneli"
)
_FAMILY_NAMES = (
    "Esimerkki Kokeilu Mallinen Testilä Harjoitus Näyte Keksitty Kuviteltu Luonnos Ala-Malli Leikisti Demola"
)
_PHONES = [f"+467017406{ending:02}" for ending in range(5, 100)]  # reserved for fiction


def add_people(club: Club, count: int, organiser: User, random: Random) -> list[Member]:
    """Some have no e-mail or no phone, and some have not agreed to be named."""
    members = []
    for number, (given, family) in enumerate(
        islice(zip(cycle(_GIVEN_NAMES.split()), cycle(_FAMILY_NAMES.split())), count)
    ):
        person = Person(
            given_name=given,
            family_name=family,
            municipality="Mallila",
            phones=tuple(_PHONES[number : number + 1]) if number % 7 != 6 else (),
            emails=(f"{slugify(given)}.{slugify(family)}@example.org",) if number % 3 != 2 else (),
            street=f"Keksitty tie {number + 1}",
            postcode="99990",
            city="Mallila",
            born=PartialDate(random.randint(1940, 1965), random.randint(1, 12), random.randint(1, 28)),
            number=str(number + 1),
        )
        members.append(register.save(Member(club=club), person))
    Consent.objects.bulk_create(
        Consent(member=member, kind=kind, how=Consent.How.PAPER, given_on=club.today(), recorded_by=organiser)
        for number, member in enumerate(members)
        for kind in Consent.ASKED_OF_ALL
        if number % 4 != 3
    )
    return members
