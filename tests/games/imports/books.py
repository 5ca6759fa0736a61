"""Writing a sheet in a test, and seeing what was read."""

import io
from datetime import date

from openpyxl import Workbook

from games.imports.reading.choices import Choices
from games.imports.reading.results import read_results
from games.imports.reading.sheets import open_results
from games.models import HouseRules


def reading_of(source, game="ristiseiska", rules=None, **choices):
    house = HouseRules(game_key=game, rules=rules or {})
    return read_results(open_results(source), house, date(2026, 6, 1), Choices(**choices))


def workbook(sheets, merged=()):
    """From each sheet's name to its rows, as lists or as text with semicolons."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in [line.split(";") for line in rows.split("|")] if isinstance(rows, str) else rows:
            sheet.append([cell if cell != "" else None for cell in row])
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(file := io.BytesIO())
    return file.getvalue()


def read(source, game="ristiseiska", **choices):
    if isinstance(source, dict):
        return reading_of(workbook(source), game, **choices)
    return reading_of(source.replace("|", "\n") if isinstance(source, str) else source, game, **choices)


def games(source, game="ristiseiska", **choices):
    """The day, and each player with a star for the winner and the points."""
    reading = read(source, game, **choices)
    assert (reading.unclear, [*map(str, reading.bad_rows + reading.differences)]) == ("", [])
    return [
        f"{deal.day.day}.{deal.day.month}.{deal.day:%y} "
        + " ".join(
            f"{name}{'*' if seat in deal.outcome.winners else ':'}{(deal.outcome.scores or [''] * 9)[seat]}"
            for name, seat in sorted((name, seat) for seat, name in enumerate(deal.players))
        )
        for deal in reading.deals
    ]
