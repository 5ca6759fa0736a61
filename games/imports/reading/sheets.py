"""Finding the results in a file, as one table whose columns have their likely meanings."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from clubs.files import sheets
from clubs.files.errors import UnreadableFileError
from clubs.files.tables.columns import has_header
from clubs.files.tables.reading import read_table
from clubs.files.tables.table import TableRow
from clubs.files.tables.vocabulary import LoneCell, Vocabulary
from games.imports.reading.book import MOST_ROWS
from games.imports.reading.cells import is_result, is_words
from games.imports.reading.choices import UnclearError
from games.imports.reading.columns import NAMES, Column, Sheet, names_a_player, recognise
from games.imports.reading.days import days_in, years_in
from games.imports.reading.entries import Strips
from games.imports.reading.guessing import guessed
from games.imports.reading.layouts.column_per_deal import are_numbered
from games.imports.reading.layouts.titles import told_by
from games.imports.reading.nobodys import is_a_statistic

_ROWS_TRIED = 100
_LONGEST_LABEL = 30
_NO_NAME = re.compile(r":|(?:pöytä|table|bordet)$", re.IGNORECASE)  # "Kirjuri: Aino", "Ikkunapöytä"
_NOT_PLAYED = re.compile(
    r"peruttu|peruutettu|ei pel(?:attu|ejä|iä)|\w*tauko|cancell?ed|no games?|inställ[dt]", re.IGNORECASE
)
_BELOW_THE_GAMES = (Column.TOTAL, Column.WINS, Column.GAMES, Column.PLACE, Column.POINTS)


def open_results(source: bytes | str) -> Sheet:
    """Of a workbook, the sheets of whichever layout has the most results. A league table among them is none."""
    found = sheets.read_sheets(source, most_rows=MOST_ROWS)
    layouts = defaultdict(list)
    for sheet in found:
        layouts[max((_fit(sheet, vocabulary), -rank) for rank, vocabulary in enumerate(_VOCABULARIES))].append(sheet)
    best = max(layouts, key=lambda layout: (layout[0], sum(len(sheet.rows) for sheet in layouts[layout])))
    table = guessed(read_table(layouts[best], _VOCABULARIES[-best[1]], most_rows=MOST_ROWS))
    if not table.rows:
        raise UnreadableFileError(_("The file has headings, but no results under them."))
    message = _("The sheet “%(sheet)s” has other columns, and was not read. To read it, save it as a file of its own.")
    return table.noting(*(message % {"sheet": sheet.name} for key in layouts if key != best for sheet in layouts[key]))


def _is_footer(_sheet: Sheet, row: TableRow) -> bool:
    """Such as each player's total, wins or average under the games, or a day that was called off."""
    first, *others = filter(None, row.cells)
    if others and all(map(_NOT_PLAYED.fullmatch, others)):
        return True
    if len(first) > _LONGEST_LABEL or is_result(first):
        return False
    return recognise(first) in _BELOW_THE_GAMES or is_a_statistic(first)


def _fit(sheet: sheets.Sheet, vocabulary: Vocabulary[Column]) -> tuple[bool, ...]:
    """How well the top of a sheet reads: as results at all, with dates, and as single games."""
    table = guessed(read_table([replace(sheet, rows=sheet.rows[:_ROWS_TRIED])], vocabulary, most_rows=MOST_ROWS))
    try:
        strips = Strips.of(table)
    except UnclearError:
        return False, names_a_player(table.kinds), has_header(table)
    titles = (told_by(text) for row in table.rows[:1] for text in (row.title, row.sheet, row.section))
    told = {*strips.shared}.union(*(strip.told for strip in strips.each), *titles)
    is_dated = Column.DATE in told or any(days_in(left_out.row.text) for left_out in table.left_out[:9])
    return bool(table.rows), is_dated, bool(strips.each) or table.kinds.isdisjoint({Column.GAMES, Column.WINS})


def _is_section(cell: LoneCell[Column]) -> bool:
    """A name alone is a player with no result, and a number alone lacks its name."""
    if cell.is_merged or told_by(cell.text) or years_in(cell.text) or _NO_NAME.search(cell.text):
        return True
    return cell.meaning not in NAMES and not is_result(cell.text)


def _is_same_layout(one: set[Column], other: set[Column]) -> bool:
    return (
        all((column in one) == (column in other) for column in (Column.DATE, Column.GAMES))
        and one & NAMES == other & NAMES
    )


def _is_a_header(rows: Sequence[sheets.Row]) -> bool:
    """With no known heading: names, days or the numbers of deals, after a corner that may be blank."""
    corner, *others = rows[0].cells
    headings = [cell for cell in others if cell]
    is_counting = not corner and headings[:2] in (["1", "2"], ["1.", "2."])
    has_figures = any(is_result(heading) and not days_in(heading) for heading in headings)
    return is_counting or (len(headings) + is_words(corner) > 1 and not has_figures)


def _are_one_header(upper: Sequence[str], lower: Sequence[str]) -> bool:
    """Days over the numbers of their deals, or tables over their players."""
    pairs = list(zip(upper, lower, strict=True))
    if any(recognise(above) in NAMES and below not in ("", above) for above, below in pairs):
        return False
    tables = {told_by(above).get(Column.TABLE) for above, below in pairs if is_words(below) and not recognise(below)}
    return len(tables - {None}) > 1 or are_numbered([below for above, below in pairs if days_in(above)])


def _vocabulary(is_enough: Callable[[set[Column]], bool]) -> Vocabulary[Column]:
    judges = _is_same_layout, _is_section, _is_footer
    return Vocabulary(Column, recognise, is_enough, NAMES, *judges, lambda _rows: False, are_one_header=_are_one_header)


# The row of headings has a date and a name; or only a name; or, with names as headings, at most what a game is of.
_VOCABULARIES = (
    _vocabulary(lambda kinds: Column.DATE in kinds and names_a_player(kinds)),
    _vocabulary(names_a_player),
    replace(
        _vocabulary(lambda kinds: not kinds.isdisjoint({Column.DATE, Column.ROUND, Column.TABLE, Column.PLAY})),
        has_unknown_header=_is_a_header,
        joins_unknown=True,
    ),
)
