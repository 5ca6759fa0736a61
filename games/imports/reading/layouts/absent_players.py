"""Everyone listed every time, with a dash for whoever was away.

Päivä      Pelaaja   Pisteet
2.9.2025   Aino      -          →   not in this game
2.9.2025   Eino      140
2.9.2025   Helmi     0
"""

from collections import defaultdict

from django.utils.translation import gettext as _

from games.imports.reading.book import Book, rows_of
from games.imports.reading.cells import is_blank, is_dash, is_no, is_yes, number_in
from games.imports.reading.columns import Column

_DECIDING = (Column.GAMES, Column.POINTS, Column.CARDS_LEFT, Column.PLACE, Column.WINNER, Column.WINS)


def undo(book: Book) -> None:
    columns = [column for column in _DECIDING if book.having(column)]
    if book.is_export or not any(_has_losers(book, column) for column in columns):
        return

    def says_nothing(column: Column, cell: str) -> bool:
        is_beside_figures = column is Column.WINNER and len(columns) > 1
        return not is_yes(cell) if is_beside_figures else is_blank(cell)

    silent = [entry for entry in book.entries if all(says_nothing(column, entry[column]) for column in columns)]
    silent = [entry for entry in silent if entry.half or is_blank(entry[Column.PAIR])]  # the partner has the figure
    away = [entry for entry in silent if any(is_dash(entry[column]) for column in columns)]
    if Column.GAMES in columns:
        away = silent + [entry for entry in book.entries if _played_none(entry.cells)]
    elif len(silent) > 1 and not away and columns != [Column.WINNER] and _lists_everyone(book):
        away = silent
    for entry in away:
        entry.is_absent = True
    if away:
        message = _("A player with a dash or no result was taken to be away, on these rows: %(rows)s.")
        book.notes.append(message % {"rows": rows_of(away)})


def _has_losers(book: Book, column: Column) -> bool:
    """Where only the winners have anything written, a dash is for the others."""
    cells = {entry[column] for entry in book.having(column) if not is_dash(entry[column])}
    if column is Column.WINNER:
        return any(map(is_no, cells))
    if column is Column.PLACE:
        return any(number_in(cell) != 1 for cell in cells)
    if column is Column.POINTS and not book.house.card_game.low_score_wins:
        return any(number_in(cell) == 0 for cell in cells)
    return True


def _played_none(cells: dict[Column, str]) -> bool:
    games, *others = (number_in(cells.get(column, "")) for column in _DECIDING[:3] + _DECIDING[-1:])
    return games == 0 and not any(others)


def _lists_everyone(book: Book) -> bool:
    """Then blanks are no slips: the same names come again for each game."""
    games = defaultdict(set)
    for entry in book.entries:
        games[entry.day, entry[Column.ROUND], entry[Column.PLAY]].add(entry[Column.PLAYER])
    return len(games) > 1 and len(set(map(frozenset, games.values()))) == 1
