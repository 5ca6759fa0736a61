"""A total beside each game's points: a running one, or the evening's or the season's. It is only checked.

Jako   Pelaaja   Pisteet   Yhteensä
1      Aino      19        19
2      Aino      6         25
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeVar

from django.utils.translation import gettext as _

from games.imports.reading.book import Book, Entry, about
from games.imports.reading.cells import number_in
from games.imports.reading.columns import Column

Where = TypeVar("Where")


def undo(book: Book) -> None:
    if book.having(Column.POINTS):
        book.differences += [about(entry, difference(entry[Column.PLAYER], *sums)) for entry, *sums in differing(book)]
    elif book.having(Column.TOTAL):
        book.pass_over(Column.TOTAL)


def difference(whose: str, written: int, ours: int) -> str:
    message = _("%(whose)s: the sheet’s total is %(written)s, but the games add up to %(ours)s.")
    return message % {"whose": whose, "written": written, "ours": ours}


def odd_totals(totals: Sequence[tuple[Where, int, list[int]]]) -> Iterator[tuple[Where, int, int]]:
    """Each total comes with the sums that it may be. One that is none is told beside the kind that the others are."""
    agreeing = Counter(
        kind for _where, total, sums in totals for kind, candidate in enumerate(sums) if candidate == total
    )
    for where, total, sums in totals:
        if total not in sums:
            *_likeness, ours = min(
                (-agreeing[kind], not candidate, abs(candidate - total), candidate)
                for kind, candidate in enumerate(sums)
            )
            yield where, total, ours


def differing(book: Book) -> Iterator[tuple[Entry, int, int]]:
    """Each with its total and ours. A slip is told once, and not again for each total that builds on it."""
    return odd_totals(list(_totals(book)) if book.having(Column.TOTAL) else [])


def _totals(book: Book) -> Iterator[tuple[Entry, int, list[int]]]:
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
            yield entry, total, [points, carried[player], *(sums[span] for span in spans for sums in (so_far, in_all))]
            carried[player] = total


def _spans(entry: Entry) -> list[tuple[object, ...]]:
    player = entry[Column.PLAYER]
    return [(player,), (player, entry.day), (player, entry.day, entry[Column.TABLE], entry[Column.MATCH])]
