from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.utils import translation
from django.utils.functional import Promise

from korttikerho.language import terminal_language


class TranslatedCommand(BaseCommand):
    """Runs, and tells its help, in the terminal's language."""

    about: Promise  # what `--help` begins with
    requires_system_checks = ()  # they load every page's code, which takes longer than most commands

    def create_parser(self, prog_name: str, subcommand: str, **options: Any) -> CommandParser:
        with translation.override(terminal_language()):
            parser = super().create_parser(prog_name, subcommand, **options)
            parser.description = str(self.about)
        return parser

    def execute(self, *args: Any, **options: Any) -> str | None:
        with translation.override(terminal_language()):
            return super().execute(*args, **options)
