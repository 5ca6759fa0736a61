"""The `korttikerho` command."""

import io
import os
import sys

from django.core.management import execute_from_command_line

from korttikerho.management.commands import review, verify

# These run without settings, so that neither a database nor a data folder is needed.
_LOG_COMMANDS = {"verify": verify.Command, "review": review.Command}


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe has no ♣ by default
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.argv[1:] and (command := _LOG_COMMANDS.get(sys.argv[1])):
        command().run_from_argv(sys.argv)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "korttikerho.settings")
    execute_from_command_line(sys.argv)
