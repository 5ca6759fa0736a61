"""A member list from a file or from pasted rows: its columns for the leader to check, and then its people."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice

from django.utils.translation import gettext as _

from clubs.files.carrying import pack, spoilt, unpack
from clubs.files.dates import order_of
from clubs.files.decoding import as_text, check_size
from clubs.files.errors import TooManyRowsError, UnreadableFileError
from clubs.files.headings import DEEPEST_HEADER, notice_of_other_sheets
from clubs.files.sheets import Row, is_workbook, read_sheets
from clubs.lists.cards import from_cards, is_vcard
from clubs.lists.fields import DATE_FIELDS, Field
from clubs.lists.grid import Grid, from_sheets
from clubs.lists.headings import is_mobile, tells_kind_of_phone
from clubs.lists.person import Person
from clubs.lists.rows import RowReader
from clubs.lists.whole_names import is_surname_first

__all__ = ["MOST_PEOPLE", "Column", "Field", "MemberList", "Problem", "Reading", "open_list"]

MOST_PEOPLE = 20_000
_SAMPLES = 3
_LONGEST_SAMPLE = 60


@dataclass(frozen=True)
class Column:
    heading: str  # blank if the list has none
    samples: tuple[str, ...]
    field: Field | None


@dataclass(frozen=True)
class Problem:
    row: int | None  # None for the whole list
    message: str
    is_card: bool = False

    def __str__(self) -> str:
        if self.row is None:
            return self.message
        place = _("Card %(row)s: %(message)s") if self.is_card else _("Row %(row)s: %(message)s")
        return place % {"row": self.row, "message": self.message}


@dataclass(frozen=True)
class Reading:
    people: list[tuple[int, Person]]  # each with its row or card number
    problems: list[Problem]


class MemberList:
    def __init__(self, grid: Grid, today: date) -> None:
        self._grid, self._today = grid, today
        self.columns = [] if grid.are_cards else [self._column(index) for index in range(len(grid.fields))]
        self.surname_first = self._guess_surname_first(grid.fields)

    def read(self, fields: Sequence[Field | None] | None = None, surname_first: bool | None = None) -> Reading:
        """`fields` has one for each of `columns`. What is not given is guessed."""
        grid = self._grid
        if fields is None or grid.are_cards:
            fields = grid.fields
        chosen = [Field(field) if field else None for field, _guess in zip(fields, grid.fields, strict=True)]
        if surname_first is None or grid.are_cards:
            surname_first = self._guess_surname_first(chosen)
        orders = {field: order_of(self._values(chosen, field)) for field in DATE_FIELDS}
        reader = RowReader(self._today, orders, surname_first=surname_first)
        people, problems = [], self._notices()
        for number, cells in self._labelled(chosen):
            person, messages = reader.read(cells)
            problems += [Problem(number, message, grid.are_cards) for message in messages]
            if person:
                people.append((number, person))
        return Reading(people, sorted(problems, key=lambda problem: problem.row or 0))

    def packed(self) -> str:
        return pack(vars(self._grid))

    @classmethod
    def unpacked(cls, text: str, today: date) -> "MemberList":
        carried = unpack(text)
        try:
            rows = [Row(number, tuple(cells)) for number, cells in carried.pop("rows")]
            fields = [Field(field) if field else None for field in carried.pop("fields")]
            return cls(Grid(rows=rows, fields=fields, **carried), today)
        except (AttributeError, KeyError, TypeError, ValueError):  # packed by some other page or version
            raise spoilt() from None

    def _column(self, index: int) -> Column:
        values = (row.cells[index][:_LONGEST_SAMPLE] for row in self._grid.rows if row.cells[index])
        return Column(self._grid.headings[index], tuple(islice(values, _SAMPLES)), self._grid.fields[index])

    def _values(self, fields: Sequence[Field | None], field: Field) -> list[str]:
        indexes = [index for index, own in enumerate(fields) if own == field]
        return [row.cells[index] for index in indexes for row in self._grid.rows if row.cells[index]]

    def _guess_surname_first(self, fields: Sequence[Field | None]) -> bool:
        if self._grid.are_cards or Field.NAME not in fields:
            return False
        return is_surname_first(self._grid.headings[fields.index(Field.NAME)], self._values(fields, Field.NAME))

    def _labelled(self, fields: list[Field | None]) -> Iterator[tuple[int, list[tuple[Field, str]]]]:
        """Each row's filled cells, with a mobile phone before the others and no fax."""
        headings = self._grid.headings
        chosen = [(index, field) for index, field in enumerate(fields) if field]
        chosen.sort(key=lambda each: not is_mobile(headings[each[0]]))
        kinds = {index + 1: index for index, heading in enumerate(headings) if tells_kind_of_phone(heading)}
        for number, cells in self._grid.rows:
            own = chosen
            if labels := {index: cells[label] for index, label in kinds.items()}:
                own = [each for each in chosen if "fax" not in labels.get(each[0], "").lower()]
                own.sort(key=lambda each: not is_mobile(labels.get(each[0], "")))
            yield number, [(field, cells[index]) for index, field in own if cells[index]]

    def _notices(self) -> list[Problem]:
        grid = self._grid
        column = _("The column of identity numbers was left out unread. A club does not need them.")
        censored = _("An identity number was left out.")
        damaged = _("The card is damaged or cut short. Check this person’s details.")
        return [
            *([Problem(None, notice_of_other_sheets(grid.other_sheets))] if grid.other_sheets else []),
            *([Problem(None, column)] if grid.lost_a_column else []),
            *(Problem(number, censored, grid.are_cards) for number in grid.censored),
            *(Problem(number, damaged, grid.are_cards) for number in grid.damaged),
        ]


def open_list(source: bytes | str, today: date) -> MemberList:
    check_size(source)
    if not is_workbook(source):
        source = as_text(source)
    try:
        if isinstance(source, str) and is_vcard(source):
            grid = from_cards(source, MOST_PEOPLE)
        else:
            grid = from_sheets(read_sheets(source, most_rows=MOST_PEOPLE + 2 * DEEPEST_HEADER), today)
    except TooManyRowsError:
        raise _too_many() from None
    if len(grid.rows) > MOST_PEOPLE:
        raise _too_many()
    if not grid.rows:
        raise UnreadableFileError(_("There is nobody in the list. Check that you chose the right file."))
    return MemberList(grid, today)


def _too_many() -> UnreadableFileError:
    return UnreadableFileError(_("The list has more than 20,000 people. Split it into smaller files."))
