import json
from typing import Any

from django.core.management import BaseCommand, CommandParser

from korttikerho.language import terminal_language
from scoring import Verdict, as_json, verify_file
from scoring.output import in_words
from scoring.text import printable

_EXIT_STATUS = {Verdict.VERIFIED: 0, Verdict.UNREADABLE: 2}


def _say(en: str, fi: str) -> str:
    """Not by gettext, which needs the settings."""
    return fi if terminal_language() == "fi" else en


class Command(BaseCommand):
    help = _say(
        "Replays game logs and tells their verdicts. Exits 0 if all are verified, 2 if any is unreadable, else 1.",
        "Käy pelilokit läpi ja kertoo tuloksen. Paluuarvo on 0, jos kaikki täsmäävät, 2, jos jotakin ei voi lukea, "
        "ja muuten 1.",
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")
        parser.add_argument(
            "--json", action="store_true", help=_say("Print one JSON object a line.", "Tulosta yksi JSON-olio riville.")
        )
        parser.add_argument(
            "--lang",
            choices=("fi", "en"),
            help=_say(
                "The language of messages. Default: the system's.", "Viestien kieli. Oletus: järjestelmän kieli."
            ),
        )

    def handle(self, *args: Any, **options: Any) -> None:
        language = options["lang"] or terminal_language()
        status = 0
        for file in options["files"]:
            judgement = verify_file(file)
            status = max(status, _EXIT_STATUS.get(judgement.verdict, 1))
            if options["json"]:
                self.stdout.write(json.dumps({"file": file, **as_json(judgement, language)}, ensure_ascii=False))
            else:
                self.stdout.write(f"{printable(file)}: " + "\n  ".join(in_words(judgement, language)))
        if status:
            raise SystemExit(status)
