"""Other games among those of the card game being imported. A column, a title or the sheet's name may say which.

Date         Game      Player   Place
2025-09-02   Skip-Bo   Aino     1
2025-09-02   Uno       Aino     2       →   left out, and named
"""

import re
from collections import defaultdict
from functools import lru_cache

from django.utils.translation import gettext as _

from clubs.files.headings import plain
from games.imports.reading.book import Book, rows_of
from games.imports.reading.choices import UnclearError
from games.imports.reading.columns import Column
from scoring.cardgame import CardGame
from scoring.registry import GAMES

_KNOWN = {plain(name): game for game in GAMES.values() for name in (game.key, *game.other_names)}
_OTHERS = (
    "uno yatzy jatsi canasta kanasta rommi ginirommi rummy rummikub bridge marjapussi tuppi sökö tikki mustamaija "
    "paskahousu kasino skruuvi whist pokeri poker bingo shakki mölkky"
)
_NAMED = re.compile(rf"\b({'|'.join([*('[- ]?'.join(name) for name in _KNOWN), *_OTHERS.split()])})\b", re.IGNORECASE)


def undo(book: Book) -> None:
    of_this_game, others = [], defaultdict(list)
    for entry in book.entries:
        name = entry[Column.CARD_GAME]
        if not name or _card_game(name) is book.house.card_game:
            of_this_game.append(entry)
        else:
            others[name[:40]].append(entry)
    if others and not of_this_game and Column.CARD_GAME not in book.sheet.kinds:
        message = _("A title names %(other)s, but the games were read as %(game)s.")
        book.notes.append(message % {"game": book.house, "other": ", ".join(others)})
        return
    if others and not of_this_game:
        message = _("The file has no rows of %(game)s, only of these: %(others)s. Did you choose the right game?")
        raise UnclearError(message % {"game": book.house, "others": ", ".join(list(others)[:10])})
    message = _("These rows are of %(game)s, and were left out: %(rows)s.")
    book.notes += [message % {"game": name, "rows": rows_of(entries)} for name, entries in others.items()]
    book.entries = of_this_game


def games_named_in(title: str) -> list[str]:
    return list({_card_game(name) or plain(name): name for name in _NAMED.findall(title)}.values())


@lru_cache(maxsize=256)
def _card_game(name: str) -> CardGame | None:
    return _KNOWN.get(plain(re.sub(r"\(.*?\)|\d+$", "", name)))
