from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.look_alikes import name_key
from clubs.models import Member
from games.imports import saving
from games.imports.deals import Deal, players_of, read_deals
from games.imports.known import sift
from games.imports.lines import BadRow, ResultsFile
from games.imports.matching import Candidates, match_names, resolve
from games.models import HouseRules
from korttikerho.management.base import DataCommand, card_game_called, club_at, read_file
from scoring.text import printable

_BAD_ROWS_SHOWN = 50


class Command(DataCommand):
    about = gettext_lazy("Adds past results from a CSV or XLSX file: all of them, or if any row is bad, none.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("club", metavar="CLUB")
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--game", required=True)
        parser.add_argument(
            "--stopped", action="store_true", help=_("Take a game with no winner's 0 as stopped early.")
        )
        parser.add_argument("--dry-run", action="store_true", help=_("Tell what would be added, and add nothing."))

    def handle(self, *args: Any, **options: Any) -> None:
        club = club_at(options["club"])
        house = HouseRules.of(club)[card_game_called(options["game"]).key]
        file = ResultsFile.open(read_file(options["file"]))
        reading = read_deals(file, house, club.calendar_date(), may_be_stopped=options["stopped"])
        _refuse(reading.bad_rows, _("If those games were stopped early, add --stopped.") * reading.lacks_a_winner)
        with transaction.atomic():
            club.lock()
            matches = match_names(club.members.all(), (deal.players for deal in reading.deals))
            members = resolve(club, matches, Member.Status.GUEST, {})
            sifted = sift(club, reading.deals, members)
            _refuse([*_namesakes(sifted.new, matches), *saving.seated_twice(sifted.new, members)])
            if sifted.new and not options["dry_run"]:
                saving.save(club, sifted.new, members, None)
        told = [file.notice, *map(str, sifted.mended)]
        for match in sorted(
            (matches[key] for key in set(map(name_key, players_of(sifted.new)))), key=lambda own: own.name
        ):
            alike = ", ".join(map(str, [*match.alike, *match.alike_in_file]))
            line = _("New guest: %(name)s (not the same as %(alike)s?)") if alike else _("New guest: %(name)s")
            told.append("" if match.member else line % {"name": match.name, "alike": alike})
        summary = _("Games to add: %(new)s.") if options["dry_run"] else _("Games added: %(new)s.")
        told.append(summary % {"new": len(sifted.new)})
        if sifted.already:
            told.append(_("Already here, and left out: %(count)s.") % {"count": sifted.already})
        self.stdout.write("\n".join(map(printable, filter(None, told))))


def _namesakes(deals: Sequence[Deal], matches: Mapping[str, Candidates]) -> Iterable[BadRow]:
    message = _("Several members are called %(name)s. Write “%(name)s (1)” or “(2)”, or import in the browser.")
    lines = (line for deal in deals for line in deal.lines if len(matches[name_key(line.player)].same) > 1)
    return (BadRow(line.number, line.number, message % {"name": line.player}) for line in lines)


def _refuse(bad_rows: Sequence[BadRow], advice: str = "") -> None:
    if bad_rows:
        told = [
            _("Nothing was added."),
            *map(str, bad_rows[:_BAD_ROWS_SHOWN]),
            "…" * (len(bad_rows) > _BAD_ROWS_SHOWN),
            advice,
        ]
        raise CommandError("\n".join(map(printable, filter(None, told))))
