"""Which of a file's games and totals the club has already."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from django.utils.translation import gettext as _

from clubs.files.dates import written
from clubs.look_alikes import name_key
from games.imports.matching import Members
from games.imports.reading.book import BadRow
from games.imports.reading.deals import Deal, about_lines
from games.imports.reading.evening_totals import EveningTotal
from games.imports.reading.results import Reading
from games.leagues.contests import games_by_evening
from games.models import Adjustment, Evening, Game, HouseRules
from scoring.leagues.totals import Contest

_AT_A_TIME = 900  # SQLite takes only so many values in a query

Stored = Mapping[tuple[date, frozenset[int]], list[Contest]]


@dataclass
class Sifted:
    deals: list[Deal] = field(default_factory=list)  # these two are new
    totals: list[EveningTotal] = field(default_factory=list)
    already: int = 0
    has_mended_games: bool = False  # which were imported earlier with other figures
    remarks: list[BadRow] = field(default_factory=list)  # on what was left out for another reason, or may count twice

    @property
    def names(self) -> list[str]:
        names = [*(name for deal in self.deals for name in deal.players), *(total.player for total in self.totals)]
        return list(dict.fromkeys(names))

    @property
    def advice(self) -> list[str]:
        message = _(
            "To use this file’s figures, undo the earlier import and import the file again. "
            "A single game can also be corrected on its own page."
        )
        return [message] if self.has_mended_games else []

    @property
    def days(self) -> list[date]:
        return sorted({deal.day for deal in self.deals} | {total.day for total in self.totals})


class Sieve:
    """A game is known by its fingerprint, whatever was corrected since; or, if it was typed in, by its result."""

    def __init__(self, house: HouseRules, reading: Reading) -> None:
        self._house, self._in_the_file = house, {deal.fingerprint for deal in reading.deals}

    def sift(self, deals: Sequence[Deal], totals: Sequence[EveningTotal], members: Members) -> Sifted:
        """Takes whole days, and asks the database about those alone."""
        club, days = self._house.club, {deal.day for deal in deals} | {total.day for total in totals}
        brought = self._brought([deal.fingerprint for deal in deals])
        unknown = [deal for deal in deals if deal.fingerprint not in brought]
        sifted, dates = Sifted(already=len(deals) - len(unknown)), (min(days), max(days))
        if unknown or totals:
            evenings = Evening.objects.filter(club=club, date__range=dates).values_list("pk", "date")
            stored = self._by_day_and_players({pk: day for pk, day in evenings if day in days})
            kept = Adjustment.objects.filter(
                imported_by__club=club, league__game_key=self._house.game_key, date__range=dates
            )
            _sift_totals(sifted, totals, members, list(kept), stored)
            self._sift_deals(sifted, unknown, members, stored, dates)
            _warn_of_totals(sifted, members, {(adjustment.date, adjustment.member_id) for adjustment in kept})
        return sifted

    def _brought(self, fingerprints: list[str]) -> set[str]:
        games = Game.objects.filter(imported_by__club=self._house.club)
        parts = (fingerprints[start : start + _AT_A_TIME] for start in range(0, len(fingerprints), _AT_A_TIME))
        return {
            fingerprint
            for part in parts
            for fingerprint in games.filter(fingerprint__in=part).values_list("fingerprint", flat=True)
        }

    def _by_day_and_players(self, dates: Mapping[int, date]) -> Stored:
        stored = defaultdict(list)
        for evening, contests in games_by_evening(self._house.card_game, dates.keys()).items() if dates else ():
            for contest in contests:
                stored[dates[evening], frozenset(contest.players)].append(contest)
        return stored

    def _sift_deals(
        self, sifted: Sifted, deals: Sequence[Deal], members: Members, stored: Stored, dates: tuple[date, date]
    ) -> None:
        imported = Game.objects.filter(imported_by__club=self._house.club, evening__date__range=dates)
        rows = list(imported.values_list("pk", "fingerprint", "sitting__round", "sitting__table"))
        taken, places = {row[0] for row in rows if row[1] in self._in_the_file}, {row[0]: row[2:] for row in rows}
        unmatched = []
        for deal in deals:
            players = [members[name_key(name)].pk for name in deal.players]
            same_players = stored.get((deal.day, frozenset(players)), [])
            free = (contest for contest in same_players if contest.key not in taken)
            if twin := next((contest for contest in free if _is_same_result(deal, players, contest)), None):
                taken.add(twin.key)
                sifted.already += 1
            else:
                unmatched.append((deal, same_players))
        for deal, same_players in unmatched:
            free = (contest for contest in same_players if contest.key not in taken)
            if earlier := next((contest for contest in free if places.get(contest.key) == deal.round_and_table), None):
                taken.add(earlier.key)
                sifted.has_mended_games = True
                message = _("This game was imported earlier with other figures, and stays so.")
                sifted.remarks.append(about_lines(deal.lines, message))
            else:
                sifted.deals.append(deal)
                if typed := next((one for one in same_players if one.key not in taken and one.key not in places), None):
                    taken.add(typed.key)
                    message = _(
                        "These players have a game with other figures that day. If it is this one, it will count twice."
                    )
                    sifted.remarks.append(about_lines(deal.lines, message))


def _sift_totals(
    sifted: Sifted, totals: Sequence[EveningTotal], members: Members, kept: Sequence[Adjustment], stored: Stored
) -> None:
    fingerprints, earlier = (
        {adjustment.fingerprint for adjustment in kept},
        {(adjustment.date, adjustment.member_id): adjustment for adjustment in kept},
    )
    played = {(day, player) for day, players in stored for player in players}
    for total in totals:
        key = total.day, members[name_key(total.player)].pk
        is_same = key in earlier and all(
            getattr(earlier[key], name) == figure for name, figure in total.figures.items()
        )
        if total.fingerprint in fingerprints or is_same:
            sifted.already += 1
        elif key in earlier or key in played:
            message = (
                _("%(name)s has other totals for %(day)s, which stay. To replace them, undo the earlier import.")
                if key in earlier
                else _("%(name)s has games here on %(day)s already, so these totals were left out.")
            )
            about = {"name": total.player, "day": written(total.day)}
            sifted.remarks.append(BadRow(total.place, total.place, message % about))
        else:
            sifted.totals.append(total)


def _warn_of_totals(sifted: Sifted, members: Members, totalled: Collection[tuple[date, int]]) -> None:
    days = set()
    for deal in sifted.deals if totalled else ():
        if deal.day not in days and any(
            (deal.day, members[name_key(player)].pk) in totalled for player in deal.players
        ):
            days.add(deal.day)
            message = _("Totals were imported for %(day)s too. Undo that import, or these games count twice.")
            sifted.remarks.append(about_lines(deal.lines, message % {"day": written(deal.day)}))


def _is_same_result(deal: Deal, players: Sequence[int], stored: Contest) -> bool:
    """In every figure that both have."""
    seats, outcome = [stored.players.index(player) for player in players], deal.outcome
    has_order = max(stored.places) > 2  # or else it may have only its winner
    pairs = (
        (outcome.places, stored.places if has_order else None),
        (outcome.scores, stored.scores),
        (outcome.left, stored.left),
    )
    winners = tuple(seat for seat, stored_seat in enumerate(seats) if stored.places[stored_seat] == 1)
    return winners == outcome.winners and all(
        list(written) == [by_seat[seat] for seat in seats] for written, by_seat in pairs if written and by_seat
    )
