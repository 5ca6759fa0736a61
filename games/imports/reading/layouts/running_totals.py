"""Only the points so far, as on a match's score sheet. They begin again when someone's fall.

Jako   Aino   Eino
1      0      12
2      9      12      →   9   0
"""

from collections import defaultdict

from games.imports.reading.book import Book
from games.imports.reading.cells import number_in
from games.imports.reading.choices import Numbers
from games.imports.reading.columns import Column


def undo(book: Book) -> None:
    if book.choices.numbers != Numbers.RUNNING:
        return
    games = defaultdict(list)
    for entry in book.entries:
        if (total := number_in(entry[Column.POINTS])) is not None:
            where = (entry[column] for column in (Column.ROUND, Column.TABLE, Column.PLAY))
            games[entry.day, entry.block, entry.deal, *where].append((entry, total))
    so_far: dict[str, int] = {}
    table: tuple[object, set[str]] = (None, set())
    for (day, *_where), game in games.items():
        totals = {entry[Column.PLAYER]: total for entry, total in game}
        is_new_table = table != (day, set(totals)) and 0 in totals.values()
        if is_new_table or any(total < so_far.get(player, 0) for player, total in totals.items()):
            so_far |= dict.fromkeys(totals, 0)
        for entry, total in game:
            entry.cells[Column.POINTS] = str(total - so_far.get(entry[Column.PLAYER], 0))
        so_far |= totals
        table = (day, set(totals))
