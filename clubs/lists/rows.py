"""One row as a person. What cannot be understood is reported, and the rest is kept."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar
from uuid import UUID

from django.utils.translation import gettext as _

from clubs.files.dates import PartialDate
from clubs.lists.addresses import read_email, read_postcode, split_address, split_emails, split_postcode_and_town
from clubs.lists.fields import NAME_FIELDS, Field
from clubs.lists.leaving_marks import DAGGER, read_mark
from clubs.lists.life_dates import DateReader, birthday
from clubs.lists.person import LONGEST, MOST_CONTACTS, Person
from clubs.lists.phones import read_phone, split_phones
from clubs.lists.row_names import NameOrder, read_name
from clubs.lists.statuses import read_status

T = TypeVar("T")

_NOTHING = re.compile(
    r"[-–—?. ]*|ei|ei (ole|tiedossa|tietoa|\w+a)|n/a|none|null|unknown|anonymous|anonyymi|saknas|00?|0[./]0[./]0+",
    re.IGNORECASE,
)
_SPREADSHEET_ERROR = re.compile(r"#(N/A|DIV/0!|JAKO/0!|[A-ZÄÖ]{3,8}[!?]|#+)")
_NO_NAME = re.compile(r"[-\d\s.,/]*|[\W_]*")
_EMAIL = re.compile(r"(?<![^\s,;/|])[^\s,;/|@]++@[^\s,;/|]++")
COUPLE = re.compile(r" (ja|and|och|&) ")
_WEIGHTIEST_FIRST = ("deceased", "left", "on-break", "visitor", "guest", "member")
_KINDS_OF_PHONE = re.compile(
    r"puh\w*|p|tel|phone|gsm|matka\w*|kännykkä|mobile|cell|koti\w*|home|työ\w*|work|lanka\w*|e|tai|ja|or|and"
)


class RowReader:
    def __init__(self, dates: DateReader, order: NameOrder) -> None:
        self._dates, self._order = dates, order
        self._cells: dict[Field, list[str]] = {}
        self._problems: list[str] = []

    def read(self, cells: Iterable[tuple[Field, str]]) -> tuple[Person | None, list[str]]:
        self._cells, self._problems = {}, []
        for field, cell in cells:
            if _SPREADSHEET_ERROR.fullmatch(cell):
                self._report(field, _("The spreadsheet shows the error %(text)s here.") % {"text": cell[:20]})
                continue
            if "\ufffd" in cell:
                self._report(field, _("Some letters were lost when the file was saved. Check the spelling."))
            for own_field, part in _parted(field, cell):
                self._cells.setdefault(own_field, []).append(part)
        name = read_name(self._cells, self._order, is_our_own=self._is_our_own)
        if _NO_NAME.fullmatch(name.given + name.family):
            return None, [_("There is no name, so this one was left out.")]
        if COUPLE.search(f"{name.given} {name.family}"):
            self._report(Field.NAME, _("This may be two people. Give each a row of their own."))
        if name.seems_reversed:
            message = _("“%(text)s” was read as the family name. Is the name the other way round?")
            self._report(Field.NAME, message % {"text": name.family[:60]})
        for remark in name.remarks:
            self._report(Field.NAME, _("“%(text)s” was moved to the notes.") % {"text": remark[:60]})
        texts = {Field.GIVEN_NAME: name.given, Field.FAMILY_NAME: name.family, Field.TABLE_NAME: name.at_table}
        texts |= self._address()
        texts |= {field: self._line(field) for field in (Field.MUNICIPALITY, Field.NUMBER, Field.NEXT_OF_KIN)}
        texts[Field.NOTES] = "\n".join([*name.remarks, *self._cells.get(Field.NOTES, ())])
        values: dict[str, Any] = {field.value: self._fitted(field, text) for field, text in texts.items() if text}
        born, joined = self._born(), self._date(Field.JOINED, self._filled(Field.JOINED))
        status, left = self._standing(joined)
        person = Person(
            phones=self._contacts(Field.PHONE, split_phones, self._phone),
            emails=self._contacts(Field.EMAIL, split_emails, read_email),
            born=born,
            joined=joined,
            left=left,
            status=status,
            public_id=next(iter(self._each(Field.PUBLIC_ID, self._filled(Field.PUBLIC_ID), _read_id)), None),
            **values,
        )
        return person, self._problems

    @property
    def _is_our_own(self) -> bool:
        return Field.PUBLIC_ID in self._cells

    def _born(self) -> PartialDate | None:
        day, month = ("".join(self._filled(field)[:1]) for field in (Field.BIRTH_DAY, Field.BIRTH_MONTH))
        return self._date(Field.BORN, self._filled(Field.BORN) + ([birthday(day, month)] if day or month else []))

    def _standing(self, joined: PartialDate | None) -> tuple[str, PartialDate | None]:
        """The status and the day of leaving. A death or a leaving outweighs a kind of membership."""
        said, days = self._each(Field.STATUS, self._filled(Field.STATUS), read_status), []
        for field, status in ((Field.LEFT, "left"), (Field.DIED, "deceased")):
            marks = [read_mark(cell, status) for cell in self._filled(field)]
            said += [marked for marked, _text in marks if marked]
            days.append(self._date(field, [text for _own, text in marks if text]))
        if not said and any(DAGGER in cell for field in NAME_FIELDS for cell in self._cells.get(field, ())):
            said.append("deceased")
        left = days[0] or days[1]
        has_gone = left and (joined or PartialDate()).isoformat() <= left.isoformat() <= self._dates.today.isoformat()
        if said and has_gone and not self._is_our_own:
            said.append("left")
        return min(said, key=_WEIGHTIEST_FIRST.index, default=""), left

    def _address(self) -> dict[Field, str]:
        fields = (Field.STREET, Field.POSTCODE, Field.CITY, Field.COUNTRY)
        sources = [[self._line(field) for field in fields]]
        if (beside := split_postcode_and_town(sources[0][1])).postcode:  # "00100 Helsinki" as the postcode
            sources[0][1] = beside.postcode
            sources.append(list(beside))
        beside = split_postcode_and_town(sources[0][2])
        if beside.postcode and beside.city and not self._is_our_own:  # or as the town
            sources[0][2] = beside.city
            sources.append(list(beside))
        sources.append(list(split_postcode_and_town(self._line(Field.POSTCODE_AND_CITY))))
        sources.append(list(split_address(self._line(Field.ADDRESS))))
        street, postcode, city, country = (next(filter(None, parts), "") for parts in zip(*sources, strict=True))
        written = [] if _NOTHING.fullmatch(postcode) else [postcode]
        postcode = "".join(self._each(Field.POSTCODE, written, lambda text: read_postcode(text, country)))
        return dict(zip(fields, (street, postcode, city, country), strict=True))

    def _date(self, field: Field, texts: list[str]) -> PartialDate | None:
        found, problems = self._dates.read(field, texts, is_our_own=self._is_our_own)
        for problem in problems:
            self._report(field, problem)
        return found

    def _phone(self, text: str) -> str:
        phone = read_phone(text)
        if not all(map(_KINDS_OF_PHONE.fullmatch, re.findall(r"[^\W\d]+", text.lower()))):  # "(tytär)"
            self._report(
                Field.PHONE, _("Only the number of “%(text)s” was kept. Is it their own?") % {"text": text[:60]}
            )
        return phone

    def _contacts(self, field: Field, split: Callable[[str], list[str]], read: Callable[[str], str]) -> tuple[str, ...]:
        written = [part for cell in self._filled(field) for part in split(cell)]
        if len(written) > MOST_CONTACTS:
            self._report(field, _("Only the first %(most)s were kept.") % {"most": MOST_CONTACTS})
        return tuple(dict.fromkeys(self._each(field, written[:MOST_CONTACTS], read)))

    def _each(self, field: Field, texts: list[str], read: Callable[[str], T]) -> list[T]:
        values = []
        for text in texts:
            try:
                values.append(read(text))
            except ValueError as error:
                self._report(field, str(error))
        return values

    def _filled(self, field: Field) -> list[str]:
        return [cell for cell in self._cells.get(field, ()) if not _NOTHING.fullmatch(cell)]

    def _line(self, field: Field) -> str:
        cells = self._cells.get(field)
        if not cells:
            return ""
        text = (
            "\n".join(dict.fromkeys(cells)) if field in (Field.STREET, Field.ADDRESS, Field.NEXT_OF_KIN) else cells[0]
        )
        lines = text.split(" ::: ")[0].split("\n")  # Google joins a person's addresses with colons
        return ", ".join(" ".join(line.split()) for line in lines if line.strip())

    def _fitted(self, field: Field, text: str) -> str:
        most = LONGEST[field]
        if len(text) > most:
            self._report(field, _("Only the first %(most)s characters were kept.") % {"most": most})
        return text[:most].rstrip()

    def _report(self, field: Field, message: str) -> None:
        self._problems.append(f"{field.label} – {message}")


def _parted(field: Field, cell: str) -> list[tuple[Field, str]]:
    """A cell of contacts may have an e-mail address beside the phone."""
    if field != Field.PHONE or "@" not in cell:
        return [(field, cell)]
    phones = _EMAIL.sub(";", cell).strip(";,/| \n")
    return [*((Field.EMAIL, email) for email in _EMAIL.findall(cell)), *([(field, phones)] if phones else [])]


def _read_id(text: str) -> UUID:
    try:
        return UUID(text)
    except ValueError:
        raise ValueError(_("“%(text)s” was not written by Korttikerho.") % {"text": text[:40]}) from None
