"""The stretch of time that a table covers."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.utils.translation import gettext as _

from clubs.files.dates import written
from games.models import Evening, Season, Term


@dataclass(frozen=True)
class Period:
    """With no arguments, all time."""

    first: date = date.min
    last: date = date.max
    is_season: bool = False
    closed: Season | None = None
    evening: Evening | None = None

    @classmethod
    def of_evening(cls, evening: Evening) -> "Period":
        return cls(evening.date, evening.date, evening=evening)

    @classmethod
    def of_closed(cls, season: Season) -> "Period":
        return cls(season.first, season.last, is_season=True, closed=season)

    def __contains__(self, day: date) -> bool:
        return self.first <= day <= self.last

    def __str__(self) -> str:
        dates = self.first, self.last
        if self.evening:
            return str(self.evening)
        if self.first == date.min:
            return _("All time") if self.last == date.max else f"–{written(self.last)}"
        if self.last == date.max:
            return f"{written(self.first)}–"
        if dates == Term.HALF_YEAR.around(self.first):
            return (_("Spring %(year)s") if self.first.month == 1 else _("Autumn %(year)s")) % {"year": self.first.year}
        if dates == Term.YEAR.around(self.first):
            return _("The year %(year)s") % {"year": self.first.year}
        if dates == Term.WINTER.around(self.first):
            return _("The season %(years)s") % {"years": f"{self.first.year}–{self.last.year}"}
        return "–".join(dict.fromkeys(map(written, dates)))

    @cached_property
    def key(self) -> str:
        """The value of `period` in an address."""
        if self.evening:
            return str(self.evening.public_id)
        ends = ["" if day in (date.min, date.max) else day.isoformat() for day in (self.first, self.last)]
        return "..".join(ends) if any(ends) else "all"
