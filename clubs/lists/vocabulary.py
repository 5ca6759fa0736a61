"""How the header, the titles and the footers of a member list differ from its people."""

import re
from collections.abc import Sequence
from dataclasses import replace

from clubs.files.sheets import Row
from clubs.files.tables.table import Table, TableRow
from clubs.files.tables.vocabulary import LoneCell, Vocabulary
from clubs.lists.fields import NAME_FIELDS, Field
from clubs.lists.guessing import is_contact
from clubs.lists.headings import recognise
from clubs.lists.statuses import status_of_group
from clubs.lists.whole_names import likeness_to_given_name
from clubs.names import PARTICLES

_SURELY_HEADINGS = NAME_FIELDS | {Field.PHONE, Field.EMAIL, Field.BORN, Field.ADDRESS, Field.STREET}
_NEVER_A_COUNT = _SURELY_HEADINGS - {Field.BORN}
_FOOTER = re.compile(
    r"(?:(?:kaikki |grand )?(?:yhteensä|yht|totals?)|jäseniä|jäsenmäärä|lukumäärä|päivitetty|tulostettu|updated"
    r"|printed|totalt|sammanlagt|uppdaterad)(?![-\w])|\d+ (?:jäsentä|henkilöä|hlöä?|kpl|members|people|medlemmar)\b",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"(?:jäsenet|lista|luettelo|rekisteri|yhteystiedot|hallitus|(?:johto|toimi)kunta|henkilöt|pelaajat|ryhmä|kerho"
    r"|porukka|joukkue|jaosto|osasto|pöytä|l[aä]iset|ijat|ajat|members|medlemmar|spelare|styrelsen?|grupp(?:en)?"
    r"|\b(?:muut|uudet|naiset|miehet|övriga|nya|others|this year|newcomers|players"
    r"|board|committee|group|member list|\w+(?:tai|viikko)n?))\b"
    r"|:$|^\w(?: ?[-–] ?\w)?$",  # or a letter of the alphabet
    re.IGNORECASE,
)


def _is_enough(known: set[Field]) -> bool:
    """A lone "Eronnut" or "Maa" may be somebody's value, not a heading."""
    return len(known) > 1 or bool(known & _SURELY_HEADINGS)


def _is_same_layout(one: set[Field], other: set[Field]) -> bool:
    """Both name people, and the fuller has at least half of what the other has."""
    if one == other:
        return True
    details = [kinds - NAME_FIELDS for kinds in (one, other)]
    shared = len(details[0] & details[1])
    return bool(one & NAME_FIELDS and other & NAME_FIELDS and shared) and 2 * shared >= min(map(len, details))


def _is_section(cell: LoneCell[Field]) -> bool:
    """Someone may be listed by name alone, so a title must be unlike the names around it."""
    text, words = cell.text, re.findall(r"[^\W\d]+(?:-\w+)?", cell.text[:200])
    likeness = [likeness_to_given_name(word) for word in words]
    if not words or "@" in text:
        return cell.is_merged
    if cell.kinds & NAME_FIELDS and cell.meaning not in NAME_FIELDS:
        return cell.is_merged or cell.meaning in (None, Field.NUMBER) or bool(_TITLE.search(text))
    if max(likeness) > 0:
        return False
    if _TITLE.search(text) or status_of_group(text):
        return True
    names = [name for name in cell.neighbours if name]
    if not names or (min(likeness) < 0 and not cell.opens_a_group):
        return cell.is_merged and not min(likeness)
    lacks_a_part = {Field.GIVEN_NAME, Field.FAMILY_NAME} <= cell.kinds
    is_odd = any(look(text) and 2 * sum(map(look, names)) < len(names) for look in _ODDITIES)
    return cell.is_merged or lacks_a_part or is_odd or (cell.follows_a_blank and likeness[-1] == 0)


def _is_one_word(text: str) -> bool:
    return " " not in text


def _has_a_common_noun(text: str) -> bool:
    return any(word[0].isdigit() or (word.islower() and word not in PARTICLES) for word in text.split())


_ODDITIES = (_is_one_word, _has_a_common_noun, str.isupper)


def _is_footer(table: Table[Field], row: TableRow) -> bool:
    names = (
        cell for cell, column in zip(row.cells, table.columns, strict=True) if cell and column.meaning in NAME_FIELDS
    )
    return (bool(_FOOTER.match(next(names, row.text))) and "@" not in row.text) or _is_a_count(table, row)


def _is_a_count(table: Table[Field], row: TableRow) -> bool:
    """As in "Naisia 12": one word that is like no name, and a small number where others have words or a phone."""
    filled = [(cell, column.meaning) for cell, column in zip(row.cells, table.columns, strict=True) if cell]
    if len(filled) != 2:
        return False
    (label, _meaning), (count, under) = filled
    is_a_word = label.rstrip(":").isalpha() and not likeness_to_given_name(label)
    return is_a_word and bool(re.fullmatch(r"[1-9]\d{0,2}", count)) and under in _NEVER_A_COUNT


def _has_unknown_header(rows: Sequence[Row]) -> bool:
    """Words where the rest have phones and e-mail addresses are headings, in some other language."""
    first, others = rows[0].cells, [row.cells for row in rows[1:21]]
    contacts = [
        heading
        for index, heading in enumerate(first)
        if 2 * sum(is_contact(cells[index]) for cells in others if index < len(cells)) > len(others)
    ]
    are_words = all(len(cell) > 2 and not cell.lower().startswith(("ei ", "no ", "n/a")) for cell in contacts)
    is_full = all(first) and all(len(cells) <= len(first) for cells in others)
    return bool(contacts) and are_words and is_full and not re.search(r"[\d@]", "".join(first))


VOCABULARY = Vocabulary(
    Field, recognise, _is_enough, NAME_FIELDS, _is_same_layout, _is_section, _is_footer, _has_unknown_header
)
WITHOUT_HEADINGS = replace(VOCABULARY, recognise=lambda heading: None)
