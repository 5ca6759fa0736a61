"""Saving a file whole or not at all, while sync and antivirus programs keep opening it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from time import sleep
from typing import IO, TypeVar

_PAUSES = (0.1, 0.2, 0.4, 0.8, 1.5)  # seconds

Result = TypeVar("Result")


class FileInUseError(OSError):
    """Another program has kept the file open, or the file alone is read-only: Windows tells both the same way."""


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """The name never stands for half a file, even if the disk fills up or the stick is pulled out."""
    partial = path.parent / f"{path.name}.{token_hex(4)}.part"
    try:
        with os.fdopen(os.open(partial, os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600), "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: partial.replace(path))
    finally:
        with suppress(OSError):  # or this would hide the cause
            partial.unlink()


def patiently(use_the_file: Callable[[], Result]) -> Result:
    """Windows denies access to a file for as long as another program has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return use_the_file()
        sleep(pause)
    try:
        return use_the_file()
    except PermissionError as error:
        raise FileInUseError(error.errno, error.strerror) from error
