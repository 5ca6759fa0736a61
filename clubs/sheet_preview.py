"""The leader's say in how a sheet is understood, for any import. Drawn by `clubs/sheet_preview.html`."""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from itertools import islice
from typing import Generic, Literal, NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _

from clubs.files.tables.columns import keys_of
from clubs.files.tables.table import Column, K, LeftOut, Reason, Table
from clubs.models import Club, SheetLayout

_SAMPLES = 2
_ROWS_SHOWN = 5
_DOUBTS_SHOWN = 100
_LONGEST_SAMPLE = 60

Subject = Literal["members", "results", "entrants"]  # part of a stored digest, so never renamed


class ColumnChoice(NamedTuple, Generic[K]):
    column: Column[K]
    samples: list[str]


class SheetPreview(Generic[K]):
    """`answers` are the page's. Without them, as for a command, the club's earlier choices for this layout hold."""

    def __init__(
        self, club: Club, subject: Subject, guessed: Table[K], kind: type[K], answers: QueryDict | None = None
    ) -> None:
        self._club, self._guessed, self.meanings = club, guessed, kind.choices
        self._layout = _digest(f"{subject} {guessed.layout}")
        self._names = [_digest(key) for key in keys_of(guessed.columns)]
        stored = SheetLayout.objects.filter(club=club, digest=self._layout).first()
        self.remembered: dict[str, str] = stored.choices if stored else {}
        answers = answers if answers and "column-0" in answers else QueryDict()
        chosen = [
            str(answers.get(f"column-{index}", "")) if answers else self.remembered.get(name, guess or "")
            for index, (name, guess) in enumerate(zip(self._names, guessed.meanings, strict=True))
        ]
        table = guessed.with_meanings([kind(value) if value in kind.values else None for value in chosen])
        if not answers and table.meanings != guessed.meanings:
            table = table.noting(_("The columns are read as you chose for this layout last time."))
        self.sheets = [
            (name, str(index) in answers.getlist("sheet") if "sheets" in answers else name not in guessed.unticked)
            for index, name in enumerate(guessed.sheets)
        ]
        doubts = [
            omitted for omitted in guessed.left_out if omitted.reason in (Reason.SECTION, Reason.FOOTER, Reason.SUM)
        ]
        self.doubts = [(omitted, omitted.row.place.key in answers.getlist("row")) for omitted in doubts[:_DOUBTS_SHOWN]]
        self.table = _with_rows(table, [omitted for omitted, is_taken in self.doubts if is_taken])
        self.table = _without_sheets(self.table, [name for name, is_read in self.sheets if not is_read])

    @property
    def key(self) -> str:
        """Differs if her choices differ, so that a page can tell whether what it showed is what would be saved."""
        unticked = [str(index) for index, (_name, is_read) in enumerate(self.sheets) if not is_read]
        taken = [f"+{omitted.row.place.key}" for omitted, is_taken in self.doubts if is_taken]
        return ",".join([*(meaning or "" for meaning in self.table.meanings), *unticked, *taken])

    @property
    def columns(self) -> list[ColumnChoice[K]]:
        def samples(index: int) -> list[str]:
            values = (row.cells[index][:_LONGEST_SAMPLE] for row in self._guessed.rows if row.cells[index])
            return list(islice(values, _SAMPLES))

        return [ColumnChoice(column, samples(index)) for index, column in enumerate(self.table.columns)]

    @property
    def first_rows(self) -> Table[K]:
        read = [index for index, meaning in enumerate(self.table.meanings) if meaning]
        return Table(self.table.columns, self.table.rows[:_ROWS_SHOWN]).narrowed(read)

    def remember(self, others: Mapping[str, str] = {}) -> None:
        """Call when the import is saved. `others` are the import's own choices, and come back in `remembered`."""
        choices = {**self.remembered, **others}
        for name, guess, chosen in zip(self._names, self._guessed.meanings, self.table.meanings, strict=True):
            choices.pop(name, None)
            if chosen != guess:
                choices[name] = chosen or ""
        if choices != self.remembered:
            SheetLayout.objects.update_or_create(club=self._club, digest=self._layout, defaults={"choices": choices})


def _with_rows(table: Table[K], taken: list[LeftOut]) -> Table[K]:
    if not taken:
        return table
    rows = sorted([*table.rows, *(omitted.row for omitted in taken)])
    return replace(table, rows=rows, left_out=[omitted for omitted in table.left_out if omitted not in taken])


def _without_sheets(table: Table[K], names: list[str]) -> Table[K]:
    if not names:
        return table
    rows = [row for row in table.rows if row.sheet not in names]
    left_out = [omitted for omitted in table.left_out if omitted.row.sheet not in names]
    table = replace(table, rows=rows, left_out=left_out)
    return table.noting(_("These sheets were not read: %(sheets)s.") % {"sheets": ", ".join(names)})


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]
