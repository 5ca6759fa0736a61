"""A row for each player's whole evening. Its games cannot be told apart, so only their totals are kept.

Päivä      Pelaaja   Pelejä   Voitot   Pisteet
2.9.2025   Aino      4        2        365
"""

import hashlib
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.files.tables.table import Place
from clubs.look_alikes import name_key
from games.imports.reading.book import Book, Entry
from games.imports.reading.cells import figure_in
from games.imports.reading.choices import Numbers
from games.imports.reading.columns import SUMS, Column


class EveningTotal(NamedTuple):
    place: Place
    day: date
    player: str
    figures: dict[str, int]  # by the names of an adjustment's fields; an unknown one is missing
    fingerprint: str


def parted(book: Book) -> tuple[list[Entry], list[Entry]]:
    """The entries of single games, and those of whole evenings. Only an export has both."""
    if book.is_export:
        games = book.having(Column.ENDING)
        return games, [entry for entry in book.entries if not entry[Column.ENDING]]
    are_totals = book.choices.numbers == Numbers.EVENING_POINTS or book.having(Column.GAMES) or book.having(Column.WINS)
    return ([], book.entries) if are_totals else (book.entries, [])


def totals_in(book: Book, entries: list[Entry]) -> list[EveningTotal]:
    """A player's rows of one day are added up, if they are of different rounds or tables."""
    entries = [entry for entry in entries if not entry.is_absent]
    # Where the others have wins or points, a blank is none.
    filled = [column for column in SUMS[1:] if not book.is_export and book.having(column)]
    days: dict[tuple[date, str], tuple[Entry, dict[str, int]]] = {}
    seen = set()
    for entry in entries:
        key = entry.day, name_key(entry[Column.PLAYER])
        try:
            figures = _figures(entry, filled)
            if (where := (*key, entry.deal, entry[Column.ROUND], entry[Column.TABLE], entry[Column.MATCH])) in seen:
                raise ValueError(_("%(name)s is on the list twice.") % {"name": entry[Column.PLAYER]})
        except ValueError as error:
            book.refuse(entry, str(error))
        else:
            seen.add(where)
            sums = days.setdefault(key, (entry, {}))[1]
            sums |= {name: sums.get(name, 0) + figure for name, figure in figures.items()}
    if days:
        for column in () if book.is_export else (Column.PLACE, Column.WINNER):
            book.pass_over(column)
        book.notes.append(
            _("Each player’s whole evening is kept as totals. They count in the league table, but not in ratings.")
        )
    return [
        EveningTotal(entry.row.place, key[0], entry[Column.PLAYER], sums, _fingerprint(*key, sums))
        for key, (entry, sums) in sorted(days.items(), key=lambda day_total: day_total[0][0])
    ]


def _figures(entry: Entry, filled: list[Column]) -> dict[str, int]:
    figures = {column.value: 0 for column in filled}
    figures |= {column.value: figure for column in SUMS if (figure := figure_in(entry[column])) is not None}
    if figures.get("wins", 0) > figures.get("games", figures.get("wins", 0)):
        raise ValueError(_("There are more wins than games."))
    return figures


def _fingerprint(day: date, name: str, figures: dict[str, int]) -> str:
    return hashlib.sha256(f"{day} {name} {sorted(figures.items())}".encode()).hexdigest()
