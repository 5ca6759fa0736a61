"""The backups that the server makes for itself, in its data folder."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex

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


def keep(occasion: str, apps: Apps = current_apps, club_pk: int | None = None) -> Path:
    make_data_folder()
    folder().mkdir(mode=0o700, exist_ok=True)
    now = timezone.localtime(timezone=timezone.get_default_timezone())
    path = folder() / f"{now:%Y-%m-%d-%H%M%S}-{occasion}-{token_hex(2)}.zip"
    with replacing(path) as file:
        write(file, apps=apps, club_pk=club_pk)
    return path


@contextmanager
def before_replacing(club: Club | None = None) -> Iterator[Path | None]:
    """In the transaction that replaces: if that fails, nothing was replaced and the backup goes too."""
    if club:
        path: Path | None = keep(_before_return_of(club), club_pk=club.pk)
    else:
        path = keep("before-restore") if has_data() else None
    try:
        yield path
    except Exception:
        if path:
            path.unlink()
        raise


def last_replaced(club: Club) -> Path | None:
    """The club as it was before a file last replaced it."""
    files = folder().glob(f"*-{_before_return_of(club)}-*.zip")
    return max(files, key=lambda path: path.stat().st_mtime_ns, default=None)


def has_todays() -> bool:
    today = timezone.localdate(timezone=timezone.get_default_timezone())
    return any(folder().glob(f"{today}-*-{DAILY}-*.zip"))


def newest_first() -> list[Path]:
    """With any that were left half-written. Other files in the folder are not ours."""
    return sorted((path for path in folder().glob("*") if _OUR_NAME.fullmatch(path.name)), reverse=True)


def _before_return_of(club: Club) -> str:
    return f"before-return-{club.public_id.hex}"
