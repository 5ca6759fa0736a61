"""The demo club's finished championship, with visitors from three neighbours."""

from datetime import date
from itertools import chain
from random import Random

from clubs.models import Member, User
from games import store
from games.championships import stages
from games.championships.closing import crown
from games.championships.entrants.saving import note_consents
from games.championships.selection import NextCut
from games.evenings.attendance import check_in
from games.leagues.championship_results import ChampionshipResults
from games.models import Championship, Entrant, Evening, Result, Sitting, Stage
from scoring import replay
from scoring.registry import GAMES

_HOSTS = "Mallila"
_VISITORS = {
    "Koekylä": ("Martta Vedos", "Paavo Vedos", "Saimi Hahmotelma", "Urho Otos"),
    "Näytelä": ("Elvi Mukamas", "Kauko Olevinaan", "Lempi Satunen", "Oiva Tarina"),
    "Kuvittela": ("Rauha Haave", "Sulo Haave", "Tyyne Oletus", "Veikko Arvaus"),
}
_TABLES = 4
_ROUNDS = 3


def add_championship(hosts: list[Member], day: date, organiser: User, random: Random) -> None:
    club, game_key = hosts[0].club, next(iter(GAMES))
    visitors = {
        team: [Member.add(club, name, Member.Status.VISITOR) for name in team_names]
        for team, team_names in _VISITORS.items()
    }
    teams = {_HOSTS: hosts[:_TABLES], **visitors}
    evening = Evening.objects.create(club=club, date=day, name="Mallilan mestaruus", kind=Evening.Kind.TOURNAMENT)
    championship = Championship.objects.create(evening=evening, game_key=game_key, rounds=_ROUNDS)
    Entrant.objects.bulk_create(
        Entrant(championship=championship, member=member, team=team)
        for team, team_members in teams.items()
        for member in team_members
    )
    check_in(evening, chain(*teams.values()))
    note_consents(list(chain(*visitors.values())), organiser)
    for number in range(1, _ROUNDS + 1):
        shuffled = (random.sample(team_members, len(team_members)) for team_members in teams.values())
        for table, members in enumerate(zip(*shuffled, strict=True), start=1):
            sitting = store.add_sitting(evening, championship.card_game, members, round=number, table=table)
            _play(sitting, organiser, random)
    if (selection := NextCut(ChampionshipResults(championship), _TABLES)).cut.tied:
        places = {player: place for place, player in enumerate(selection.cut.tied, start=1)}
        stages.settle_tie(selection, Stage.Kind.CHOICE, places, organiser)
    stages.draw_knockout(NextCut(ChampionshipResults(championship), _TABLES), organiser)
    _play(evening.sittings.get(round=evening.round), organiser, random)
    crown(ChampionshipResults(championship))


def _play(sitting: Sitting, organiser: User, random: Random) -> None:
    setup = sitting.card_game.setup(len(sitting.members))
    outcome = replay(setup, sitting.card_game.play_out(setup, random)).table.outcome()
    game = store.add_game(sitting, sitting.evening, setup)
    store.add_result(game, outcome, evidence=Result.Evidence.REPORTED, author=organiser)
