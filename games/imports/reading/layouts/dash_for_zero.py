"""A dash for the winner's 0. Only where no game would otherwise have a winner: elsewhere a dash is away.

Jako   Aino   Eino   Helmi
1      -      12     7       →   0   12   7
2      5      -      4
"""

from collections import defaultdict

from django.utils.translation import gettext as _

from games.imports.reading.book import Book
from games.imports.reading.cells import number_in
from games.imports.reading.choices import Numbers
from games.imports.reading.columns import Column

_DASHES = ("-", "–", "—", "\u2212")
_OTHER_RESULTS = (Column.PLACE, Column.WINNER, Column.GAMES, Column.WINS)


def undo(book: Book) -> None:
    are_points = book.choices.numbers in ("", Numbers.POINTS) and not any(map(book.having, _OTHER_RESULTS))
    dashed = [entry for entry in book.entries if entry[Column.POINTS] in _DASHES]
    if not (book.house.card_game.low_score_wins and are_points and dashed) or book.choices.stopped:
        return
    figures = defaultdict(list)
    for entry in book.entries:
        if (number := number_in(entry[Column.POINTS])) is not None:
            figures[entry[Column.PLAYER]].append(number)
    every = {number for own in figures.values() for number in own}
    may_be_places = every <= set(range(1, len(figures) + 1))
    may_be_running = all(own == sorted(own) for own in figures.values())
    if 0 in every or may_be_places or may_be_running:
        return
    for entry in dashed:
        entry.cells[Column.POINTS] = "0"
    book.notes.append(_("Nobody has 0 in any game, so a dash was taken for the winner’s 0."))
