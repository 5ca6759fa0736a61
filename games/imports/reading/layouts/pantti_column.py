"""The pantti in a column of its own: its points, a tick or the holder's name. Other extra points are read likewise.

Pelaaja   Pisteet   Pantti   Yhteensä
Aino      0                  0
Eino      21        25       46         →   46 points, and the pantti
"""

from django.utils.translation import gettext as _

from games.imports.reading.book import Book, Entry
from games.imports.reading.cells import is_blank, number_in
from games.imports.reading.choices import Pantti, UnclearError
from games.imports.reading.columns import Column
from games.imports.reading.layouts.total_beside_points import differing
from games.imports.reading.layouts.winner_column import marked

Holder = tuple[Entry, int, int]  # with the points beside it, and what the pantti costs


def undo(book: Book) -> None:
    """Leaves final points, and a `PANTTI` cell only for its holder."""
    filled = [entry for entry in book.having(Column.PANTTI) if not entry.is_absent]
    costs = [(entry, number_in(entry[Column.PANTTI]) or 0) for entry in filled]
    ticked = marked(book, [entry for entry, cost in costs if cost < 2], Column.PANTTI)
    held = [*((entry, cost) for entry, cost in costs if cost > 1), *((entry, _cost(book, entry)) for entry in ticked)]
    for entry in filled:
        del entry.cells[Column.PANTTI]
    holders = []
    for entry, cost in held:
        entry.cells[Column.PANTTI] = "1"
        if cost and (points := number_in(entry[Column.POINTS])) is not None:
            holders.append((entry, points, cost))
    if holders and _is_apart(book, holders):
        _add(holders)
        for entry, points, _paid in holders:
            if not points and book.house.card_game.low_score_wins and is_blank(entry[Column.PLACE]):
                entry.cells[Column.PLACE] = "1"  # the points no longer show who went out
        book.notes.append(_("The pantti was added to the points."))


def _cost(book: Book, entry: Entry) -> int:
    house = book.house
    has_won = number_in(entry[Column.POINTS]) == 0
    return house.card_game.pantti_cost(house.setup(house.card_game.players[0]), has_won=has_won)


def _is_apart(book: Book, holders: list[Holder]) -> bool:
    """The sheet's totals tell, or else points too few to have the pantti in them."""
    if book.is_export or book.choices.pantti:
        return book.choices.pantti == Pantti.APART and not book.is_export
    if_included = len(list(differing(book)))
    _add(holders)
    if_apart = len(list(differing(book)))
    _add(holders, times=0)
    if if_apart != if_included:
        return if_apart < if_included
    if all(points > cost for _entry, points, cost in holders):
        raise UnclearError(_("The file does not show whether its points include the pantti."), "pantti")
    return True


def _add(holders: list[Holder], times: int = 1) -> None:
    for entry, points, cost in holders:
        entry.cells[Column.POINTS] = str(points + times * cost)
