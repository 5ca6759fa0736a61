"""Checking the totals that a sheet has at the ends of its rows and under its columns."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from clubs.files.tables.table import Place, Reason, TableRow
from games.imports.reading.book import BadRow, Book
from games.imports.reading.cells import number_in
from games.imports.reading.choices import Numbers
from games.imports.reading.columns import NAMES, RESULTS, SUMS, WIDE, Column, recognise
from games.imports.reading.deals import Deal
from games.imports.reading.entries import Strips
from games.imports.reading.evening_totals import EveningTotal
from games.imports.reading.layouts.total_beside_points import difference, odd_totals

_SUMMED = (*SUMS, *WIDE, Column.TOTAL)


def check(book: Book, strips: Strips, deals: Sequence[Deal], totals: Sequence[EveningTotal]) -> None:
    if strips.each:
        book.differences += _of_rows(book, strips, deals, totals)
    if book.choices.numbers != Numbers.RUNNING:
        book.differences += _of_columns(book)


def _of_rows(book: Book, strips: Strips, deals: Sequence[Deal], totals: Sequence[EveningTotal]) -> Iterator[BadRow]:
    ours: dict[Place, Counter[str]] = defaultdict(Counter)
    for deal in deals:
        for seat, line in enumerate(deal.lines):
            place, points, cards = deal.outcome.of_seat(seat)
            written = next((figure for figure in line.figures[::-1] if figure is not None), int(place == 1))
            if line.half == 2:  # of the row's one result, only the cards were shared out
                ours[line.place].update(cards_left=cards or 0, total=line.figures.cards_left or 0)
            else:
                ours[line.place].update(
                    games=1, wins=place == 1, points=points or 0, cards_left=cards or 0, total=written
                )
    for total in totals:
        ours[total.place].update(total.figures, total=total.figures.get("points", total.figures.get("wins", 0)))
    named = [index for column, index in strips.shared.items() if column in NAMES]
    for column, index in strips.shared.items():
        heading = str(book.sheet.columns[index])
        if column in _SUMMED and any(column in figures for figures in ours.values()):
            for row in (row for row in book.sheet.rows if row.place in ours):
                sums = [ours[row.place][column], *([ours[row.place]["points"]] * (column is Column.TOTAL))]
                if (total_written := number_in(row.cells[index])) not in (None, *sums):
                    whose = " ".join([*(row.cells[at] for at in named), f"({heading})"])
                    yield BadRow(row.place, row.place, difference(whose, total_written or 0, sums[0]))
        elif column in RESULTS and not (strips.is_a_game_a_row and column in (Column.WINNER, Column.PANTTI)):
            book.pass_over(column)


def _of_columns(book: Book) -> Iterator[BadRow]:
    """A row of sums may be of the rows since the last one, of a day, a sheet or the file, or of one player in any."""
    sheet = book.sheet
    sum_rows = {
        row.place: row
        for row, reason in sheet.left_out
        if reason == Reason.SUM or (reason == Reason.FOOTER and Column.TOTAL in map(recognise, row.cells))
    }
    columns = [index for index, meaning in enumerate(sheet.meanings) if meaning in _SUMMED]
    named = [index for index, meaning in enumerate(sheet.meanings) if meaning in NAMES]
    days = {entry.row.place: entry.day for entry in book.entries}
    holders = book.having(Column.PANTTI) if Column.OF_PLAYER in sheet.kinds else []  # a player's own total has it
    with_pantti = {(entry.row.place, entry.heading): entry[Column.POINTS] for entry in holders}
    sums: Counter[tuple[object, ...]] = Counter()
    spans: dict[Place, list[object]] = {}
    above: list[object] = []
    run, is_after_sums = 0, False
    for row in sorted([*sheet.rows, *sum_rows.values()]) if sum_rows else ():
        if row.place in sum_rows:
            spans[row.place], is_after_sums = [*above, row.sheet, None], True
            continue
        run, is_after_sums = run + is_after_sums, False
        above = [(row.place.part, run), (row.sheet, run), (row.sheet, days.get(row.place)), (row.sheet, row.section)]
        for index in columns:
            cell = with_pantti.get((row.place, str(sheet.columns[index]))) or row.cells[index]
            for span in (*above, row.sheet, None):
                for whose in {"", _name(row, named)}:
                    sums[span, whose, index] += number_in(cell) or 0
    players = {whose for _span, whose, _index in sums}
    totals = []
    for place, row in sum_rows.items():
        name = _name(row, named)
        whose = next((own for own in (name, name.rpartition(" ")[0]) if own in players), "")  # "Aino yhteensä"
        for index in columns:
            if (written := number_in(row.cells[index])) is not None:
                possible = [sums[span, whose, index] for span in spans[place]]
                totals.append(((place, whose or str(sheet.columns[index])), written, possible))
    for (place, whose), written, ours in odd_totals(totals):
        yield BadRow(place, place, difference(whose, written, ours))


def _name(row: TableRow, columns: Sequence[int]) -> str:
    return " ".join(row.cells[index] for index in columns)
