"""What a player can be seen to do, and how a log spells it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from scoring.actions import Action
from scoring.ristiseiska.cards import Card, read_card
from scoring.text import Text


@dataclass(frozen=True, slots=True)
class Play(Action):
    card: Card
    close: bool = False

    def __str__(self) -> str:
        return f"{self.card.code} close" if self.close else self.card.code

    @property
    def gist(self) -> str:
        return self.card.code

    def describe(self) -> Text:
        if self.close:
            return Text(f"{self.card}, closing the pile", f"{self.card}, kaato")
        return Text(str(self.card), str(self.card))


@dataclass(frozen=True, slots=True)
class Pass(Action):
    gets: Card | None = None

    gist: ClassVar[str] = ""  # it may stand for an optional `done`

    def __str__(self) -> str:
        return f"pass gets {self.gets.code}" if self.gets else "pass"

    def describe(self) -> Text:
        if self.gets:
            return Text(f"pass, gets {self.gets}", f"ohi, sai {self.gets}")
        return Text("pass", "ohi")


@dataclass(frozen=True, slots=True)
class Done(Action):
    gist: ClassVar[str] = ""

    def __str__(self) -> str:
        return "done"

    def describe(self) -> Text:
        return Text("no extra card", "ei lisäkorttia")


@dataclass(frozen=True, slots=True)
class WholeHand(Action):
    cards: tuple[Card, ...]

    is_move: ClassVar[bool] = False
    word: ClassVar[str]
    verb: ClassVar[Text]

    def __str__(self) -> str:
        return " ".join([self.word, *(card.code for card in self.cards)])

    def describe(self) -> Text:
        cards = " ".join(map(str, self.cards)) or "–"
        return Text(f"{self.verb.en} {cards}", f"{self.verb.fi} {cards}")


class Holds(WholeHand):
    __slots__ = ()
    word = "holds"
    verb = Text("dealt", "sai jaossa")


class Left(WholeHand):
    __slots__ = ()
    word = "left"
    verb = Text("left with", "käteen jäi")


_FINNISH = {"ohi": "pass", "saa": "gets", "lopettaa": "done", "kaato": "close", "kädessä": "holds", "jäi": "left"}


@lru_cache(maxsize=1024)
def read_action(text: str) -> Action | None:
    match [read_card(word) or _FINNISH.get(word, word) for word in text.casefold().split()]:
        case [Card() as card]:
            return Play(card)
        case [Card() as card, "close"]:
            return Play(card, close=True)
        case ["pass"]:
            return Pass()
        case ["pass", "gets", Card() as card]:
            return Pass(card)
        case ["done"]:
            return Done()
        case ["holds" | "left" as word, *rest]:
            cards = tuple(card for card in rest if isinstance(card, Card))
            if len(cards) == len(rest):
                return Holds(cards) if word == "holds" else Left(cards)
    return None
