"""The name of the person on one row, from whichever columns hold it."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from clubs import names
from clubs.lists.fields import Field
from clubs.lists.leaving_marks import DAGGER
from clubs.lists.whole_names import leaning, likeness_to_given_name, split_whole_name

_FORMER = r"(?:o\. ?s\.?|os\.|o/s|omaa sukua|ent\.|entinen|n[ée]e\b|född\b)"
_FORMER_NAME = re.compile(
    rf",? ?\(((?:{_FORMER}|os |s\.|f\.)[^()]*)\)|,? ((?:{_FORMER}) ?(?:(?:af|von|van|de) )?[^\s,()]+)", re.IGNORECASE
)
_REMARK = re.compile(r" ?\(([^()]+)\)")
_CLEAR_LEANING = 2


class Name(NamedTuple):
    given: str
    family: str
    at_table: str
    remarks: list[str]  # that were written within it, such as "o.s. Näyte"
    seems_reversed: bool


class NameOrder(NamedTuple):
    surname_first: bool
    is_shared: bool = True  # as in a column; a phone's contacts and an e-mail's recipients were typed one by one

    def split(self, name: str) -> tuple[str, str]:
        lean = 0 if self.is_shared else leaning(name)
        return split_whole_name(name, surname_first=lean > 0 if abs(lean) >= _CLEAR_LEANING else self.surname_first)

    def is_against(self, name: str) -> bool:
        lean = leaning(name) if self.is_shared and "," not in name else 0
        return (-lean if self.surname_first else lean) >= _CLEAR_LEANING


def read_name(cells: Mapping[Field, Sequence[str]], order: NameOrder, *, is_our_own: bool) -> Name:
    """A name in one of our own exports is exactly what the register had."""
    remarks: list[str] = []
    parts = []
    written = [field for field in (Field.GIVEN_NAME, Field.FAMILY_NAME, Field.NAME) if any(cells.get(field, ()))]
    for field in (Field.GIVEN_NAME, Field.FAMILY_NAME, Field.NAME, Field.TABLE_NAME):
        text = names.tidy(" ".join(dict.fromkeys(cells[field])).replace(DAGGER, "")) if field in cells else ""
        if text and not is_our_own:
            text, found = without_remarks(text, is_whole=field == Field.NAME or written == [field])
            remarks += found
        parts.append(text)
    given, family, whole, at_table = parts
    seems_reversed = not (given or family) and order.is_against(whole)
    if whole and not given and not family:
        given, family = order.split(whole)
    elif whole and not (given and family) and whole != (given or family):
        # "Nimi" beside "Sukunimi" has the rest of the name, or all of it.
        rest = f" {whole.replace(',', '')} ".replace(f" {given or family} ", " ", 1).strip()
        given, family = given or rest, family or rest
    elif not is_our_own and _is_whole_name(given, family):
        given, family = order._replace(is_shared=False).split(given or family)
    return Name(given if given or family else at_table, family, at_table, list(dict.fromkeys(remarks)), seems_reversed)


def without_remarks(name: str, *, is_whole: bool = True) -> tuple[str, list[str]]:
    """Any other words in brackets stay where they may be all that tells "Maija (nuorempi)" from Maija."""
    remarks = [bracketed or bare for bracketed, bare in _FORMER_NAME.findall(name)]
    name = _FORMER_NAME.sub("", name) if remarks else name
    if is_whole and "(" in name and " " in (rest := _REMARK.sub("", name).strip()):
        return rest, remarks + _REMARK.findall(name)
    return name.strip(), remarks


def _is_whole_name(given: str, family: str) -> bool:
    """Typed in the field for one of its parts, unlike "Anna Liisa" and "von Testi"."""
    words = (given or family).replace(",", " ").split()
    if (given and family) or len(words) < 2 or "(" in given + family:
        return False
    are_given_names = all(likeness_to_given_name(word) > 0 for word in words)
    return not are_given_names and words[0].lower() not in names.PARTICLES
