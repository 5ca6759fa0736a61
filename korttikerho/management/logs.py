"""What the commands that read game logs share. They need neither settings nor a database."""

import json
from typing import Any

from django.core.management import BaseCommand, CommandParser

from korttikerho.language import terminal_language
from scoring import Judgement, Verdict, verify_file
from scoring.text import printable


def say(en: str, fi: str) -> str:
    """Not by gettext, which needs the settings."""
    return fi if terminal_language() == "fi" else en


class LogCommand(BaseCommand):
    """Tells of each file in turn. Exits 0 if all succeed, 2 if any is unreadable, else 1."""

    requires_system_checks = ()

    def succeeded(self, judgement: Judgement) -> bool:
        raise NotImplementedError

    def as_json(self, judgement: Judgement, language: str) -> dict[str, object]:
        raise NotImplementedError

    def in_words(self, judgement: Judgement, language: str) -> list[str]:
        raise NotImplementedError

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")
        parser.add_argument(
            "--json", action="store_true", help=say("Print one JSON object a line.", "Tulosta yksi JSON-olio riville.")
        )
        parser.add_argument(
            "--lang",
            choices=("fi", "en"),
            help=say("The language of messages. Default: the system's.", "Viestien kieli. Oletus: järjestelmän kieli."),
        )

    def handle(self, *args: Any, **options: Any) -> None:
        language = options["lang"] or terminal_language()
        status = 0
        for file in options["files"]:
            judgement = verify_file(file)
            if not self.succeeded(judgement):
                status = max(status, 2 if judgement.verdict is Verdict.UNREADABLE else 1)
            if options["json"]:
                self.stdout.write(json.dumps({"file": file, **self.as_json(judgement, language)}, ensure_ascii=False))
            else:
                self.stdout.write(f"{printable(file)}: " + "\n  ".join(self.in_words(judgement, language)))
        if status:
            raise SystemExit(status)
