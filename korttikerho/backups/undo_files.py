"""The club before and after a file was brought in. The difference is what an undo takes back."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, Self

from clubs.models import Club
from korttikerho.backups import kept
from korttikerho.backups.writing import write
from korttikerho.saving import replacing

_UNDOING = "-undoing"


class UndoFiles(NamedTuple):
    before: Path

    @classmethod
    def begin(cls, club: Club, *, is_an_undoing: bool) -> Self:
        return cls(kept.keep(f"before-return-{club.public_id.hex}{_UNDOING * is_an_undoing}", club_pk=club.pk))

    @classmethod
    def last(cls, club: Club) -> Self | None:
        """One that was cut short has no file of what came after, and so nothing to undo."""
        begun = map(cls, kept.folder().glob(f"*-before-return-{club.public_id.hex}-*.zip"))
        return max((files for files in begun if files.after.exists()), key=lambda files: files.at, default=None)

    @property
    def is_an_undoing(self) -> bool:
        return _UNDOING in self.before.name

    @property
    def after(self) -> Path:
        return self.before.with_name(self.before.name.replace("before", "after"))

    @property
    def at(self) -> datetime:
        return datetime.fromtimestamp(self.after.stat().st_mtime, UTC)

    def end(self, club: Club, is_still_true: Callable[[], bool]) -> None:
        """No undo is better than one that would also take back someone's later write."""
        with suppress(OSError), replacing(self.after) as file:
            write(file, club_pk=club.pk)
            if not is_still_true():
                raise InterruptedError
