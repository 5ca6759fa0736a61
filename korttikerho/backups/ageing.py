"""Which kept backups may go. Age alone is never enough: after a summer's break, all of them are old."""

from collections.abc import Iterator
from datetime import timedelta
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from clubs.files.errors import UnreadableFileError
from korttikerho.backups import kept, shared
from korttikerho.backups.contents import CLUB, USER
from korttikerho.backups.errors import TooNewError
from korttikerho.backups.reading import open_backup

KEPT_FOR = timedelta(days=30)
_NEWEST_KEPT = 3


class _Whose(NamedTuple):
    """By public id. A server is known by its owner, so that removing a club does not make it another."""

    owners: set[str]
    clubs: set[str]

    def carries_on(self, older: "_Whose") -> bool:
        return older.owners <= self.owners if older.owners else older.clubs <= self.clubs


_NOBODYS = _Whose(set(), set())


def delete_old() -> None:
    """By the date in the name, which copying the folder does not change."""
    for path in list(_superseded()):
        path.unlink(missing_ok=True)
    shared.delete_old(KEPT_FOR)


def _superseded() -> Iterator[Path]:
    too_old = str(kept.now().date() - KEPT_FOR)
    paths, whose = kept.newest_first(), cache(_whose)
    for position, path in enumerate(paths):
        if path.name[: len(too_old)] > too_old or (old := whose(path)) is None:
            continue
        newer = (
            later for later in map(whose, paths[:position]) if later and later is not _NOBODYS and later.carries_on(old)
        )
        if len(list(islice(newer, _NEWEST_KEPT))) == _NEWEST_KEPT:
            yield path


def _whose(path: Path) -> _Whose | None:
    """Nobody's if it is no whole backup of a server, and None if that cannot be told."""
    try:
        with path.open("rb") as file:
            backup = open_backup(file, "server")
            return _Whose(
                {user["public_id"] for user in backup.rows(USER) if user["is_owner"]},
                {club["public_id"] for club in backup.rows(CLUB) if not club["is_demo"]},
            )
    except (OSError, TooNewError):
        return None
    except UnreadableFileError:
        return _NOBODYS
