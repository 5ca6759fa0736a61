"""Playing a list of entries through from the deal."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from scoring.actions import Entry
from scoring.cardgame import Setup
from scoring.findings import Finding, IllegalActionError
from scoring.table import Table


@dataclass(frozen=True)
class Replay:
    table: Table  # after the last legal entry
    fault: Finding | None


def replay(setup: Setup, entries: Iterable[Entry]) -> Replay:
    table = setup.new_table()
    try:
        for entry in entries:
            table.play(entry)
    except IllegalActionError as illegal:
        return Replay(table, replace(illegal.finding, step=table.steps))
    return Replay(table, None)
