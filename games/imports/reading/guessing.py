"""What columns mean, where the heading alone cannot tell."""

from collections.abc import Callable
from itertools import permutations

from openpyxl.utils import column_index_from_string

from clubs.files.headings import plain
from games.imports.reading.cells import is_blank, is_no, is_result, is_words, is_yes, mostly, names_a_round, number_in
from games.imports.reading.columns import RESULTS, Column, Sheet, names_a_player, says_total
from games.imports.reading.days import days_in
from games.imports.reading.layouts import names_in_one_cell, remarks_among_deals, rows_of_sums
from games.imports.reading.layouts.every import ACROSS
from games.imports.reading.layouts.other_games import games_named_in
from games.imports.reading.layouts.pair_on_a_row import two_names
from games.imports.reading.layouts.titles import told_by

_WHEN_ENTERED = ("aikaleima", "timestamp")  # by a web form
_ROWS_TRIED = 500
_MOST_NUMBER_COLUMNS = 8


def guessed(sheet: Sheet) -> Sheet:
    across = (layout.guessed for layout in ACROSS)
    for guess in (
        _by_values,
        names_in_one_cell.guessed,
        *across,
        _table_beside,
        _unheaded_names,
        _parts_of_a_total,
        _doubles,
    ):
        sheet = sheet.with_meanings(guess(sheet))
    return remarks_among_deals.left_out(rows_of_sums.left_out(sheet))


def _by_values(sheet: Sheet) -> list[Column | None]:
    return [_meaning(sheet, index) for index in range(len(sheet.columns))]


def _meaning(sheet: Sheet, index: int) -> Column | None:
    column, values = sheet.columns[index], sheet.values(index)
    distinct = [value for value in dict.fromkeys(values) if not is_blank(value)]

    def each(holds: Callable[[str], bool]) -> bool:
        return bool(distinct) and all(map(holds, distinct))

    match column.meaning:
        case Column.ROUND | None if mostly(distinct, games_named_in) and column.heading:
            return Column.CARD_GAME if column.meaning or not any(map(str.isdigit, "".join(distinct))) else None
        case Column.ROUND if plain(column.heading) in ("peli", "game", "spel") and mostly(values, is_words):
            return Column.ROUND if mostly(distinct, names_a_round) else Column.CARD_GAME
        case Column.POINTS if each(lambda value: is_yes(value) or is_no(value)) and not mostly(values, str.isdigit):
            return Column.WINNER
        case Column.WINS if Column.GAMES not in sheet.kinds and each(lambda value: is_yes(value) or is_no(value)):
            return Column.WINNER
        case Column.WINS if Column.GAMES not in sheet.kinds and Column.ROUND in sheet.kinds:
            return None  # so far
        case Column.PAIR if not names_a_player(sheet.kinds) and mostly(values, two_names):
            return Column.PLAYER
        case Column.PLACE if each(is_words):
            return None  # where they played
        case Column.DATE if plain(column.heading) in ("played", "pelattu") and each(_is_a_count):
            return Column.GAMES
        case Column.DATE if sheet.meanings.count(Column.DATE) > 1 and not any(map(days_in, distinct)):
            return None  # a weekday, or the evening's number
        case Column.DATE if sheet.meanings.count(Column.DATE) > 1 and plain(column.heading) in _WHEN_ENTERED:
            return None
        case None if plain(column.heading) in ("id", "nro", "no", "nr") and names_a_player(sheet.kinds):
            runs = sum(one != other for one, other in zip(values, ["", *values], strict=False))
            return Column.PLAY if runs == len(distinct) <= len(values) / 2 else None
        case None if index == 0 and (not column.heading or not is_words(column.heading) or not sheet.kinds):
            if mostly(values, days_in) and Column.DATE not in sheet.kinds:
                return Column.DATE
            return Column.ROUND if mostly(values, lambda value: Column.ROUND in told_by(value)) else None
    return column.meaning


def _is_a_count(cell: str) -> bool:
    return cell.isdigit() and not days_in(cell)


def _table_beside(sheet: Sheet) -> list[Column | None]:
    """After an empty column, a second and shorter list of names begins the league table, which is not read."""
    named = [index for index, meaning in enumerate(sheet.meanings) if meaning is Column.PLAYER]
    if len(named) == 2 and len(sheet.values(named[1])) < len(sheet.values(named[0])):
        numbers = [column_index_from_string(column.letter) for column in sheet.columns]
        for start in range(named[1], named[0], -1):
            if numbers[start] > numbers[start - 1] + 1:
                return [meaning if index < start else None for index, meaning in enumerate(sheet.meanings)]
    return sheet.meanings


def _unheaded_names(sheet: Sheet) -> list[Column | None]:
    """The only column of words beside columns of days or deals."""
    meanings = sheet.meanings
    words = [index for index, meaning in enumerate(meanings) if not meaning and mostly(sheet.values(index), is_words)]
    if len(words) == 1 and not names_a_player(sheet.kinds) and sheet.kinds & {Column.OF_DATE, Column.OF_DEAL}:
        meanings[words[0]] = Column.PLAYER
    return meanings


def _parts_of_a_total(sheet: Sheet) -> list[Column | None]:
    """Whatever they are called, two columns that add up to a third are the points, the pantti and the total."""
    meanings, rows = sheet.meanings, sheet.rows[:_ROWS_TRIED]
    possible = (None, Column.POINTS, Column.CARDS_LEFT, Column.PANTTI, Column.TOTAL)
    numbers = {
        index: [number_in(row.cells[index]) or 0 for row in rows]
        for index, meaning in enumerate(meanings)
        if meaning in possible and mostly(sheet.values(index), is_result)
    }
    is_wide = any(layout.label(sheet, index) for layout in ACROSS for index in range(len(meanings)))
    if is_wide or len(numbers) > _MOST_NUMBER_COLUMNS:
        return meanings
    for points, extra, total in permutations(numbers, 3):
        is_extra = meanings[extra] is Column.PANTTI or (points < extra < total and Column.PANTTI not in meanings)
        is_rare = 0 < 2 * sum(map(bool, numbers[extra])) <= len(rows) and any(numbers[points])
        sums = list(map(sum, zip(numbers[points], numbers[extra], strict=True)))
        if is_extra and is_rare and sums == numbers[total] and (meanings[points] or meanings[total]):
            meanings[points], meanings[extra], meanings[total] = Column.POINTS, Column.PANTTI, Column.TOTAL
            break
    return meanings


def _doubles(sheet: Sheet) -> list[Column | None]:
    """Of two that mean the same, one may say it is the total. Of two kinds of round, the later is one game."""
    meanings = sheet.meanings
    for index, column in enumerate(sheet.columns):
        if meanings.count(column.meaning) == 2:
            if column.meaning in RESULTS and says_total(str(column)) and column.meaning is not Column.TOTAL:
                meanings[index] = Column.TOTAL if column.meaning is Column.POINTS else None
            elif column.meaning is Column.ROUND and Column.ROUND in meanings[:index] and Column.PLAY not in meanings:
                meanings[index] = Column.PLAY
    return meanings
