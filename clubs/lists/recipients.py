"""The recipients of an e-mail, pasted as a member list.

To: Aino Näyte <aino@example.org>; "Koe, Eino" <eino@example.org>, helmi@example.org
"""

import re

from clubs.files.cells import tidy
from clubs.files.errors import TooManyRowsError
from clubs.files.tables.table import Column, LeftOut, Place, Reason, Table, TableRow
from clubs.lists.fields import Field
from clubs.lists.identity_numbers import masked

_ADDRESS = r"""[^\s<>()\[\]@,;:"]{1,64}+@[^\s<>()\[\]@,;:"']{1,255}+"""
_NAME = r'"[^"\n\t]{0,200}+"|[^<>@,;"\n\t]{0,100}?(?:, ?\w[^<>@,;"\n\t]{0,100}?)?'
_RECIPIENT = re.compile(
    rf"(?:(?:{_ADDRESS}'? |({_NAME}) ?)[<(\[](?:mailto:)?({_ADDRESS})(?:<mailto:{_ADDRESS}>)?[>)\]]|'?({_ADDRESS})'?)"
    r"(?: ?[;,.][;,\s]*+| ?\Z|(?<=>)\s+)"
)
_NAME_ALONE = re.compile(r"([^\d<>@;\t]{1,100}+)()()(?:; ?|\Z)")  # Outlook shows some without their address
_ADDRESS_IN_NAME = re.compile(rf" ?\({_ADDRESS}\)(?=[\"']? ?<)")  # Outlook repeats it there
_LABEL = re.compile(r"[^\W\d][\w ]{0,20}: +")  # "To:", "Kopio:", "Aihe:"
_TITLE = re.compile(r"\w+:?|[\w ]+:")
_WRAPPED_NAME = re.compile(r"(?m)(>[;,] [^<>@\n]{1,100}+)\n|\n(?=<)")


def from_recipients(text: str, most: int) -> Table[Field] | None:
    """None for any other text."""
    if not re.search(r"[<(\[]" + f"(?:mailto:)?{_ADDRESS}", text[:5000]):
        return None
    rows: list[TableRow] = []
    left_out = []
    for number, written in enumerate(_WRAPPED_NAME.sub(r"\1 ", tidy(text)).split("\n"), 1):
        if number > 2 * most:
            raise TooManyRowsError(most)
        line = _ADDRESS_IN_NAME.sub("", re.sub(" +", " ", written)).strip()
        at = label.end() if (label := _LABEL.match(line)) else 0
        if line and "@" not in line and (label or (number == 1 and _TITLE.fullmatch(line))):
            left_out.append(LeftOut(TableRow(Place(0, number), masked([line])), Reason.TITLE))
            continue
        is_of_many = len(set(re.findall(f"<({_ADDRESS})>", line))) > 1
        while at < len(line):
            if not (found := _RECIPIENT.match(line, at) or (is_of_many and _NAME_ALONE.match(line, at))):
                return None
            name, address = (found[1] or "").strip("\"' "), found[2] or found[3]
            name = "" if "@" in name else name
            rows.append(TableRow(Place(0, len(rows) + 1, "" if name else address), masked([name, address])))
            if len(rows) > most:
                raise TooManyRowsError(most)
            at = found.end()
    return Table([Column("A", "", Field.NAME), Column("B", "", Field.EMAIL)], rows, left_out, layout="recipients")
