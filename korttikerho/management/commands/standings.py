import json
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.leagues.competition import Competition
from games.leagues.history import History
from games.leagues.table import LeagueTable, Row
from games.models import HouseRules, League
from korttikerho.management import periods
from korttikerho.management.base import DataCommand, card_game_called, club_at
from scoring.leagues.metrics import HEAD_TO_HEAD, Metric, metrics_of


class Command(DataCommand):
    about = gettext_lazy("Prints a game's league table, by default for all time.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("club", metavar="CLUB")
        parser.add_argument("--game", required=True)
        periods.add_arguments(parser)
        parser.add_argument("--rank-by", metavar="A,B", help=_("Metrics in order, instead of the league's own."))
        parser.add_argument("--min-games", type=int, metavar="N", help=_("Default: the league's, if it has set one."))
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        club, key = club_at(options["club"]), card_game_called(options["game"]).key
        history = History(League.of(club)[key], HouseRules.of(club)[key])
        period = history.between(*periods.days_in(options, club.today()))
        settings = League(game_key=key, **(period.closed or history.league).settings())
        settings.min_games = (settings.min_games or 0) if options["min_games"] is None else options["min_games"]
        if options["rank_by"] is not None:
            settings.ranking = _ranking(options["rank_by"], settings)
        table = LeagueTable(Competition(history, period, settings))
        if options["json"]:
            metrics = [metric for metric in table.competition.metrics.values() if metric is not HEAD_TO_HEAD]
            self.stdout.write(json.dumps([_as_json(row, metrics) for row in table.rows], ensure_ascii=False))
        else:
            self._print(table)

    def _print(self, table: LeagueTable) -> None:
        lines = [[_("Place"), table.who, *(column.heading for column in table.columns)]]
        lines += [[f"{row.rank}." if row.rank else "–", str(row.member), *row.shown] for row in table.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        self.stdout.write(str(table.competition))
        for line in lines:
            cells = (cell.ljust(widths[at]) if at == 1 else cell.rjust(widths[at]) for at, cell in enumerate(line))
            self.stdout.write("  ".join(cells))


def _ranking(text: str, settings: League) -> list[str]:
    known = metrics_of(settings.card_game, matches=settings.counts_matches)
    keys = text.casefold().replace(",", " ").split()
    if unknown := [key for key in keys or [text] if key not in known]:
        message = _("%(game)s cannot be ranked by “%(metric)s”. Choose from these: %(metrics)s.")
        raise CommandError(message % {"game": settings, "metric": unknown[0], "metrics": ", ".join(known)})
    return list(dict.fromkeys(keys))


def _as_json(row: Row, metrics: list[Metric]) -> dict[str, object]:
    figures = {metric.key: metric.figure(row.totals) for metric in metrics}
    numbers = {
        key: figure if figure is None or isinstance(figure, int) else float(figure) for key, figure in figures.items()
    }
    return {"rank": row.rank, "id": str(row.member.public_id), "name": row.member.full_name, **numbers}
