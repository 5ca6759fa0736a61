"""A period cut into the columns of a chart or a grid."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from games.leagues.competition import Competition
from games.leagues.periods import Period
from games.models import Term
from scoring.leagues.tally import Tally

_MOST_DAYS = 60


@dataclass(frozen=True)
class Span:
    """A day, or in a long period a year."""

    period: Period
    tallies: Sequence[Tally]

    def __str__(self) -> str:
        day = self.period.first
        return f"{day.day}.{day.month}." if day == self.period.last else str(day.year)


def spans_of(competition: Competition) -> list[Span]:
    def around(day: date) -> tuple[date, date]:
        if len(competition.counted) <= _MOST_DAYS:
            return day, day
        first, last = Term.YEAR.around(day)
        return max(first, competition.period.first), min(last, competition.period.last)

    grouped = groupby(competition.counted, key=lambda counted: around(counted.evening.date))
    return [Span(Period(*dates), [evening.tally for evening in counted]) for dates, counted in grouped]
