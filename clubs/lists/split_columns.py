"""One detail in several columns: a name in two, or a birthday in three."""

import re
from collections.abc import Sequence

from clubs.files.date_forms import day_number, month_number
from clubs.files.headings import plain
from clubs.files.tables.table import Table
from clubs.lists.fields import NAME_FIELDS, Field
from clubs.lists.whole_names import likeness_to_given_name

_BIRTH = (Field.BORN, Field.BIRTH_DAY, Field.BIRTH_MONTH)
_DAY, _MONTH, _YEAR = "paiva|pv|pp|p|day|dd|dag", "kuukausi|kk|k|kuu|month|mm|manad", "vuosi|v|vv|vvvv|year|yyyy|ar"
_A_YEAR = re.compile(r"(19|20)\d\d|3[2-9]|[4-9]\d")  # in two digits, one that cannot be a day
_SAMPLE = 200


def given_and_family(first: int, second: int, samples: Sequence[Sequence[str]]) -> dict[int, Field]:
    given, family = sorted((first, second), key=lambda index: -sum(map(likeness_to_given_name, samples[index])))
    return {given: Field.GIVEN_NAME, family: Field.FAMILY_NAME}


def name_in_two(table: Table[Field], samples: Sequence[Sequence[str]]) -> dict[int, Field]:
    """One heading, "Nimi", stands over both."""
    if table.kinds & NAME_FIELDS - {Field.TABLE_NAME} != {Field.NAME}:
        return {}
    first = table.meanings.index(Field.NAME)
    second = first + 1
    if second == len(table.columns) or table.columns[second].heading not in ("", table.columns[first].heading):
        return {}
    pairs = [row.cells[first : second + 1] for row in table.rows[:_SAMPLE]]
    halves = sum(all(pair) and " " not in pair[0] and not re.search(r"[\d@]", pair[1]) for pair in pairs)
    reversed_halves = sum(all(pair) and " " not in pair[1] and likeness_to_given_name(pair[1]) < 0 for pair in pairs)
    return given_and_family(first, second, samples) if 2 * max(halves, reversed_halves) > len(pairs) else {}


def birthday_in_parts(table: Table[Field], samples: Sequence[Sequence[str]], latest_year: int) -> dict[int, Field]:
    """Under headings of their own, under one that stands over all three, or under a bare day, month and year."""

    def is_named(index: int, words: str) -> bool:
        return bool(re.fullmatch(words, plain(table.columns[index].heading)))

    def may_be_part(index: int) -> bool:
        column = table.columns[index]
        is_bare = not column.meaning and not column.above and is_named(index, f"|{_DAY}|{_MONTH}|{_YEAR}")
        return column.meaning in _BIRTH or is_bare

    def holds_days(index: int) -> bool:
        if table.columns[index].meaning == Field.BIRTH_DAY:
            return True
        is_year = is_named(index, ".*(?:vuosi|year|ar)")
        return not is_year and _most_are([bool(day_number(cell)) for cell in samples[index]])

    def holds_months(index: int) -> bool:
        is_said = table.columns[index].meaning == Field.BIRTH_MONTH
        return is_said or _most_are([bool(month_number(cell)) for cell in samples[index]])

    def holds_births(index: int) -> bool:
        if table.columns[index].meaning == Field.BORN:
            return not holds_days(index)
        return _most_are([bool(_A_YEAR.fullmatch(cell)) and int(cell) <= latest_year for cell in samples[index]])

    parts = [index for index in range(len(samples)) if may_be_part(index)]
    year = next(filter(holds_births, parts), None)
    if year is None and not any(table.columns[index].meaning for index in parts):
        return {}
    others = [index for index in parts if index != year]
    months = list(filter(holds_months, others))
    if year is None or not others or year > others[0]:  # day, month, year; or else year, month, day
        months.reverse()
    months.sort(key=lambda index: table.columns[index].meaning != Field.BIRTH_MONTH and not is_named(index, _MONTH))
    days = (index for index in others if months and index != months[0] and holds_days(index))
    day = next((index for index in days if table.columns[index].meaning or abs(index - months[0]) == 1), None)
    if day is None:
        return {}
    return {day: Field.BIRTH_DAY, months[0]: Field.BIRTH_MONTH} | ({} if year is None else {year: Field.BORN})


def _most_are(answers: Sequence[bool]) -> bool:
    return 3 * sum(answers) > 2 * len(answers)
