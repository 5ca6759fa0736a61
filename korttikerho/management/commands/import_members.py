from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.imports import saving
from clubs.imports.matching import Matching
from clubs.lists.reading import open_list
from korttikerho.management.base import DataCommand, club_at, read_file
from scoring.text import printable


class Command(DataCommand):
    about = gettext_lazy(
        "Adds and updates members from a CSV, XLSX or vCard file, and tells what it could not understand."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("club", metavar="CLUB")
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--dry-run", action="store_true", help=_("Tell what would change, and change nothing."))

    def handle(self, *args: Any, **options: Any) -> None:
        club = club_at(options["club"])
        member_list = open_list(read_file(options["file"]), club.calendar_date())
        reading = member_list.read()
        if not reading.people:
            raise CommandError(
                "\n".join([_("No names were found."), *(printable(str(own)) for own in reading.problems[:20])])
            )
        with transaction.atomic():
            club.lock()
            matching = Matching(club, reading)
            changes = saving.changes_by(club, matching.entries)
            if changes and not options["dry_run"]:
                saving.save(club, changes, None)
        told = [
            _("The column “%(heading)s” was not read.") % {"heading": own.heading}
            for own in member_list.columns
            if not own.field
        ]
        told += map(str, sorted(matching.problems, key=lambda problem: problem.row or 0))
        for entry in (own for own in matching.entries if own.alike):
            names = {"row": entry.row, "name": entry.person.name, "alike": ", ".join(map(str, entry.alike))}
            told.append(_("Row %(row)s: %(name)s is taken as a new person, but looks like %(alike)s.") % names)
        added = sum(not change.before for change in changes)
        counts = {"added": added, "changed": len(changes) - added}
        summary = (
            _("To add: %(added)s. To update: %(changed)s.")
            if options["dry_run"]
            else _("Added: %(added)s. Updated: %(changed)s.")
        )
        self.stdout.write("\n".join([*map(printable, told), summary % counts]))
