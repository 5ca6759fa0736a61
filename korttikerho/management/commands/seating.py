import json
import re
from random import Random
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from korttikerho.management.translated import TranslatedCommand
from scoring.registry import GAMES
from scoring.seating.clubs import Clubs, fewest_mates, mates_at, numbered_by_club
from scoring.seating.plan import EFFORT, Wishes, meetings, plan
from scoring.seating.sizes import table_sizes

_TABLES = range(min(game.players[0] for game in GAMES.values()), max(game.players[-1] for game in GAMES.values()) + 1)
_LIMITS = {"players": range(2, 1001), "rounds": range(1, 51), "table_size": _TABLES}


class Command(TranslatedCommand):
    about = gettext_lazy("Plans a tournament day's tables so that as few pairs as possible meet twice.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--players", type=int, required=True, metavar="N")
        parser.add_argument("--rounds", type=int, required=True, metavar="R")
        parser.add_argument("--table-size", type=int, default=4)
        parser.add_argument("--clubs", metavar="N,N,…", help=_("The clubs’ sizes. Players are numbered club by club."))
        parser.add_argument("--seed", type=int, metavar="S", help=_("The same seed gives the same plan."))
        parser.add_argument("--json", action="store_true", help=_("Print rounds of tables of player numbers."))

    def handle(self, *args: Any, **options: Any) -> None:
        for name, allowed in _LIMITS.items():
            if options[name] not in allowed:
                limits = {"flag": "--" + name.replace("_", "-"), "least": allowed[0], "most": allowed[-1]}
                raise CommandError(_("%(flag)s must be from %(least)s to %(most)s.") % limits)
        sizes = table_sizes(options["players"], _TABLES, options["table_size"])
        clubs = {} if options["clubs"] is None else _clubs(options["clubs"], options["players"])
        drawn = plan(sizes, options["rounds"], Wishes(clubs=clubs), Random(options["seed"]), effort=8 * EFFORT)
        if fewest_mates(len(sizes), clubs):
            self.stderr.write(_("A club has more players than there are tables, so some club-mates sit together."))
        rounds = [[sorted(player + 1 for player in table) for table in round_] for round_ in drawn]
        if options["json"]:
            self.stdout.write(json.dumps(rounds))
            return
        for number, round_ in enumerate(rounds, start=1):
            self.stdout.write(_("Round %(number)s") % {"number": number})
            for table, players in enumerate(round_, start=1):
                self.stdout.write(f"  {_('Table %(number)s') % {'number': table}}: {', '.join(map(str, players))}")
        repeats = sum(times - 1 for times in meetings(table for round_ in rounds for table in round_).values())
        self.stdout.write(_("Repeated meetings: %(count)s") % {"count": repeats})
        if clubs:
            mates = sum(mates_at(table, clubs) for round_ in drawn for table in round_)
            self.stdout.write(_("Meetings of club-mates: %(count)s") % {"count": mates})


def _clubs(text: str, players: int) -> Clubs:
    if not re.fullmatch(r" *[1-9]\d{0,3} *(, *[1-9]\d{0,3} *)*", text):
        raise CommandError(_("--clubs takes the clubs’ sizes with commas between them, such as 9,8,8."))
    sizes = [int(size) for size in text.split(",")]
    if sum(sizes) != players:
        wrong = _(
            "The clubs have %(sum)s players, but --players is %(players)s. Someone without a club is a club of 1."
        )
        raise CommandError(wrong % {"sum": sum(sizes), "players": players})
    return numbered_by_club(sizes)
