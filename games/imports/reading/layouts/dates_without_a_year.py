"""Days without a year. It comes from a title, the sheet's name or an earlier date, and rises at New Year.

Kausi 2025–26
Pelaaja   16.12.   13.1.     →   16.12.2025   13.1.2026
"""

from collections.abc import Iterator
from datetime import date
from functools import cache

from django.utils.translation import gettext as _

from clubs.files.dates import order_of, read_day, read_partial_date, written
from clubs.files.tables.table import Reason
from games.imports.reading.book import Book, Entry
from games.imports.reading.cells import is_words
from games.imports.reading.choices import UnclearError
from games.imports.reading.columns import Column
from games.imports.reading.days import days_in, years_in

_LAST_OF_SPRING = 7
_HALF_A_YEAR = 6


def undo(book: Book) -> None:
    """Gives every entry its `day`."""
    if not book.having(Column.DATE):
        _date_all(book)
    order = order_of({entry[Column.DATE] for entry in book.entries})
    partly = cache(lambda text: read_partial_date(text, book.today, order=order))
    wholly = cache(lambda text: read_day(text, book.today, order=order))
    latest: dict[object, date] = {}
    completed = set()
    for entry, years in sorted(_with_years(book), key=lambda dated: (dated[0].row.place.part, dated[0].across)):
        try:
            if not (text := _without_words(entry[Column.DATE])):
                raise ValueError(_("The date is missing."))
            year, month, day = partly(text)
            if year or not month:
                entry.day = wholly(text)
            else:
                entry.day = wholly(f"{day}.{month}.{_year_of(text, month, years, latest.get(years))}")
                completed.add(entry.day)
            latest[years] = entry.day
        except ValueError as error:
            book.refuse(entry, str(error))
    book.entries = [entry for entry in book.entries if entry.day != date.min]
    if completed:
        message = _("Dates without a year were taken to run from %(first)s to %(last)s.")
        book.notes.append(message % {"first": written(min(completed)), "last": written(max(completed))})


def _without_words(cell: str) -> str:
    """As in "Pikkujoulu 9.12.2025". More digits may be another day, so those stay to be refused."""
    days = days_in(cell)
    return days[0] if len(days) == 1 and is_words(cell.replace(days[0], "")) else cell


def _date_all(book: Book) -> None:
    if len(days := days_in(book.choices.date)) != 1:
        message = _("No date was found. Write it in a column headed Date, in a title, or as the sheet’s name.")
        raise UnclearError(message, "date")
    for entry in book.entries:
        entry.cells[Column.DATE] = days[0]


def _with_years(book: Book) -> Iterator[tuple[Entry, tuple[int, int] | None]]:
    """By the nearest title that has any. The user's word comes first."""
    named = cache(years_in)
    titles = [
        left_out.row
        for left_out in book.sheet.left_out
        if left_out.reason == Reason.SECTION and named(left_out.row.text)
    ]
    titles.sort(reverse=True)
    title = None
    for entry in book.entries:
        while titles and titles[-1].place < entry.row.place:
            title = titles.pop()
        between = title.text if title and title.sheet == entry.row.sheet else ""
        texts = (book.choices.date, between, entry.row.title, entry.row.sheet)
        yield entry, next(filter(None, map(named, texts)), None)


def _year_of(text: str, month: int, years: tuple[int, int] | None, latest: date | None) -> int:
    if years and years[0] != years[1]:
        return years[month <= _LAST_OF_SPRING]
    if latest:
        return latest.year + (latest.month - month > _HALF_A_YEAR)
    if not years:
        raise UnclearError(_("“%(text)s” has no year, and no title tells it.") % {"text": text[:40]}, "date")
    return years[0]
