"""A random season, written in any layout, reads back as the same games and so the same table."""

from collections import Counter
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clubs.files.dates import written
from clubs.files.writing import as_csv
from scoring.outcome import places_by
from tests.games.imports.books import reading_of, workbook

pytestmark = pytest.mark.usefixtures("workbooks_in_process")

PEOPLE = ("Aino Näyte", "Eino Kokeilu", "Helmi Mallinen", "Toivo Testilä", "Aino Esimerkki", "Zaida O'Testi")
WORDS = (
    ("Päivä", "Jako", "Pelaaja", "Pisteet", "Yhteensä", "Voittaja", "Sija", "Pelejä", "Voitot"),
    ("Date", "Round", "Player", "Score", "Total", "Win", "Place", "Games", "Wins"),
    ("Datum", "Giv", "Spelare", "Poäng", "Totalt", "Vinnare", "Placering", "Matcher", "Vinster"),
)


class Played(NamedTuple):
    day: date
    number: int
    points: dict
    winner: str


class Season:
    """Each layout is a method. It gives the rows of one sheet, or several by their names."""

    def __init__(self, random, game):
        self.random, self.game, self.games = random, game, []
        words = random.choice(WORDS)
        self.date, self.round, self.player, self.points, self.total, self.win, self.place, *self.counts = words
        self.dash = random.choice(["", "-", "–"])
        day = date(2025, 11, 1)
        for _ in range(random.randint(2, 6)):
            day += timedelta(random.randint(1, 25))
            here = random.sample(PEOPLE, random.randint(3, 5))
            for number in range(1, random.randint(2, 4)):
                winner = random.choice(here)
                if game == "skip-bo":
                    points = {name: 5 * random.randint(10, 60) * (name == winner) for name in here}
                else:
                    points = {name: random.randint(1, 60) * (name != winner) for name in here}
                self.games.append(Played(day, number, points, winner))
        self.days = {day: list(games) for day, games in groupby(self.games, key=lambda played: played.day)}

    def lines(self):
        return [(game, name, points) for game in self.games for name, points in game.points.items()]

    def shuffled(self, rows):
        order = self.random.sample(range(len(rows[0])), len(rows[0]))
        return [[row[index] for index in order] for row in rows]

    def row_per_player(self):
        rows = [[game.day, game.number, name, points] for game, name, points in self.lines()]
        return self.shuffled([[self.date, self.round, self.player, self.points], *self.random.sample(rows, len(rows))])

    def column_per_player(self):
        rows = [[game.day, *(game.points.get(name, self.dash) for name in PEOPLE)] for game in self.games]
        sums = [sum(game.points.get(name, 0) for game in self.games) for name in PEOPLE]
        return [[self.date, *PEOPLE], *rows, [self.total, *sums]]

    def column_per_date(self):
        rows = [[self.player, *(game.day for game in self.games), self.total]]
        for name in PEOPLE:
            cells = [game.points.get(name, self.dash) for game in self.games]
            rows.append([name, *cells, sum(cell for cell in cells if cell != self.dash)])
        return rows

    def dates_without_a_year(self):
        headings = [self.player, *(f"{game.day.day}.{game.day.month}." for game in self.games), self.total]
        return [["Kausi 2025–26"], [], headings, *self.column_per_date()[1:]]

    def column_per_deal(self):
        rows = [[self.date, self.player, *(f"{self.round} {number}" for number in (1, 2, 3)), self.total]]
        for day, games in self.days.items():
            for name in games[0].points:
                cells = [game.points[name] for game in games]
                rows.append([day, name, *cells, *[""] * (3 - len(cells)), sum(cells)])
        return rows

    def column_per_seat(self):
        headings = [f"{word} {seat}" for seat in range(1, 6) for word in (self.player, self.points)]
        rows = [[game.day, *(cell for pair in game.points.items() for cell in pair)] for game in self.games]
        return [[self.date, *headings], *rows]

    def sheet_per_evening(self):
        return {
            written(day): [[self.round, *games[0].points], *([game.number, *game.points.values()] for game in games)]
            for day, games in self.days.items()
        }

    def titles_between_rows(self):
        rows = [[self.player, self.points]]
        for game in self.games:
            rows += [[f"Peli-ilta {written(game.day)}"]] * (game.number == 1)
            rows += [[f"Jako {game.number}"], *map(list, game.points.items())]
        return rows

    def written_once(self):
        rows = [[self.date, self.round, self.player, self.points]]
        for game in self.games:
            for seat, line in enumerate(game.points.items()):
                rows.append([game.day if not seat and game.number == 1 else "", "" if seat else game.number, *line])
        return rows

    def play_id_among_other_games(self):
        rows = [["Play ID", "Game", self.date, self.player, self.points, self.win]]
        for number, game in enumerate(self.games):
            rows += [
                [2 * number, self.game, game.day, *line, int(line[0] == game.winner)] for line in game.points.items()
            ]
            rows += [[2 * number + 1, "Carcassonne", game.day, name, 77, 1] for name in PEOPLE[:2]]
        return self.shuffled(rows)

    def absent_players(self):
        rows = [[game.day, name, game.points.get(name, "-")] for game in self.games for name in PEOPLE]
        return [[self.date, self.player, self.points], *rows]

    def total_beside_points(self):
        rows, so_far = [[self.date, self.round, self.player, self.points, self.total]], Counter()
        for game, name, points in self.lines():
            so_far[game.day, name] += points
            rows.append([game.day, game.number, name, points, so_far[game.day, name]])
        return rows

    def running_totals(self):
        rows = [[self.date, self.round, *PEOPLE]]
        for game in self.games:
            so_far = self.days[game.day][: game.number]
            totals = (sum(each.points[name] for each in so_far) if name in game.points else "" for name in PEOPLE)
            rows.append([game.day, game.number, *totals])
        return rows

    def pantti_column(self):
        rows = [[self.date, self.round, self.player, self.points, "Pantti", self.total]]
        for game, name, points in self.lines():
            pantti = 25 * (points == max(game.points.values()) > 25)
            rows.append([game.day, game.number, name, points - pantti, pantti or "", points])
        return rows

    def name_in_parts(self):
        rows = [[game.day, game.number, *name.split()[::-1], points] for game, name, points in self.lines()]
        return self.shuffled([[self.date, self.round, "Sukunimi", "Nimi", self.points], *rows])

    def family_name_first(self):
        rows = [[game.day, game.number, " ".join(name.split()[::-1]), points] for game, name, points in self.lines()]
        return [[self.date, self.round, self.player, self.points], *rows]

    def winner_column(self):
        rows = [[game.day, game.number, name, "x" * (name == game.winner)] for game, name, _points in self.lines()]
        return self.shuffled([[self.date, self.round, self.player, self.win], *rows])

    def shared_places(self):
        rows = [[self.date, self.round, self.player, self.place]]
        for game in self.games:
            places = places_by([-1 if name == game.winner else points // 20 for name, points in game.points.items()])
            for name, place in zip(game.points, places, strict=True):
                last = place + places.count(place) - 1
                rows.append([game.day, game.number, name, f"{place}.-{last}." if last > place else f"{place}."])
        return rows

    def column_per_place(self):
        rows = [[game.day, *sorted(game.points, key=game.winner.__ne__)] for game in self.games]
        return [[self.date, "1.", "2.", "3.", "4.", "5."], *rows]

    def evening_totals(self):
        rows = [[self.date, self.player, *self.counts, self.points]]
        for day, games in self.days.items():
            for name in games[0].points:
                wins, points = sum(game.winner == name for game in games), sum(game.points[name] for game in games)
                rows.append([day, name, len(games), wins, points])
        return self.shuffled(rows)


WITHOUT_POINTS = ("winner_column", "shared_places", "column_per_place")
LAYOUTS = [name for name in vars(Season) if not name.startswith("_") and name not in ("lines", "shuffled")]


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=max(settings().max_examples // 10, 15))
@given(st.randoms(use_true_random=True), st.sampled_from(["skip-bo", "ristiseiska"]), st.booleans())
def test_a_season_reads_back_as_the_same_table(layout, random, game, as_workbook):
    season = Season(random, game)
    sheets = getattr(season, layout)()
    if isinstance(sheets, dict) or as_workbook:
        source = workbook(sheets if isinstance(sheets, dict) else {"Taul1": sheets})
    else:
        source = as_csv(sheets)
    reading = reading_of(source, game, **({"numbers": "running-totals"} if layout == "running_totals" else {}))
    assert (reading.unclear, reading.bad_rows, reading.differences) == ("", [], [])

    expected, read = Counter(), Counter()
    for played, name, points in season.lines():
        figures = {"games": 1, "wins": name == played.winner, "points": points * (layout not in WITHOUT_POINTS)}
        expected.update({(played.day, name, key): figure for key, figure in figures.items()})
    for deal in reading.deals:
        for seat, name in enumerate(deal.players):
            place, points, _cards = deal.outcome.of_seat(seat)
            figures = {"games": 1, "wins": place == 1, "points": points or 0}
            read.update({(deal.day, name, key): figure for key, figure in figures.items()})
    for total in reading.totals:
        read.update({(total.day, total.player, key): figure for key, figure in total.figures.items()})
    assert read == expected
    assert len(reading.deals) == len(season.games) * (layout != "evening_totals")
