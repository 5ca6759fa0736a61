"""Each evening's totals, added up once for each revision of the evening."""

import hashlib
import json
import sys
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from django.db import DatabaseError, transaction
from django.db.models import QuerySet

from clubs.models import Club, Member
from games.leagues.contests import EveningRevision, games_by_evening, matches_by_evening
from games.models import EveningTotals, League, LeagueSettings, PairGames, Season
from scoring.cardgame import CardGame
from scoring.leagues.meetings import Placed, duel
from scoring.leagues.pairs import between_pairs
from scoring.leagues.tally import Tally
from scoring.leagues.totals import Contest, PlacePoints, evening_totals

_ARITHMETIC = 2  # raise it when totals are added up or laid out differently, and all are made again


class Counted(NamedTuple):
    evening: EveningRevision
    tally: Tally


@dataclass(frozen=True)
class TotalsSettings:
    """The settings that decide an evening's totals."""

    card_game: CardGame
    counts_matches: bool = False
    first_games: int | None = None
    place_points: PlacePoints | None = None
    pair_games: str = PairGames.COUNTED
    rounds: range | None = None  # only these count; for one evening's table, which is never stored

    @classmethod
    def of(cls, card_game: CardGame, settings: LeagueSettings) -> "TotalsSettings":
        place_points = {int(size): points for size, points in settings.place_points.items()}
        return cls(card_game, settings.counts_matches, settings.first_games, place_points or None, settings.pair_games)

    @cached_property
    def key(self) -> str:
        parts = [
            _ARITHMETIC,
            sys.byteorder,
            self.card_game.key,
            self.counts_matches,
            self.first_games,
            self.place_points,
            self.pair_games,
        ]
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]

    def contests(self, evenings: Collection[int], player: Member | None = None) -> dict[int, list[Contest]]:
        if self.counts_matches:
            every = matches_by_evening(self.card_game, evenings, player)
        else:
            every = games_by_evening(self.card_game, evenings, player, self.rounds)
        return {evening: self._counted(contests) for evening, contests in every.items()}

    def _counted(self, contests: list[Contest]) -> list[Contest]:
        if self.pair_games == PairGames.COUNTED:
            return contests
        kept = [contest for contest in contests if contest.in_pairs != (self.pair_games == PairGames.LEFT_OUT)]
        return list(map(between_pairs, kept)) if self.pair_games == PairGames.BY_PAIR else kept


class Tallies:
    """Of those evenings on which something counted.

    The evenings' revisions were read before any result is, so what is stored is never older than its revision says.
    """

    def __init__(
        self, club: Club, settings: TotalsSettings, evenings: Sequence[EveningRevision], *, keep: bool = True
    ) -> None:
        self._club, self._settings, self._evenings = club, settings, evenings
        revisions = {evening.pk: evening.revision for evening in evenings}
        rows = self._stored().values_list("evening", "revision", "tally") if keep and evenings else ()
        known = {pk: Tally.from_bytes(tally) for pk, revision, tally in rows if revisions.get(pk) == revision}
        self._made = self._add_up({pk: revision for pk, revision in revisions.items() if pk not in known})
        if keep and self._made:
            self._keep()
        known |= {made.evening_id: Tally.from_bytes(made.tally) for made in self._made}
        self.all = [Counted(evening, known[evening.pk]) for evening in evenings if known[evening.pk].players]

    def duel(self, counted: Iterable[Counted], one: int, other: int) -> tuple[int, int]:
        """How often each of two players placed above the other on these evenings."""
        both = (evening for evening in counted if one in evening.tally.players and other in evening.tally.players)
        stored = (placed for shared in both for placed in self._places.get(shared.evening.pk, []))
        return duel(one, other, (Placed(*placed) for placed in stored))

    @cached_property
    def _places(self) -> dict[int, list[list[Any]]]:
        """The fields of each `Placed`, by evening. Read only when two players have to be compared."""
        made = {totals.evening_id: totals.places for totals in self._made}
        return (
            made if len(made) == len(self._evenings) else dict(self._stored().values_list("evening", "places")) | made
        )

    def _stored(self) -> QuerySet[EveningTotals]:
        dates = self._evenings[0].date, self._evenings[-1].date
        return EveningTotals.objects.filter(
            evening__club=self._club, evening__date__range=dates, recipe=self._settings.key
        )

    def _add_up(self, revisions: dict[int, int]) -> list[EveningTotals]:
        settings, made = self._settings, []
        contests = settings.contests(revisions.keys()) if revisions else {}
        for pk, revision in revisions.items():
            evening_contests = contests.get(pk, [])
            tally = Tally.of(evening_totals(evening_contests, settings.place_points or {}, settings.first_games))
            made.append(
                EveningTotals(
                    evening_id=pk,
                    recipe=settings.key,
                    revision=revision,
                    tally=bytes(tally),
                    places=[contest.placed for contest in evening_contests],
                )
            )
        return made

    def _keep(self) -> None:
        with suppress(DatabaseError), transaction.atomic():  # a table can be shown even with the disk full
            EveningTotals.objects.bulk_create(
                self._made,
                update_conflicts=True,
                unique_fields=["evening", "recipe"],
                update_fields=["revision", "tally", "places"],
            )


def forget_unused(club: Club) -> None:
    """After a change of settings."""
    leagues = League.of(club).values()
    seasons = Season.objects.filter(league__club=club).select_related("league")
    used = [
        *(TotalsSettings(league.card_game) for league in leagues),
        *(TotalsSettings.of(league.card_game, league) for league in leagues),
        *(TotalsSettings.of(season.league.card_game, season) for season in seasons),
    ]
    used += [replace(settings, first_games=None) for settings in used]  # for the minimum of games
    EveningTotals.objects.filter(evening__club=club).exclude(recipe__in={settings.key for settings in used}).delete()
