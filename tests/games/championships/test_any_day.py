"""Days of ties, withdrawals and corrections, held through the pages beside the plain model."""

from random import Random

import pytest

from games.championships.state import State
from tests.games.championships.holding import Secretary, entry_list
from tests.scoring.stages.plain import Plain


class Notebook:
    """What the secretary would have on paper. Skip-Bo's winner gets 25, and 5 for each card that the others have."""

    def __init__(self):
        self.slips = {}  # by round and table: each player's cards left
        self.steps = []  # a knockout or a play-off is its round, and a lot or a choice its places
        self.seats, self.gone = {}, set()

    def plain(self, steps=None):
        merit = {
            player: -(25 + 5 * sum(slip.values())) * (not left)
            for (number, _table), slip in self.slips.items()
            for player, left in slip.items()
            if number == 1
        }
        return Plain(merit, [self._step(*step) for step in self.steps[:steps]])

    def _step(self, kind, held, level=()):
        if kind == "given":
            return "tie", dict.fromkeys(level) | held
        tables = []
        for table, players in self.seats[held].items():
            slip = self.slips.get((held, table))
            tables.append({player: slip and slip[player] + 1 for player in players})
        return ("tie", dict.fromkeys(level) | tables[0]) if kind == "play-off" else ("knockout", tables)


class Day:
    def __init__(self, secretary, random):
        self.secretary, self.random, self.book = secretary, random, Notebook()
        secretary.draw()
        self.play()

    def slip(self, number, table, players):
        left = [0, *self.random.choices([1, 2], k=len(players) - 1)]
        self.random.shuffle(left)
        self.book.slips[number, table] = dict(zip(players, left, strict=True))
        return left

    def play(self):
        number = self.secretary.evening.round
        tables = self.book.seats[number] = self.secretary.tables(number)
        self.secretary.play(*(self.slip(number, table, players) for table, players in tables.items()))
        self.check()

    def correct(self):
        number, table = self.random.choice(list(self.book.slips))
        self.secretary.correct(number, table, self.slip(number, table, self.book.seats[number][table]))
        self.check()

    def settle(self, plain, tied, room, ways, **about):
        level = [player for player, place in plain.places().items() if place == plain.places()[next(iter(tied))]]
        way = self.random.choice(ways)
        chosen = self.random.sample(sorted(tied, key=str), room)
        self.secretary.decide("cut/tie", way=way, chosen=[member.public_id for member in chosen], **about)
        stage = max((stage.stage for stage in self.secretary.results.stages), key=lambda stage: stage.pk)
        assert stage.kind == way
        if way == "play-off":
            assert set(self.secretary.seated()) == tied
            return "play-off", stage.round, level
        drawn = {contender.member: contender.place for contender in stage.contenders.exclude(place=None)}
        assert drawn.keys() == tied
        return "given", drawn if way == "lot" else {member: 1 + (member not in chosen) for member in tied}, level

    def knockout(self, size):
        book, secretary = self.book, self.secretary
        if self.random.random() < 0.5:
            book.gone.add(leaver := self.random.choice(secretary.order()[:size]))
            secretary.leave(leaver)
        while (due := book.plain().cut(size, book.gone))[1]:
            assert not secretary.decide("cut/begin", size=size).context["state"].current_cut
            ways = ["lot", "choice", *["play-off"] * (len(due[1]) <= 6)]
            book.steps.append(step := self.settle(book.plain(), due[1], size - len(due[0]), ways, size=size))
            if step[0] == "play-off":
                self.play()
        secretary.decide("cut/begin", size=size)
        assert set(secretary.seated()) == due[0]
        number = secretary.evening.round
        book.steps.append(("knockout", number))
        book.seats[number] = secretary.tables(number)
        for _ in range(2):
            if self.random.random() < 0.5:
                self.correct()
            else:
                book.gone.add(leaver := self.random.choice(secretary.seated()))
                secretary.about_last_stage("withdraw", player=leaver.public_id)
                assert leaver not in secretary.seated()
            self.follow_the_results(size)
        self.play()

    def follow_the_results(self, size):
        """Whatever has happened, the seats are the model's once each question has been answered so."""
        book, secretary = self.book, self.secretary
        for _ in range(2 * size):
            drawn = State(secretary.results).cuts[-1]
            if drawn.cut.tied:
                tied, about = {row.member for row in drawn.tied}, {"stage": drawn.stage.public_id}
                book.steps.insert(-1, self.settle(book.plain(-1), tied, drawn.cut.room, ["lot", "choice"], **about))
            elif drawn.needs_a_decision:
                secretary.about_last_stage("seats")
            elif gone := State(secretary.results).gone:
                secretary.about_last_stage("withdraw", player=gone[0].public_id)
            else:
                break
        assert book.plain(-1).cut(size, book.gone) == (set(secretary.seated()), set())
        book.seats[secretary.evening.round] = secretary.tables(secretary.evening.round)
        self.check()

    def check(self):
        """No seat has changed by itself, and the order is the model's."""
        assert {number: self.secretary.tables(number) for number in self.book.seats} == self.book.seats
        results = self.secretary.results
        assert {results.members[pk]: place for pk, place in results.places_now.items()} == self.book.plain().places()


@pytest.mark.parametrize("seed", range(6))
def test_a_days_order_and_seats_are_the_plain_models(organiser, club, seed):
    day = Day(Secretary(organiser, club, entry_list(20)), Random(seed))
    for size in (8, 4)[seed % 2 :]:
        day.knockout(size)
    day.secretary.decide("close")
    crowned = day.book.plain().places()
    day.correct()
    results = day.secretary.results
    assert {row.member: row.place for row in results.rows} == crowned
    assert any(not isinstance(move[0], str) for move in results.moved) == (crowned != day.book.plain().places())
