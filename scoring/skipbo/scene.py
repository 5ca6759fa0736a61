"""A position laid out for drawing."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoring.actions import Action
from scoring.faces import Face
from scoring.findings import Finding
from scoring.skipbo.actions import DISCARD_PILES, Build, Discard
from scoring.skipbo.cards import CARDS, FACES, WILD, Card, card_name, wild_as
from scoring.skipbo.table import SkipBoTable

_EDGES_SHOWN = 2


@dataclass(frozen=True)
class Pile:
    key: str
    number: int
    size: int
    top: Face | None
    beneath: Sequence[Face]
    is_latest: bool

    @property
    def needs(self) -> int:
        return self.size + 1


@dataclass(frozen=True)
class OwnCards:
    stock: int
    stock_top: Face | None
    hand: int
    discards: Sequence[Pile]


@dataclass(frozen=True)
class Scene:
    builds: Sequence[Pile]
    players: Sequence[OwnCards]
    in_turn: OwnCards
    partner: OwnCards | None  # of the player in turn
    draw_pile: int
    marked: Sequence[Face]
    pad: Sequence[Face] = tuple(FACES[card] for card in CARDS)


def scene(table: SkipBoTable, latest: Action | None, finding: Finding | None) -> Scene:
    builds = []
    for index, cards in enumerate(table.builds):
        top = None if not cards else wild_as(len(cards)) if cards[-1] == WILD else FACES[cards[-1]]
        is_latest = isinstance(latest, Build) and latest.pile == index
        builds.append(Pile(f"b{index + 1}", index + 1, len(cards), top, (), is_latest))
    players = []
    for seat, player in enumerate(table.players):
        ended_last_turn = table.turn == (seat + 1) % len(table.players)
        topped = latest.pile if isinstance(latest, Discard) and ended_last_turn else None
        discards = [_discard_pile(pile, cards, is_latest=pile == topped) for pile, cards in enumerate(player.discards)]
        stock_top = None if player.stock_top is None else FACES[player.stock_top]
        players.append(OwnCards(player.stock, stock_top, player.hand, discards))
    marked = [FACES[card] for card in CARDS if finding and finding.values.get("card") == card_name(card)]
    turn = table.turn or 0
    partner = table.sides.partner_of(turn)
    return Scene(builds, players, players[turn], None if partner is None else players[partner], table.draw_pile, marked)


def _discard_pile(index: int, cards: Sequence[Card], *, is_latest: bool) -> Pile:
    faces = [FACES[card] for card in cards[-_EDGES_SHOWN - 1 :]]
    return Pile(DISCARD_PILES[index].code, index + 1, len(cards), faces[-1] if faces else None, faces[:-1], is_latest)
