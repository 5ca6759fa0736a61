"""A total beside each game's points: a running one, or the evening's or the season's. It is only checked.

Jako   Pelaaja   Pisteet   Yhteensä
1      Aino      19        19
2      Aino      6         25
"""

from collections import Counter
from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.imports.reading.book import Book, Entry, about
from games.imports.reading.cells import number_in
from games.imports.reading.columns import Column


def undo(book: Book) -> None:
    if book.having(Column.POINTS):
        book.differences += [about(own, difference(own[Column.PLAYER], *sums)) for own, *sums in differing(book)]
    elif book.having(Column.TOTAL):
        book.pass_over(Column.TOTAL)


def difference(whose: str, written: int, ours: int) -> str:
    message = _("%(whose)s: the sheet’s total is %(written)s, but the games add up to %(ours)s.")
    return message % {"whose": whose, "written": written, "ours": ours}


def differing(book: Book) -> Iterator[tuple[Entry, int, int]]:
    """Each with its total and ours. A slip is told once, and not again for each total that builds on it."""
    if not book.having(Column.TOTAL):
        return
    scored = [(entry, number_in(entry[Column.POINTS]) or 0) for entry in book.entries]
    in_all: Counter[object] = Counter()
    for entry, points in scored:
        in_all.update(dict.fromkeys(_spans(entry), points))
    so_far: Counter[object] = Counter()
    carried: Counter[str] = Counter()
    for entry, points in scored:
        so_far.update(dict.fromkeys(spans := _spans(entry), points))
        carried[player := entry[Column.PLAYER]] += points
        if (total := number_in(entry[Column.TOTAL])) is not None:
            sums = [points, carried[player], *(own[span] for span in spans for own in (so_far, in_all))]
            if total not in sums:
                yield entry, total, min(sums, key=lambda own: abs(own - total))
            carried[player] = total


def _spans(entry: Entry) -> list[tuple[object, ...]]:
    player = entry[Column.PLAYER]
    return [(player,), (player, entry.day), (player, entry.day, entry[Column.TABLE], entry[Column.MATCH])]
