"""The backups that the server makes for itself, in its data folder."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from secrets import token_hex

from django.apps import apps as current_apps
from django.apps.registry import Apps
from django.utils import timezone

from korttikerho.backups.contents import CLUB, USER, all_models, label_of
from korttikerho.backups.writing import write
from korttikerho.data_folder import data_folder, make_data_folder
from korttikerho.saving import replacing

DAILY, CLOSING = "daily", "closing"

_OUR_NAME = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-[a-z0-9-]+-[0-9a-f]{4}\.zip(\.\w+\.part)?")


def folder() -> Path:
    return data_folder() / "backups"


def now() -> datetime:
    """By the server's clock, also within a request of a club in another time zone."""
    return timezone.localtime(timezone=timezone.get_default_timezone())


def has_data(apps: Apps = current_apps) -> bool:
    return any(model._base_manager.exists() for model in all_models(apps) if label_of(model) in (CLUB, USER))


def make_folder() -> None:
    make_data_folder()
    folder().mkdir(mode=0o700, exist_ok=True)


def keep(occasion: str, apps: Apps = current_apps, club_pk: int | None = None) -> Path:
    make_folder()
    path = folder() / f"{now():%Y-%m-%d-%H%M%S}-{occasion}-{token_hex(2)}.zip"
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


def has_todays() -> bool:
    return any(folder().glob(f"{now().date()}-*-{DAILY}-*.zip"))


def newest_first() -> list[Path]:
    """With any that were left half-written. Other files in the folder are not ours."""
    return sorted((path for path in folder().glob("*") if _OUR_NAME.fullmatch(path.name)), reverse=True)
