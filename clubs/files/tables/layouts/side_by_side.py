"""Lists side by side, to fit a page.

Nimi   Puhelin      Nimi   Puhelin
Aino   040 …        Eino   040 …     →   two tables
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from django.utils.translation import gettext as _

from clubs.files.tables.columns import has_header, shapes_of
from clubs.files.tables.table import K, Reason, Table
from clubs.files.tables.vocabulary import Vocabulary


def undo(table: Table[K], vocabulary: Vocabulary[K]) -> list[Table[K]]:
    spans = _between_gaps(table, vocabulary) or _by_repeated_headings(table, vocabulary)
    if not spans:
        return [table]
    first, *others = (_part(table, span) for span in spans)
    if vocabulary.names.isdisjoint(table.kinds) and all(map(_begins_with_names, (first, *others))):
        first, *others = (_under_its_title(part, first.columns[0].heading) for part in (first, *others))
    letters = ", ".join(_letters(table, span) for span in spans)
    note = _("Lists side by side were read one after another: columns %(columns)s.") % {"columns": letters}
    untitled = (
        replace(part, left_out=[each for each in part.left_out if each.reason == Reason.SUM]) for part in others
    )
    return [first.noting(note), *untitled]


def _between_gaps(table: Table[K], vocabulary: Vocabulary[K]) -> list[range]:
    def is_used(index: int) -> bool:
        return bool(table.columns[index].heading) or any(row.cells[index] for row in table.rows)

    runs = [list(run) for used, run in groupby(range(len(table.columns)), is_used) if used]
    spans = [range(run[0], run[-1] + 1) for run in runs]
    if len(spans) < 2:
        return []
    first, *others = parts = [table.narrowed(span) for span in spans]
    if has_header(table):
        are_alike = all(part.kinds and vocabulary.is_same_layout(first.kinds, part.kinds) for part in others)
        return spans if are_alike and all(vocabulary.is_enough(part.kinds) for part in parts) else []
    shapes = shapes_of(first)
    has_names = "words" in shapes or shapes.count("word") > 1
    return spans if has_names and all(shapes_of(part) == shapes for part in others) else []


def _by_repeated_headings(table: Table[K], vocabulary: Vocabulary[K]) -> list[range]:
    headings = [column.heading.casefold() for column in table.columns]
    first = next((index for index, meaning in enumerate(table.meanings) if meaning), None)
    starts = [index for index, heading in enumerate(headings) if first is not None and heading == headings[first]]
    if len(starts) < 2:
        return []
    # Such columns as a running number come before the first known one.
    lead = (
        starts[0]
        if starts[0] < starts[1] - starts[0] and not any(table.meanings[starts[1] - starts[0] : starts[1]])
        else 0
    )
    spans = [range(*ends) for ends in pairwise([0, *(start - lead for start in starts[1:]), len(headings)])]
    one, *others = (table.narrowed(span) for span in spans)
    has_names = not vocabulary.names.isdisjoint(one.kinds) or all(map(_begins_with_names, (one, *others)))
    if not has_names or not all(vocabulary.is_same_layout(one.kinds, part.kinds) for part in others):
        return []
    is_one_name_in_parts = (
        len(one.kinds) == 1 and one.kinds <= vocabulary.names and shapes_of(table)[starts[0]] != "words"
    )
    return [] if is_one_name_in_parts or not vocabulary.is_enough(one.kinds) else spans


def _part(table: Table[K], span: Sequence[int]) -> Table[K]:
    """A heading over the whole of a list is its title."""
    part, label = table.narrowed(span), _letters(table, span)
    above = {column.above for column in part.columns if column.heading}
    section = above.pop() if len(above) == 1 else ""
    rows = [row._replace(place=row.place._replace(label=label), section=section) for row in part.rows if any(row.cells)]
    columns = [column._replace(above="") if section else column for column in part.columns]
    return replace(part, rows=rows, columns=columns)


def _begins_with_names(part: Table[K]) -> bool:
    """Under a heading such as "Naiset", which tells whose list it is."""
    return bool(part.columns[0].heading) and not part.columns[0].meaning and shapes_of(part)[0] == "words"


def _under_its_title(part: Table[K], shared_heading: str) -> Table[K]:
    names, *others = part.columns
    rows = [row._replace(section=names.heading) for row in part.rows]
    return replace(part, rows=rows, columns=[names._replace(heading=shared_heading), *others])


def _letters(table: Table[K], span: Sequence[int]) -> str:
    return "–".join(dict.fromkeys(table.columns[index].letter for index in (span[0], span[-1])))
