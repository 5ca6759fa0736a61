"""Where a command's export goes: to `--output FILE`, or else to standard output."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _

from korttikerho.management.base import DataCommand

_PRIVATE = partial(os.open, mode=0o600)


class ExportCommand(DataCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--output", metavar="FILE", help=_("Write to this file, in place of standard output."))

    def export(self, make: Callable[[], bytes], options: dict[str, Any]) -> None:
        """`make` is called only once there is somewhere to write, since it may enter the export in the journal."""
        if options["output"]:
            self._to_file(make, Path(options["output"]))
            return
        binary = getattr(self.stdout, "buffer", None)
        if options["format"] == "xlsx" and (not binary or self.stdout.isatty()):
            raise CommandError(_("An XLSX file is not text. Send it to a file, with “--output name.xlsx”."))
        if binary:  # past the text layer, which on Windows would double each line's end
            binary.write(make())
            binary.flush()
        else:
            self.stdout.write(make().decode(), ending="")

    def _to_file(self, make: Callable[[], bytes], path: Path) -> None:
        try:
            replaces = path.is_file()
            with open(path, "ab", opener=_PRIVATE) as file:  # an old file stays whole until the new one is ready
                content = make()
                if replaces:
                    file.truncate(0)
                file.write(content)
        except OSError as error:
            message = _("Could not write %(file)s: %(cause)s")
            raise CommandError(message % {"file": path, "cause": error.strerror}) from error
        self.stdout.write((_("Replaced %(file)s.") if replaces else _("Wrote %(file)s.")) % {"file": path})
