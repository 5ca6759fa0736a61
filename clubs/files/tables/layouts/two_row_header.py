"""A header of two rows, with or without merged cells.

Nimi   Osoite               Puhelin
       Katu   Postinumero   Koti   Matka   →   Nimi, Osoite Katu, Osoite Postinumero, Puhelin Koti, Puhelin Matka
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from clubs.files.tables.columns import columns_under
from clubs.files.tables.table import Column, K
from clubs.files.tables.vocabulary import Vocabulary


def joined(upper: Sequence[str], lower: Sequence[str], vocabulary: Vocabulary[K]) -> list[Column[K]] | None:
    """None if the upper row is a title, or the lower one is the first of the list."""
    if _is_title(upper, lower):
        return None
    groups, alone = columns_under(_over_each(upper, lower), vocabulary), columns_under(lower, vocabulary)
    pairs = list(zip(groups, alone, strict=True))
    columns = [_joined(group, under, vocabulary) for group, under in pairs]
    if vocabulary.are_one_header([group.heading for group in groups], lower):
        return columns
    # Merged down, or in two languages.
    if any(under.meaning and under.meaning == group.meaning for group, under in pairs):
        return columns if _are_headings(pairs, vocabulary) or _is_merged_down(upper, lower) else None
    headings = [under.heading for under in alone if under.meaning]
    tells_repeats_apart = len(set(headings)) < len(headings) and len(set(upper) - {""}) > 1
    changes_a_meaning = any(
        column.meaning != under.meaning or (group.meaning and not under.meaning)
        for column, (group, under) in zip(columns, pairs, strict=True)
    )
    return columns if (tells_repeats_apart or changes_a_meaning) and _are_headings(pairs, vocabulary) else None


def _is_title(upper: Sequence[str], lower: Sequence[str]) -> bool:
    """One text from the left edge, or a label and its value as in "Päivä: 2.9.2025"."""
    edge = next(index for index, cells in enumerate(zip(upper, lower, strict=True)) if any(cells))
    return bool(upper[edge] and lower[edge]) and (len(set(upper) - {""}) == 1 or upper[edge].endswith(":"))


def _over_each(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    """Where nothing is merged, a group's heading stands over its first column only."""
    cells = list(upper)
    if not any(cell and cell == before for before, cell in pairwise(upper)):
        for index in range(1, len(cells)):
            if not cells[index] and lower[index] and lower[index - 1] not in ("", upper[index - 1]):
                cells[index] = cells[index - 1]
    return cells


def _joined(group: Column[K], under: Column[K], vocabulary: Vocabulary[K]) -> Column[K]:
    if not under.heading or not group.heading or under.heading == group.heading:
        return under if under.heading else group
    meaning = _together(group, under, vocabulary) or (None if under.meaning else group.meaning)
    return under._replace(above=group.heading, meaning=meaning)


def _together(group: Column[K], under: Column[K], vocabulary: Vocabulary[K]) -> K | None:
    """As in "Puhelin koti", "Etu nimi" and "Katu (Osoite)"."""
    upper, lower = group.heading, under.heading
    forms = (f"{upper} {lower}", f"{lower} {upper}", f"{lower} ({upper})")
    return next(filter(None, map(vocabulary.meaning_of, forms)), None)


def _are_headings(pairs: list[tuple[Column[K], Column[K]]], vocabulary: Vocabulary[K]) -> bool:
    """The lower row has nobody's name, and is mostly known, or partly known and all words."""
    known = [(group, under.meaning or _together(group, under, vocabulary)) for group, under in pairs if under.heading]
    has_a_name = any(group.meaning in vocabulary.names and not meaning for group, meaning in known)
    are_words = not re.search(r"[\d@]", "".join(under.heading for _group, under in pairs))
    is_below_a_name = any(group.meaning in vocabulary.names for group, _own in pairs)
    count = sum(bool(meaning) for _group, meaning in known)
    return not has_a_name and (2 * count >= len(known) or bool(count and are_words and is_below_a_name))


def _is_merged_down(upper: Sequence[str], lower: Sequence[str]) -> bool:
    """The first column tells: further right, "Eronnut" under "Eronnut" may be the first person's value."""
    return next(one == other for one, other in zip(upper, lower, strict=True) if one or other)
