"""A name in two columns, or with the family name first.

Sukunimi   Nimi              Pelaaja
Näyte      Aino      or      Näyte Aino     →   Aino Näyte
"""

import re

from django.utils.translation import gettext as _

from clubs import names
from clubs.lists.whole_names import is_surname_first, likeness_to_given_name, split_whole_name
from clubs.models import LONGEST_NAME
from games.imports.reading.book import Book
from games.imports.reading.choices import NameOrder
from games.imports.reading.columns import NAMES, Column

_NAMESAKE = re.compile(r" \(\d{1,3}\)$")
_MARK = re.compile(r" ?(?:\((?:vieras|vierailija|uusi|guest|visitor|new|gäst|ny)\)|[*†])$", re.IGNORECASE)


def undo(book: Book) -> None:
    """Leaves the whole name, first name first, under `PLAYER`."""
    _drop_marks(book)
    written = [(entry[Column.PLAYER], entry[Column.GIVEN_NAME], entry[Column.FAMILY_NAME]) for entry in book.entries]
    wholes = [whole for whole, *parts in dict.fromkeys(written) if not any(parts) and "," not in whole]
    heading = next((str(column) for column in book.sheet.columns if column.meaning is Column.PLAYER), "")
    is_guessed = not book.choices.names and not book.is_export and is_surname_first(heading, wholes)
    if is_guessed and any(" " in whole for whole in wholes):
        book.notes.append(_("Names were read with the family name first."))
    spelled = {}
    for whole, given, family in dict.fromkeys(written):
        is_turned = book.choices.names == NameOrder.FAMILY_FIRST or (is_guessed and not _is_given_first(whole))
        bare = _NAMESAKE.sub("", whole)
        parts = parts_of(names.tidy(bare), names.tidy(given), names.tidy(family), is_turned=is_turned)
        name = spelled[whole, given, family] = names.tidy(" ".join(parts)) + whole[len(bare) :]
        book.name_parts.setdefault(name, parts)
    kept = []
    for entry, cells in zip(book.entries, written, strict=True):
        try:
            entry.cells[Column.PLAYER] = checked(spelled[cells])
            kept.append(entry)
        except ValueError as error:
            book.refuse(entry, str(error))
    book.entries = kept


def _drop_marks(book: Book) -> None:
    """A guest is the same person next week. Any other remark may tell namesakes apart, and stays."""
    marked = {}
    for entry in () if book.is_export else book.entries:
        for column in NAMES:
            if _MARK.search(cell := entry[column]):
                marked[cell] = entry.cells[column] = _MARK.sub("", cell)
    book.notes += [
        _("“%(text)s” was read as %(name)s.") % {"text": cell, "name": name} for cell, name in marked.items()
    ]


def checked(name: str) -> str:
    """Raises `ValueError` with a message."""
    if not any(map(str.isalpha, name)) or name.startswith("#"):
        raise ValueError(_("The player’s name is missing."))
    if len(name) > LONGEST_NAME:
        raise ValueError(_("“%(name)s…” is too long for a name.") % {"name": name[:30]})
    return name


def parts_of(whole: str, given: str, family: str, *, is_turned: bool = False) -> tuple[str, str]:
    """Beside one part of the name, a column headed only "Nimi" has the other part or both."""
    if given and family and " " not in whole:
        return given, family
    if not whole:
        return (given, "") if given else (family, "")
    if family:
        return _without(family, whole) or whole, family
    if given:
        return given, _without(given, whole)
    return split_whole_name(whole, surname_first=is_turned)


def _without(part: str, whole: str) -> str:
    return re.sub(rf"^{re.escape(part)}(?:,? |$)| {re.escape(part)}$", "", whole, count=1, flags=re.IGNORECASE)


def _is_given_first(name: str) -> bool:
    """Plainly so, whatever the rest of the list is."""
    words = name.split() or [""]
    return likeness_to_given_name(words[0]) > 0 >= likeness_to_given_name(words[-1])
