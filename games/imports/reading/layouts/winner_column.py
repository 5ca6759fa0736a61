"""A mark for the winner, or the winner's name.

Date         Player   Win
2025-09-02   Aino     1      →   place 1
2025-09-02   Eino     0
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from django.utils.translation import gettext as _

from clubs import names
from games.imports.reading.book import Book, Entry
from games.imports.reading.cells import is_blank, is_no, is_yes, number_in
from games.imports.reading.columns import Column

_WON = re.compile("v|w|voitto|voitti|win|won|vinst", re.IGNORECASE)


def undo(book: Book) -> None:
    for entry in marked(book, _less_those_who_only_played(book), Column.WINNER):
        if is_blank(entry[Column.PLACE]):
            entry.cells[Column.PLACE] = "1"
        elif (number_in(entry[Column.PLACE]) or 1) != 1:
            book.refuse(
                entry, _("%(name)s is marked as the winner, but is not first.") % {"name": entry[Column.PLAYER]}
            )


def _less_those_who_only_played(book: Book) -> list[Entry]:
    """An x is for taking part, if each day that has one also has a V for the winner."""
    entries = book.having(Column.WINNER)
    crossed = {entry.day for entry in entries if entry[Column.WINNER] in ("x", "X")}
    if not crossed or not crossed <= {entry.day for entry in entries if _WON.fullmatch(entry[Column.WINNER])}:
        return entries
    book.notes.append(_("An x was taken to mean that the player took part, and did not win."))
    return [entry for entry in entries if entry[Column.WINNER] not in ("x", "X")]


def marked(book: Book, entries: list[Entry], column: Column) -> Iterator[Entry]:
    """Those with a tick in the column, or their own name. Any other word must be someone's who played that day."""
    players = defaultdict(set)
    for entry in book.entries if entries else ():
        players[entry.day].add(entry[Column.PLAYER])
    is_anyones = cache(lambda name, day: any(names.may_mean(name, player) for player in players[day]))
    for entry in entries:
        cell, player = entry[column], entry[Column.PLAYER]
        if is_yes(cell):
            yield entry
        elif not is_blank(cell) and not is_no(cell):
            name = cell.replace(",", " ")
            if names.may_mean(name, player) and (name not in players[entry.day] or name == player):
                yield entry
            elif not is_anyones(name, entry.day):
                book.refuse(entry, _("“%(text)s” is neither yes, no nor a player’s name.") % {"text": cell[:40]})
