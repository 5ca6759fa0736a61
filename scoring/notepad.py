"""Moves noted down with no engine at hand: whose they were, and the first that cannot be."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from scoring import messages
from scoring.actions import Entry
from scoring.cardgame import Setup
from scoring.findings import Finding, IllegalActionError
from scoring.outcome import Outcome
from scoring.table import Table
from scoring.text import excerpt


class Note(NamedTuple):
    words: str  # an action, as a log spells it
    seat: int | None = None  # heeded only where the turn does not tell: the first move, and a hand that is shown


@dataclass(frozen=True)
class Reading:
    entries: list[Entry]  # the earlier ones, then those noted before the fault
    noted: list[Entry]  # one for each note before the fault
    fault: Finding | None  # its `step` is the index of the note
    outcome: Outcome | None  # once the entries give all of it


def read_notes(setup: Setup, earlier: Sequence[Entry], notes: Iterable[Note]) -> Reading:
    """The entries are those that the keypad would have made. Raises `IllegalActionError` if `earlier` is not legal."""
    table, entries, fault = setup.new_table(), list(earlier), None
    noted: list[Entry] = []
    for entry in earlier:
        table.play(entry)
    try:
        for note in notes:
            entry = _read(setup, table, note)
            is_needed = not _is_complete(table)  # a last hand that has filled itself in is only checked
            table.play(entry)
            noted.append(entry)
            if is_needed:
                entries.append(entry)
    except IllegalActionError as illegal:
        fault = replace(illegal.finding, step=len(noted))
    return Reading(entries, noted, fault, table.outcome() if _is_complete(table) else None)


def _read(setup: Setup, table: Table, note: Note) -> Entry:
    if not (action := setup.game.read_action(note.words)):
        raise IllegalActionError(messages.UNREADABLE_NOTE(words=excerpt(note.words)))
    seat = table.turn if action.is_move and table.turn is not None else note.seat
    if seat is None or seat not in table.seats:
        raise IllegalActionError(messages.NOBODYS_NOTE())
    return Entry(seat, table.meant_by(action))


def _is_complete(table: Table) -> bool:
    return bool(table.ending and table.outcome().places)
