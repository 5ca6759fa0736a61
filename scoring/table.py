"""A game in progress, as someone watching the table knows it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from scoring import messages
from scoring.actions import Action, Entry
from scoring.faces import Face
from scoring.findings import Finding, IllegalActionError
from scoring.outcome import Ending, Outcome


class Table(ABC):
    """Each game supplies one validator, `_fault`; what may come next is derived from it."""

    def __init__(self, players: int) -> None:
        self.seats = range(players)
        self.turn: int | None = None  # None before the first move, which anyone may make
        self.ending: Ending | None = None
        self.pantti: int | None = None  # who holds the pantti, in a game that has one
        self.steps = 0  # entries so far
        self.moves = 0  # those of them that are moves

    def fault(self, entry: Entry) -> Finding | None:
        """Why this cannot happen now, if it cannot."""
        seat, action = entry
        if seat is None:
            return messages.GAME_OVER() if self.ending else None
        return self._fault(seat, action)

    def play(self, entry: Entry) -> None:
        """Do it, or raise `IllegalActionError` and change nothing."""
        if fault := self.fault(entry):
            raise IllegalActionError(fault)
        seat, action = entry
        self.moves += action.is_move
        if seat is None:
            self.ending = Ending.STOPPED
        else:
            self._perform(seat, action)
        self.steps += 1

    def next_moves(self) -> list[Entry]:
        """Every move that may come next. Stopping, and showing or counting cards, are not moves."""
        return [entry for entry in self._candidates() if not self.fault(entry)]

    def meant_by(self, noted: Action) -> Action:
        """What someone who keeps no track of the rules means by noting this now."""
        return noted

    def cards_gone(self) -> list[str]:
        """The codes of the cards that a notepad need no longer offer."""
        return []

    def disputes(self) -> list[Finding]:
        """Moves that stand, but that the entries so far prove were against the rules."""
        return []

    def faces_left(self, seat: int) -> list[Face]:
        """The cards that a player's score was counted from, in a game that counts them one by one."""
        return []

    @property
    @abstractmethod
    def cards_left(self) -> Sequence[int]:
        """How many cards each player still has to get rid of."""

    @abstractmethod
    def outcome(self) -> Outcome: ...

    @abstractmethod
    def _fault(self, seat: int, action: Action) -> Finding | None: ...

    @abstractmethod
    def _perform(self, seat: int, action: Action) -> None: ...

    @abstractmethod
    def _candidates(self) -> Iterable[Entry]:
        """At least every legal move."""
