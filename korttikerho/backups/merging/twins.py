"""The same slip, payment or evening may have been entered on both computers, and would then count twice."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping

from games.models import Evening
from korttikerho.backups.merging import kinds
from korttikerho.backups.merging.records import Key, Record, Records, Row


def among(
    ours: list[Record], theirs: list[Record], named: Mapping[Key, Row]
) -> Iterator[tuple[list[Record], list[Record], bool]]:
    """Of the records that each copy has added: those that may be the same, and whether both could stay."""

    def place(record: Record) -> Hashable:
        sitting = record[0].values
        return sitting["table"] and (sitting["evening"], sitting["round"], sitting["table"])

    def players(*records: Record) -> frozenset[str]:
        """By name, since a guest may have been added on both too."""
        return frozenset(named[member].values["sort_key"] for member in _seated(records))

    def company(record: Record) -> Hashable:
        return named[record[0].values["evening"]].values["date"], record[0].values["game_key"], players(record)

    # A table's number tells least: slips with no draw are numbered in the order that they were typed.
    paired: set[Key] = set()
    for likeness in (lambda record: place(record) and (place(record), company(record)), company, place):
        groups = defaultdict[Hashable, tuple[list[Record], list[Record]]](lambda: ([], []))
        for side, records in enumerate((ours, theirs)):
            for record in records:
                if record[0].table == kinds.SITTING and record[0].key not in paired and likeness(record):
                    groups[likeness(record)][side].append(record)
        for here, there in filter(all, groups.values()):
            paired |= {record[0].key for record in here + there}
            has_games = _has_games(here + there)
            if not has_games or players(*here) & players(*there):
                yield here, there, has_games or likeness is company
    yield from ((here, there, True) for here, there in _payments(ours, theirs, named))


def is_answered_by(drawn: list[Record], played: list[Record]) -> bool:
    """One copy has only drawn a table, and the other has the same players' result."""
    return len(drawn) == 1 and not _has_games(drawn) and _has_games(played) and _seated(drawn) == _seated(played)


def _seated(tables: Iterable[Record]) -> set[Key]:
    return {row.values["member"] for record in tables for row in record if row.table == kinds.SEAT}


def _has_games(tables: list[Record]) -> bool:
    return any(row.table == kinds.GAME for record in tables for row in record)


def evenings(here: Records, there: Records, wanted: Mapping[Key, Record | None]) -> Iterator[tuple[Row, Row]]:
    """Each copy's own of one day and kind. A championship is never taken for another evening."""
    days = defaultdict[Hashable, tuple[list[Row], list[Row]]](lambda: ([], []))
    for row in (record[0] for record in wanted.values() if record and record[0].table == kinds.EVENING):
        is_here, values = row.key in here.named, row.values
        if is_here != (row.key in there.named) and not values["name"] and values["status"] != Evening.Status.CANCELLED:
            days[values["date"], values["kind"]][not is_here].append(row)
    return ((ours[0], theirs[0]) for ours, theirs in days.values() if len(ours) == len(theirs) == 1)


def _payments(
    ours: list[Record], theirs: list[Record], named: Mapping[Key, Row]
) -> Iterator[tuple[list[Record], list[Record]]]:
    """By name and date, since both copies may have added the member or the evening too."""
    undone = {record[0].values["payment"] for record in ours + theirs if record[0].table == kinds.REVERSAL}
    groups = defaultdict[Hashable, tuple[list[Record], list[Record]]](lambda: ([], []))
    for side, records in enumerate((ours, theirs)):
        for record in records:
            if (row := record[0]).table == kinds.PAYMENT and row.key not in undone:
                purpose = row.values["yearly_fee"] or named[row.values["evening"]].values["date"]
                groups[named[row.values["member"]].values["sort_key"], purpose][side].append(record)
    return filter(all, groups.values())
