"""Exact figures as they are shown."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from itertools import pairwise

from django.utils.formats import get_format

from games.wording import say
from scoring.leagues.metrics import HEAD_TO_HEAD, Figure, Metric
from scoring.leagues.standings import Standings
from scoring.leagues.totals import Totals

UNKNOWN = "–"
_MOST_EXTRA_DECIMALS = 2


class Column:
    """One metric, rounded the same way for everyone."""

    def __init__(self, metric: Metric, extra_decimals: int = 0) -> None:
        self.metric = metric
        self.key, self.heading = metric.key, say(metric.heading)
        self._decimals = extra_decimals + (metric.is_mean and not metric.is_share)
        self._scale: int = 10**self._decimals * (100 if metric.is_share else 1)
        self._comma: str = get_format("DECIMAL_SEPARATOR")
        self._phrases = say(metric.phrase), say(metric.phrase_for_one or metric.phrase)

    @classmethod
    def telling_apart(cls, metric: Metric, standings: Standings, *, ranks_first: bool) -> "Column":
        """With decimals enough that no two whom it has put in order look equal."""
        ranked = [player for player, rank in standings.ranks.items() if rank]
        groups = [ranked] if ranks_first else [tie.players for tie in standings.ties if tie.broken_by is metric]
        figures = [[metric.figure(standings.totals[player]) for player in group] for group in groups if metric.is_mean]
        for extra in range(_MOST_EXTRA_DECIMALS):
            column = cls(metric, extra)
            if not any(column._confuses(group) for group in figures):
                return column
        return cls(metric, _MOST_EXTRA_DECIMALS)

    def number(self, totals: Totals) -> int | Decimal | None:
        """A share is in per cent."""
        rounded = self._rounded(self.metric.figure(totals))
        return Decimal(rounded).scaleb(-self._decimals) if rounded is not None and self._decimals else rounded

    def shown(self, totals: Totals) -> str:
        if (number := self.number(totals)) is None:
            return UNKNOWN
        return str(number).replace(".", self._comma) + ("\u00a0%" if self.metric.is_share else "")

    def phrase(self, shown: str) -> str:
        return "" if shown == UNKNOWN else self._phrases[shown == "1"].format(shown)

    def _rounded(self, figure: Figure) -> int | None:
        """Halves go up."""
        if figure is None:
            return None
        return (2 * figure.numerator * self._scale + figure.denominator) // (2 * figure.denominator)

    def _confuses(self, figures: Iterable[Figure]) -> bool:
        rounded = [(self._rounded(figure), figure) for figure in figures]
        return any(one[0] == other[0] and one[1] != other[1] for one, other in pairwise(rounded))


def phrases(metrics: Iterable[Metric], totals: Totals, columns: Mapping[str, Column]) -> str:
    chosen = (columns[metric.key] for metric in metrics if metric is not HEAD_TO_HEAD)
    return ", ".join(filter(None, (column.phrase(column.shown(totals)) for column in chosen)))
