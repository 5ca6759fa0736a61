"""Rows of sums, rules and remarks.

Nimi       Pisteet
--------   -------
Aino       12          →   Aino   12
Yhteensä   12
"""

import re
from dataclasses import replace

from clubs.files.tables.table import K, LeftOut, Reason, Table, TableRow
from clubs.files.tables.vocabulary import Vocabulary

_RULE = re.compile(r"[-–—=_ ]+")
_SUM = re.compile(
    r"[\W\d]*+(?:(?:[^\W\d]++[- ]){0,2}(?:yhteensä|yht|(?:sub)?totals?|totalt|sammanlagt)"
    r"|(?:väli|loppu|kokonais|del)?summa|sum|in all)[\W\d]*",
    re.IGNORECASE,
)


def undo(table: Table[K], vocabulary: Vocabulary[K]) -> list[Table[K]]:
    def reason_to_leave(row: TableRow) -> Reason | None:
        text = row.text
        if _SUM.fullmatch(text):
            return Reason.SUM
        return Reason.FOOTER if _RULE.fullmatch(text) or vocabulary.is_footer(table, row) else None

    judged = [(row, reason_to_leave(row)) for row in table.rows]
    left_out = [*table.left_out, *(LeftOut(row, reason) for row, reason in judged if reason)]
    return [replace(table, rows=[row for row, reason in judged if not reason], left_out=left_out)]
