"""The flags `--from` and `--to`."""

from datetime import date
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _

from clubs.files.dates import typed_day


def add_arguments(parser: CommandParser) -> None:
    parser.add_argument("--from", metavar="D", help=_("The first day, as 2026-08-01 or 1.8.2026."))
    parser.add_argument("--to", metavar="D", help=_("The last day."))


def days_in(options: dict[str, Any], today: date) -> tuple[date, date]:
    first, last = _day(options["from"], today) or date.min, _day(options["to"], today) or date.max
    if last < first:
        raise CommandError(_("The last day is before the first."))
    return first, last


def _day(text: str | None, today: date) -> date | None:
    day = typed_day(text or "", today)
    if text is not None and not day:
        raise CommandError(_("“%(text)s” is not a date. Write it as day.month.year.") % {"text": text})
    return day
