"""After any run of changes, every table and rating is what it would be if made from nothing."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from clubs.models import Member
from games.leagues.contests import games_by_evening
from games.leagues.history import histories
from games.leagues.players.ratings import Ratings
from games.models import Evening, EveningTotals, Game, League, Placing, RatedEvening, ResultImport
from scoring.leagues.ratings import after_evening
from tests.doing import by_seat, change, played, set_league, table_of

DAYS = [date(2025, 7, 15) + timedelta(weeks=week) for week in range(6)]
STEPS = 40


class Changes:
    """Each through the app's own pages where it has one."""

    def __init__(self, club, organiser, random):
        self.club, self.client, self.random = club, organiser, random

    def players(self, count=None):
        return self.random.sample(list(self.club.members.all()), count or self.random.randint(2, 4))

    def numbers(self, players):
        return self.random.sample([0, *(self.random.randint(8, 30) for _ in range(players - 1))], players)

    def game(self):
        return self.random.choice(list(Game.objects.order_by("pk")))

    def day(self):
        return self.random.choice(DAYS).isoformat()

    def enter(self):
        players, key = self.players(), self.random.choice(["skip-bo", "ristiseiska"])
        sitting = self.random.choice([{}, {"round": self.random.randint(1, 3), "table": 1}, {"target": 40}])
        played(self.club, players, self.numbers(len(players)), self.day(), key, **sitting)

    def deal_again(self):
        sitting = self.game().sitting
        played(self.club, sitting.members, self.numbers(len(sitting.members)), self.day(), sitting.game_key, at=sitting)

    def correct(self):
        game = self.game()
        change(self.client, game, "result/?way=numbers", self.numbers(game.setup.players), pantti="nobody", reason="x")

    def keep_only_the_winner(self):
        change(self.client, self.game(), "result/?way=winner", winner=0, reason="x")

    def void(self):
        change(self.client, self.game(), "void/", reason="x")

    def restore(self):
        for game in Game.objects.filter(results__is_current=True, results__is_void=True)[:1]:
            change(self.client, game, "restore/")

    def amend(self):
        game = self.game()
        seats = by_seat(member.public_id for member in self.players(game.setup.players))
        change(self.client, game, "amend/", date=self.day(), reason="x", **seats)

    def move_an_evening(self):
        fields = {"date": self.day(), "kind": self.random.choice(Evening.Kind.values)}
        assert self.client.post(f"{self.game().evening.get_absolute_url()}change/", fields).status_code == 302

    def merge(self):
        duplicate = Member.add(self.club, f"Kaksois {self.random.random()}")
        kept, opponent = self.players(2)
        if duplicate not in (kept, opponent):
            played(self.club, [duplicate, opponent], self.numbers(2), self.day())
            everything(self.club)
            pair = self.random.sample([kept, duplicate], 2)
            assert self.client.post(f"{pair[0].get_absolute_url()}merge/{pair[1].public_id}/").status_code == 302

    def import_a_file(self):
        rows = [f"{self.day()};{member.name};{left}" for member, left in zip(self.players(2), (0, 5), strict=True)]
        text = "\n".join(["Date;Player;Cards left", *(rows[0][:10] + row[10:] for row in rows)])
        self.client.post("/c/kerho/import/", {"game": "skip-bo", "text": text, "save": ""})

    def undo_an_import(self):
        for record in ResultImport.objects.all()[:1]:
            self.client.post(f"/c/kerho/import/{record.public_id}/undo/")


def everything(club):
    found = {}
    for key, history in histories(club).items():
        for period in ("all", "2025-08-01..2025-12-31"):
            table = table_of(club, key, period)
            found[key, period] = [(row.rank, row.member, row.totals, row.climb) for row in table.rows]
        ratings = Ratings(history)
        found[key] = ratings.latest(), [ratings.of(member) for member in club.members.all()]
    return found


def plainly_counted(club):
    """Skip-Bo's wins and points on club evenings, without any of the league's code."""
    wins, points = Counter(), Counter()
    for placing in Placing.objects.filter(result__is_current=True, result__is_void=False).select_related(
        "result__game"
    ):
        game = placing.result.game
        if game.sitting.game_key == "skip-bo" and game.evening.kind == "league":
            wins[game.sitting.members[placing.seat]] += placing.place == 1
            points[game.sitting.members[placing.seat]] += placing.score or 0
    return {member: (wins[member], points[member]) for member in wins}


@pytest.mark.parametrize("seed", range(4))
def test_what_is_stored_always_equals_a_rebuild(club, members, organiser, seed):
    for name in ("Åke Näyte", "Irja Luonnos", "Yrjö Demola"):
        Member.add(club, name)
    set_league(club, "ristiseiska", ranking=["wins", "head-to-head", "beaten"], first_games=2, best_evenings=2)
    League.objects.create(club=club, game_key="ristiseiska", name="Ottelut", counts_matches=True)
    changes = Changes(club, organiser, Random(seed))
    others = [name for name in vars(Changes) if name not in ("players", "numbers", "game", "day") and name[0] != "_"]
    for step, name in enumerate(["enter"] * 5 + changes.random.sample(others * STEPS, STEPS)):
        getattr(changes, name)()
        if step % 3 != seed % 3:  # also several changes with no look in between
            stored = everything(club)
            EveningTotals.objects.all().delete()
            RatedEvening.objects.all().delete()
            assert stored == everything(club), f"after step {step}, {name}"
    table = table_of(club, "skip-bo")
    assert {row.member: (row.totals.wins, row.totals.points) for row in table.rows} == plainly_counted(club) != {}


def test_someone_back_after_many_evenings_goes_on_from_their_last_rating(club, members):
    for week in range(25):
        players = members if week in (0, 24) else members[1:]
        played(club, players, range(len(players)), (DAYS[0] + timedelta(weeks=week)).isoformat())
    history, forms = histories(club)["skip-bo"], {}
    contests = games_by_evening(history.league.card_game, [evening.pk for evening in history.evenings])
    for evening in history.evenings:
        forms |= after_evening(forms, contests[evening.pk])
    assert Ratings(history).latest() == forms
    assert forms[members[0].pk].streak == 2
