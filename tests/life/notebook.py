"""A plain model of a club: what its leader would have written down by hand."""

from collections import Counter
from dataclasses import dataclass
from datetime import date


@dataclass
class Entry:
    day: date
    cards_left: dict  # by name
    is_void: bool = False
    address: str = ""


class Notebook:
    def __init__(self, names):
        self.known_as = {name: name for name in names}
        self.entries = {}  # by the sending that was acknowledged, so that a repeat is the same entry
        self.ticks = set()  # of day and name
        self.begun = set()  # days

    @property
    def people(self):
        return sorted(set(self.known_as.values()))

    def write(self, sending, day, cards_left):
        self.entries.setdefault(sending, Entry(day, cards_left))
        self.begun.add(day)

    def merge(self, kept, duplicate):
        self.known_as = {name: kept if now == duplicate else now for name, now in self.known_as.items()}
        self.ticks = {(day, self.known_as[name]) for day, name in self.ticks}

    def line(self, entry):
        players = frozenset((self.known_as[name], left) for name, left in entry.cards_left.items())
        return entry.day, players, entry.is_void

    def games(self):
        return Counter(map(self.line, self.entries.values()))

    def attendance(self):
        played = {(day, name) for day, players in self._counted() for name, _left in players}
        return played | {(day, name) for day, name in self.ticks if day in self.begun}

    def table(self):
        """Games, wins and cards left."""
        lefts = {}
        for _day, players in self._counted():
            for name, left in players:
                lefts.setdefault(name, []).append(left)
        return {name: (len(cards_left), cards_left.count(0), sum(cards_left)) for name, cards_left in lefts.items()}

    def _counted(self):
        return [(day, players) for day, players, is_void in self.games().elements() if not is_void]
