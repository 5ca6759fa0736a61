"""Holding a championship through the app's own pages."""

from uuid import uuid4

from clubs.files.dates import written
from games.championships.fingerprint import fingerprint
from games.championships.selection import next_cut
from games.leagues.championship_results import ChampionshipResults
from games.models import Championship, Game
from tests.doing import change
from tests.games.evenings.hosting import Host, slips
from tests.tabs import Tab

SETTINGS = {"rounds": 1, "draw": "ahead", "teams": "best", "team_size": 2, "ranking": "points,wins"}


def entry_list(players, clubs=4):
    return "\n".join(f"Pelaaja{chr(65 + number)} Malli, Kerho{chr(65 + number % clubs)}" for number in range(players))


class Secretary(Host):
    def __init__(self, client, club, entrants="", game="skip-bo", **settings):
        self.client = client
        given = {"token": uuid4(), "name": "Piirinmestaruus", "date": written(club.today()), **SETTINGS, **settings}
        made = client.post(f"/c/kerho/evenings/new/championship/?game={game}", given)
        self.address = made.url.removesuffix("championship/entrants/add/")
        if entrants:
            self.enter(entrants)

    @property
    def results(self):
        return ChampionshipResults(Championship.of(self.evening))

    def order(self):
        return [row.member for row in self.results.rows]

    def preview(self, text):
        tab = Tab(self.client, f"{self.address}championship/entrants/add/")
        tab.send("text", text=text)
        return tab

    def enter(self, text, **answers):
        return self.preview(text).send("packed", **{"save": "", "agreed": "all", **answers})

    def decide(self, path, **data):
        seen = fingerprint(results := self.results, next_cut(results, str(data.get("size", ""))))
        return self.post(f"championship/{path}/", seen=seen, **data)

    def about_last_stage(self, path, **data):
        return self.decide(f"cut/{path}", stage=self.results.knockouts[-1].stage.public_id, **data)

    def play(self, *results):
        """The round that is on. Each table's cards left, by seat."""
        number = self.evening.round
        tables = [
            (sitting, sitting.names, left)
            for sitting, left in zip(self.sittings(number), results, strict=False)
            if left
        ]
        assert self.client.post(f"{self.address}rounds/{number}/results/", slips(*tables)).status_code == 302

    def correct(self, number, table, left):
        game = Game.objects.get(evening=self.evening, sitting__round=number, sitting__table=table)
        change(self.client, game, "result/", left, reason="Väärä lappu")
        return game

    def seated(self):
        return [member for table in self.tables(self.evening.round).values() for member in table]
