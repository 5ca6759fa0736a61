"""What a file would add to a club. All of it is worked out without the write lock."""

from collections.abc import Iterator
from datetime import date

from django.utils.translation import gettext as _

from clubs.look_alikes import name_key
from clubs.members.erased import Erased
from clubs.models import Member
from games.imports.known import Sieve
from games.imports.matching import Members, match_names, resolve
from games.imports.reading.book import BadRow
from games.imports.reading.results import Reading
from games.leagues.competition import Competition
from games.leagues.history import History
from games.leagues.periods import Period
from games.models import HouseRules, League


class Plan:
    """Until `seat` says otherwise, whoever is not exactly one member is a new guest."""

    def __init__(self, house: HouseRules, reading: Reading) -> None:
        self.club, self.house, self.reading = house.club, house, reading
        self.newest_member = max(self.club.members.values_list("pk", flat=True), default=0)
        self.matches = match_names(self.club, reading.tables)
        self.sieve = Sieve(house, reading)
        self.seat(resolve(self.club, self.matches, reading.name_parts, Member.Status.GUEST, {}))

    def seat(self, members: Members) -> None:
        self.members = members
        self.sifted = self.sieve.sift(self.reading.deals, self.reading.totals, members)

    def warnings(self) -> list[str]:
        erased, new = Erased(self.club), (name for name in self.sifted.names if not self.members[name_key(name)].pk)
        message = _("%(name)s may be someone whose data was erased. If so, change the name in the file.")
        return [
            *map(str, sorted([*self.reading.differences, *self.sifted.remarks])),
            *(message % {"name": name} for name in new if erased.may_be(name)),
        ]

    def faults(self) -> list[BadRow]:
        return [*self._seated_twice(), *self._without_games()]

    def _seated_twice(self) -> Iterator[BadRow]:
        for deal in self.sifted.deals:
            seated = [self.members[name_key(name)] for name in deal.players]
            for seat, line in enumerate(deal.lines):
                if seated[seat] in seated[:seat]:
                    yield BadRow(
                        line.place, line.place, _("%(name)s would be in this game twice.") % {"name": seated[seat]}
                    )
        seen: set[tuple[date, object]] = set()
        for total in self.sifted.totals:
            member = self.members[name_key(total.player)]
            if (total.day, member.public_id) in seen:
                yield BadRow(total.place, total.place, _("%(name)s is on the list twice.") % {"name": member})
            seen.add((total.day, member.public_id))

    def _without_games(self) -> Iterator[BadRow]:
        if uncounted := [total for total in self.sifted.totals if "games" not in total.figures]:
            history = History(League.of(self.club)[self.house.game_key], self.house)
            means = {metric.total for metric in Competition(history, Period()).ranking if metric.is_mean}
            for total in [total for total in uncounted if means & total.figures.keys()][:1]:
                yield BadRow(total.place, total.place, _("An average needs the number of games too."))
