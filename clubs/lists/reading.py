"""A member list from a file or from pasted rows: its table for the leader to check, and then its people."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from django.utils.translation import gettext as _

from clubs.files.carrying import pack, spoilt, unpack
from clubs.files.decoding import as_text, check_size
from clubs.files.errors import TooManyRowsError, UnreadableFileError
from clubs.files.sheets import read_sheets
from clubs.files.tables.header import DEEPEST_HEADER
from clubs.files.tables.table import Place, Table
from clubs.files.workbooks.opening import is_workbook
from clubs.lists import repeats
from clubs.lists.cards import from_cards, is_vcard
from clubs.lists.fields import NAME_FIELDS, Field
from clubs.lists.headings import is_mobile, tells_kind_of_phone
from clubs.lists.identity_numbers import censored
from clubs.lists.life_dates import DateReader
from clubs.lists.person import Person
from clubs.lists.problems import Problem
from clubs.lists.recipients import from_recipients
from clubs.lists.row_names import NameOrder, without_remarks
from clubs.lists.rows import RowReader
from clubs.lists.sheet_lists import from_sheets
from clubs.lists.whole_names import is_surname_first

MOST_PEOPLE = 20_000
_LONGEST_NAME = 200

Cells = list[tuple[Field, str]]


class Origin(StrEnum):
    SHEETS = "sheets"
    CARDS = "cards"
    RECIPIENTS = "recipients"


@dataclass(frozen=True)
class Reading:
    people: list[tuple[Place, Person]]  # each with its row or card
    problems: list[Problem]


@dataclass(frozen=True)
class MemberList:
    origin: Origin
    table: Table[Field]  # with what its columns probably hold
    problems: list[Problem]  # that were found on opening it
    today: date

    def read(self, table: Table[Field], *, surname_first: bool) -> Reading:
        """`table` is this list's own, as the leader has mended it."""
        order = NameOrder(surname_first, is_shared=self.origin == Origin.SHEETS)
        reader = RowReader(DateReader(table, self.today), order)
        people, problems = [], [*self.problems]
        for place, cells in _by_person(table):
            person, messages = reader.read(cells)
            problems += [Problem(place, message, self.origin == Origin.CARDS) for message in messages]
            if person:
                people.append((place, person))
        people, repeated = repeats.joined(people)
        return Reading(people, sorted(problems + repeated))

    def packed(self) -> str:
        problems = [(problem.row, problem.message, problem.is_card) for problem in self.problems]
        return pack([self.origin, self.table.as_json(), problems])

    @classmethod
    def unpacked(cls, text: str, today: date) -> "MemberList":
        try:
            origin, table, problems = unpack(text)
            found = [Problem(place and Place(*place), *rest) for place, *rest in problems]
            return cls(Origin(origin), Table.from_json(table, Field), found, today)
        except (KeyError, TypeError, ValueError):  # packed by some other page or version
            raise spoilt() from None


def open_list(source: bytes | str, today: date) -> MemberList:
    check_size(source)
    try:
        origin, table, problems = _opened(source if is_workbook(source) else as_text(source), today)
    except TooManyRowsError:
        raise UnreadableFileError(_("The list has more than 20,000 people. Split it into smaller files.")) from None
    if not (table.rows or problems):
        raise UnreadableFileError(_("There is nobody in the list. Check that you chose the right file."))
    return MemberList(origin, table, problems, today)


def guess_surname_first(table: Table[Field]) -> bool:
    """By the whole names, or by those that were typed where only a part was meant."""
    if Field.NAME in table.kinds and (names := table.values(index := table.meanings.index(Field.NAME))):
        bare = (without_remarks(name[:_LONGEST_NAME])[0] for name in names)
        return is_surname_first(str(table.columns[index]), bare)
    given = table.values(table.meanings.index(Field.GIVEN_NAME)) if Field.GIVEN_NAME in table.kinds else []
    return is_surname_first("", given)


def _opened(source: bytes | str, today: date) -> tuple[Origin, Table[Field], list[Problem]]:
    if isinstance(source, str) and is_vcard(source):
        return Origin.CARDS, *from_cards(source, MOST_PEOPLE)
    if isinstance(source, str) and (recipients := from_recipients(source, MOST_PEOPLE)):
        return Origin.RECIPIENTS, *censored(recipients)
    sheets = read_sheets(source, most_rows=MOST_PEOPLE + 2 * DEEPEST_HEADER)
    return Origin.SHEETS, *from_sheets(sheets, today, MOST_PEOPLE)


def _by_person(table: Table[Field]) -> list[tuple[Place, Cells]]:
    """Where a name is merged down, its rows are one person's."""
    people: list[tuple[Place, Cells]] = []
    last_name: Cells = []
    for row, cells in zip(table.rows, _labelled(table), strict=True):
        name = [cell for cell in cells if cell[0] in NAME_FIELDS]
        if row.merged == "down" and name and name == last_name:
            people[-1][1].extend(cell for cell in cells if cell not in name)
        else:
            people.append((row.place, cells))
        last_name = name
    return [(place, list(dict.fromkeys(cells))) for place, cells in people]


def _labelled(table: Table[Field]) -> Iterator[Cells]:
    """Each row's filled cells, with a mobile phone before the others and no fax."""
    chosen = [(index, field) for index, field in enumerate(table.meanings) if field]
    chosen.sort(key=lambda each: not is_mobile(str(table.columns[each[0]])))
    kinds = {index + 1: index for index, column in enumerate(table.columns) if tells_kind_of_phone(column.heading)}
    for row in table.rows:
        ordered = chosen
        if labels := {index: row.cells[label] for index, label in kinds.items()}:
            ordered = [each for each in chosen if "fax" not in labels.get(each[0], "").lower()]
            ordered.sort(key=lambda each: not is_mobile(labels.get(each[0], "")))
        yield [(field, row.cells[index]) for index, field in ordered if row.cells[index]]
