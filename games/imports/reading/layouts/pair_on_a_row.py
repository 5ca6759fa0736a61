"""One result for a pair, with both names in one cell or the partner's under Pair.

Only where the whole game is written so: a couple among other names is one player.

Päivä      Pari            Jäi
2.9.2025   Aino & Helmi    0      →   Aino 0, Helmi 0
2.9.2025   Eino ja Toivo   7      →   Eino 4, Toivo 3
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from clubs import names
from games.imports.reading.book import Book, Entry
from games.imports.reading.columns import Column

_AND = re.compile(r"\s*[&+/]\s*|\s+(?:ja|and|och|[-–])\s+", re.IGNORECASE)


def undo(book: Book) -> None:
    if not book.house.card_game.pair_tables:
        book.pass_over(Column.PAIR)
    if not book.house.card_game.pair_tables or book.is_export:
        return
    games = defaultdict(list)
    for entry in book.entries:
        games[_game_of(entry)].append(entry)
    if of_pairs := {game for game, entries in games.items() if all(_pair_in(entry, entries) for entry in entries)}:
        book.notes.append(_("A result with two names is a pair’s. Any cards left are shared evenly between the two."))
        book.entries = [
            single
            for entry in book.entries
            for single in (_each(entry, _pair_in(entry, ())) if _game_of(entry) in of_pairs else [entry])
        ]


def two_names(cell: str) -> list[str]:
    parts = _AND.split(cell.strip())
    return parts if len(parts) == 2 and all(any(map(str.isalpha, part)) for part in parts) else []


def _game_of(entry: Entry) -> object:
    return entry.day, entry.block, entry.deal, entry[Column.PLAY]


def _pair_in(entry: Entry, game: Sequence[Entry]) -> list[str]:
    """Under Pair may also be a mark that partners share, or the name of one who has a row of their own."""
    player, partner = entry[Column.PLAYER], entry[Column.PAIR]
    if not any(map(str.isalpha, partner)) or not player:
        return two_names(player)
    others = (other for other in game if other is not entry)
    is_elsewhere = any(names.may_mean(partner, f"{other[Column.PLAYER]} {other[Column.PAIR]}") for other in others)
    return [] if is_elsewhere else [player, partner]


def _each(entry: Entry, both: list[str]) -> Iterator[Entry]:
    for half, (name, partner) in enumerate((both, both[::-1]), start=1):
        cells = entry.cells | {Column.PLAYER: name, Column.PAIR: partner}
        if winners := two_names(entry[Column.WINNER]):
            has_won = all(any(names.may_mean(winner, player) for player in both) for winner in winners)
            cells[Column.WINNER] = "x" if has_won else ""
        yield replace(entry, cells=cells, half=half)
