"""A championship made straight in the database, for what the hall sees and prints of it."""

from random import Random

from django.utils import timezone

from clubs.models import Member
from games import store
from games.evenings.attendance import check_in
from games.leagues.championship_results import ChampionshipResults
from games.models import Championship

_GIVEN = ["Aino", "Eero", "Helmi", "Kalevi", "Marja-Leena", "Olavi", "Pirkko", "Sirkka-Liisa", "Tuulikki", "Väinö"]
_FAMILY = ["Esimerkki", "Koe", "Mallinen", "Testilä", "Keksitty", "Näytteinen", "Kuvitelma", "Harjoitus"]
_TOWNS = [
    "Alakylä",
    "Esimerkkijärvi",
    "Harju",
    "Joki",
    "Koelahti",
    "Lampi",
    "Mallila",
    "Niemi",
    "Ranta",
    "Salo",
    "Testilä",
    "Yläkylä",
]


def as_championship(evening, teams_of, **settings):
    evening.update(name="Piirinmestaruus", kind="tournament", place="Kylätalo")
    made = Championship.objects.create(evening=evening, game_key="skip-bo", **{"rounds": 1} | settings)
    for player, team in teams_of.items():
        made.entrants.create(member=player, team=team)
    check_in(evening, list(teams_of))
    return made


def with_a_hall(host, players=80):
    """Of twelve clubs, with names as long as real ones and one that is far longer."""
    names = [f"{given} {family}" for family in _FAMILY for given in _GIVEN]
    names[7] = "Sirkka-Liisa Ala-Mallinen-Esimerkkinen"
    club = host.evening.club
    return as_championship(
        host.evening, {Member.add(club, name): _TOWNS[at % 12] for at, name in enumerate(names[:players])}
    )


def play_round(host, tables=None):
    number = host.evening.round
    random = Random(number)
    host.slips(number, *([0, *random.sample(range(1, 20), 3)] for _ in host.sittings(number)[:tables]))


def seat_final(host, championship, finalists):
    evening = host.evening
    evening.update(round=evening.round + 1)
    store.add_sitting(evening, championship.card_game, finalists, round=evening.round, table=1)
    return championship.stages.create(kind="final", size=len(finalists), round=evening.round, tables=1)


def crown(championship):
    results = ChampionshipResults(Championship.objects.get(pk=championship.pk))
    for player, entrant in results.entrants.items():
        entrant.update(final_place=results.places_now.get(player), team_place=results.team_places_now.get(entrant.team))
    championship.update(closed_at=timezone.now())
    championship.evening.update(status="closed")
