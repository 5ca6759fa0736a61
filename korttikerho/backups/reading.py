"""Opening a file and checking that it is whole, without touching a database."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.utils.translation import gettext as _

from clubs.files.errors import UnreadableFileError
from korttikerho.backups import schema
from korttikerho.backups.contents import Scope
from korttikerho.backups.errors import DamagedBackupError, NotABackupError, TooNewError
from korttikerho.backups.writing import FORMAT, MANIFEST, VERSION

_LONGEST_LINE = 4_000_000
# What `zipfile` and `json` raise on damage. A wrong offset is an `OSError`, and a flipped flag a `RuntimeError`.
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError)


@dataclass(frozen=True)
class Backup:
    source: IO[bytes]  # the file as it came
    archive: ZipFile
    folder: str  # in the archive; Safari unzips what it downloads, and zipping that again adds one
    scope: Scope
    schema: schema.Schema
    made_at: datetime
    columns: dict[str, list[str]]  # this and the next: by table
    counts: dict[str, int]

    def lines(self, table: str) -> Iterator[bytes]:
        with _entry(self.archive, f"{self.folder}{table}.jsonl") as entry:
            yield from iter(partial(entry.readline, _LONGEST_LINE), b"")

    def rows(self, table: str) -> list[dict[str, Any]]:
        """Of a small table."""
        try:
            return [dict(zip(self.columns[table], json.loads(line), strict=True)) for line in self.lines(table)]
        except (*_DAMAGE, TypeError) as error:
            raise DamagedBackupError(table) from error


def open_backup(file: IO[bytes], scope: Scope, largest_unpacked: int | None = None) -> Backup:
    try:
        archive = ZipFile(file)
        folder = min(_folders_with_a_manifest(archive), key=len)
        with _entry(archive, folder + MANIFEST) as entry:
            manifest = json.loads(entry.read(_LONGEST_LINE))
    except _DAMAGE as error:
        raise NotABackupError from error
    backup = _described_by(manifest, file, archive, folder)
    if backup.scope != scope:
        raise UnreadableFileError(
            _("This is a backup of a whole server, not a club’s file. The command “restore” opens it.")
            if scope == "club"
            else _("This is one club’s file, not a backup of a whole server. Add --club to bring the club in.")
        )
    if largest_unpacked and sum(entry.file_size for entry in archive.infolist()) > largest_unpacked:
        message = _("Unpacked, the file is over %(most)s MB. The command “restore --club” opens a larger one.")
        raise UnreadableFileError(message % {"most": largest_unpacked // 1_000_000})
    for table, count in backup.counts.items():
        try:
            found = sum(1 for _line in backup.lines(table))  # reading to the end also checks the checksum
        except _DAMAGE as error:
            raise DamagedBackupError(table) from error
        if found != count:
            raise DamagedBackupError(table)
    return backup


def _folders_with_a_manifest(archive: ZipFile) -> list[str]:
    """Not macOS's `._manifest.json`. Old Windows programs part folders by a backslash."""
    folders = (name.removesuffix(MANIFEST) for name in archive.namelist() if name.endswith(MANIFEST))
    return [folder for folder in folders if folder[-1:] in ("", "/", "\\")]


def _entry(archive: ZipFile, name: str) -> IO[bytes]:
    if archive.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack without a bound
        raise BadZipFile(name)
    return archive.open(name)


def _described_by(manifest: Any, file: IO[bytes], archive: ZipFile, folder: str) -> Backup:
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise NotABackupError
    try:
        if manifest["version"] > VERSION or not schema.is_known(manifest["schema"]):
            raise TooNewError
        columns = {name: [str(column) for column in table["columns"]] for name, table in manifest["tables"].items()}
        counts = {name: table["rows"] for name, table in manifest["tables"].items()}
        made_at = datetime.fromisoformat(manifest["made_at"]).astimezone(UTC)
        return Backup(file, archive, folder, manifest["scope"], manifest["schema"], made_at, columns, counts)
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError) as error:
        raise DamagedBackupError(MANIFEST) from error
