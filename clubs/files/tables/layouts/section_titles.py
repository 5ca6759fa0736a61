"""Titles between the rows.

Nimi       Puhelin
Hallitus
Aino       040 …     →   Aino   040 …   in the section "Hallitus"
"""

from dataclasses import replace

from clubs.files.tables.table import K, LeftOut, Reason, Table, TableRow
from clubs.files.tables.vocabulary import LoneCell, Vocabulary

_NEIGHBOURS = 30
_LONGEST = 200


def undo(table: Table[K], vocabulary: Vocabulary[K]) -> list[Table[K]]:
    is_lone = [len(row.cells) - row.cells.count("") == 1 for row in table.rows]
    fuller = [row for row, lone in zip(table.rows, is_lone, strict=True) if not lone]
    sample, kinds = fuller[:_NEIGHBOURS] if 2 * len(fuller) >= len(table.rows) else [], table.kinds

    def lone_cell(at: int, row: TableRow) -> LoneCell[K]:
        index = row.cells.index(row.text)
        follows_a_gap = not at or table.rows[at - 1].place.number + 1 < row.place.number
        opens_a_group = follows_a_gap and is_lone[at + 1 : at + 2] == [False]
        follows_a_blank = bool(at) and opens_a_group and table.rows[at + 1].place.number == row.place.number + 1
        neighbours = [neighbour.cells[index] for neighbour in sample]
        meaning = table.columns[index].meaning
        return LoneCell(row.text, meaning, kinds, row.merged == "across", opens_a_group, follows_a_blank, neighbours)

    rows, left_out, section = [], [*table.left_out], ""
    for at, row in enumerate(table.rows):
        if is_lone[at] and vocabulary.is_section(lone_cell(at, row)):
            left_out.append(LeftOut(row._replace(section=section), Reason.SECTION))
            section = row.text[:_LONGEST]
        else:
            rows.append(row._replace(section=section) if section else row)
    return [replace(table, rows=rows, left_out=left_out)]
