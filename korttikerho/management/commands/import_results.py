from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.look_alikes import name_key
from clubs.sheet_preview import SheetPreview
from games.imports.known import Sifted
from games.imports.plan import Plan
from games.imports.reading.book import BadRow
from games.imports.reading.choices import Choices, NameOrder, Numbers, Pantti
from games.imports.reading.columns import Column
from games.imports.reading.results import Reading, read_results
from games.imports.reading.sheets import open_results
from games.imports.saving import Saving
from games.models import HouseRules
from korttikerho.management.base import DataCommand, card_game_called, club_at, read_file
from scoring.text import printable

_BAD_ROWS_SHOWN = 50
_FLAGS = {"pantti": Pantti.values, "names": NameOrder.values}


class Command(DataCommand):
    about = gettext_lazy("Adds past results from a spreadsheet: all of them, or if any row is bad, none.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("club", metavar="CLUB")
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--game", required=True)
        parser.add_argument(
            "--stopped", action="store_true", help=_("Take a game with no winner's 0 as stopped early.")
        )
        parser.add_argument("--numbers", choices=Numbers.values, help=_("What are the numbers?"))
        parser.add_argument("--pantti", choices=Pantti.values, help=_("Whether the points include the pantti."))
        parser.add_argument("--names", choices=NameOrder.values, help=_("How are the names written?"))
        parser.add_argument("--date", metavar="D", help=_("The day or the year, if the file does not tell it"))
        parser.add_argument("--dry-run", action="store_true", help=_("Tell what would be added, and add nothing."))

    def handle(self, *args: Any, **options: Any) -> None:
        club = club_at(options["club"])
        house = HouseRules.of(club)[card_game_called(options["game"]).key]
        sheet = SheetPreview(club, "results", open_results(read_file(options["file"])), Column)
        given = {field.name: options[field.name] for field in fields(Choices) if options[field.name]}
        choices = Choices(**Choices.remembered(house.game_key, sheet.remembered) | given)
        reading = read_results(sheet.table, house, club.calendar_date(), choices)
        account = sheet.table.noting(*reading.notes).account()
        if reading.is_refused:
            raise _refusal(reading.bad_rows, [reading.unclear, *_advice(reading), *account[:_BAD_ROWS_SHOWN]])
        plan = Plan(house, reading)
        if faults := [*_namesakes(plan), *plan.faults()]:
            raise _refusal(faults)
        told = [*account, *plan.warnings(), *plan.sifted.advice, *_new_guests(plan)]
        told += _summary(plan.sifted if options["dry_run"] else Saving(plan, None).run(), options["dry_run"])
        self.stdout.write("\n".join(map(printable, told)))


def _advice(reading: Reading) -> Iterator[str]:
    if reading.lacks_a_winner:
        yield _("If those games were stopped early, add --stopped.")
    if reading.asks == "numbers":
        yield _("To say what the numbers are, add one of these:")
        yield from (f"  --numbers {meaning.value:15} {meaning.label}" for meaning in reading.answers or Numbers)
    elif reading.asks:
        flag = f"--{reading.asks} {'|'.join(_FLAGS.get(reading.asks, ['2.9.2025', '2025', '2025-2026']))}"
        yield _("You can tell it with %(flag)s.") % {"flag": flag}


def _namesakes(plan: Plan) -> Iterable[BadRow]:
    message = _("Several members are called %(name)s. Write “%(name)s (1)” or “(2)”, or import in the browser.")
    named = [(line.place, line.player) for deal in plan.sifted.deals for line in deal.lines]
    named += [(total.place, total.player) for total in plan.sifted.totals]
    doubtful = ((place, name) for place, name in named if len(plan.matches[name_key(name)].same) > 1)
    return (BadRow(place, place, message % {"name": name}) for place, name in doubtful)


def _new_guests(plan: Plan) -> Iterator[str]:
    matches = (plan.matches[key] for key in set(map(name_key, plan.sifted.names)))
    for match in sorted((match for match in matches if not match.member), key=lambda match: match.name):
        alike = ", ".join(map(str, [*match.alike, *match.alike_in_file]))
        line = _("New guest: %(name)s (not the same as %(alike)s?)") if alike else _("New guest: %(name)s")
        yield line % {"name": match.name, "alike": alike}


def _summary(added: Sifted, is_dry_run: bool) -> Iterator[str]:
    if added.totals:
        message = _("Rows of totals to add: %(new)s.") if is_dry_run else _("Rows of totals added: %(new)s.")
        yield message % {"new": len(added.totals)}
    yield (_("Games to add: %(new)s.") if is_dry_run else _("Games added: %(new)s.")) % {"new": len(added.deals)}
    if added.already:
        yield _("Already here, and left out: %(count)s.") % {"count": added.already}


def _refusal(bad_rows: Sequence[BadRow], others: Sequence[str] = ()) -> CommandError:
    told = [_("Nothing was added."), *map(str, bad_rows[:_BAD_ROWS_SHOWN]), "…" * (len(bad_rows) > _BAD_ROWS_SHOWN)]
    return CommandError("\n".join(map(printable, filter(None, [*told, *others]))))
