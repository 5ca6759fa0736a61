"""The backups that the server makes for itself, in its data folder."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple, Self

from django.apps import apps as current_apps
from django.apps.registry import Apps
from django.utils import timezone

from clubs.models import Club
from korttikerho.backups.contents import CLUB, USER, all_models, label_of
from korttikerho.backups.writing import write
from korttikerho.data_folder import data_folder, make_data_folder
from korttikerho.saving import replacing

DAILY = "daily"

_OUR_NAME = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-[a-z0-9-]+-[0-9a-f]{4}\.zip(\.\w+\.part)?")


def folder() -> Path:
    return data_folder() / "backups"


def has_data(apps: Apps = current_apps) -> bool:
    return any(model._base_manager.exists() for model in all_models(apps) if label_of(model) in (CLUB, USER))


def make_folder() -> None:
    make_data_folder()
    folder().mkdir(mode=0o700, exist_ok=True)


def keep(occasion: str, apps: Apps = current_apps, club_pk: int | None = None) -> Path:
    make_folder()
    now = timezone.localtime(timezone=timezone.get_default_timezone())
    path = folder() / f"{now:%Y-%m-%d-%H%M%S}-{occasion}-{token_hex(2)}.zip"
    with replacing(path) as file:
        write(file, apps=apps, club_pk=club_pk)
    return path


@contextmanager
def unless_it_fails(path: Path | None) -> Iterator[None]:
    """Around what the backup was made for: if that fails, nothing was changed and the backup goes too."""
    try:
        yield
    except Exception:
        if path:
            path.unlink()
        raise


class Return(NamedTuple):
    """The club before and after a file was brought in. The difference is what an undo takes back."""

    before: Path

    @classmethod
    def begin(cls, club: Club) -> Self:
        return cls(keep(f"before-return-{club.public_id.hex}", club_pk=club.pk))

    @classmethod
    def last(cls, club: Club) -> Self | None:
        """One that was cut short has no file of what came after, and so nothing to undo."""
        begun = map(cls, folder().glob(f"*-before-return-{club.public_id.hex}-*.zip"))
        return max((own for own in begun if own.after.exists()), key=lambda own: own.at, default=None)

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


def has_todays() -> bool:
    today = timezone.localdate(timezone=timezone.get_default_timezone())
    return any(folder().glob(f"{today}-*-{DAILY}-*.zip"))


def newest_first() -> list[Path]:
    """With any that were left half-written. Other files in the folder are not ours."""
    return sorted((path for path in folder().glob("*") if _OUR_NAME.fullmatch(path.name)), reverse=True)
