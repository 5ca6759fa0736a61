"""One league over one period: what counts in it, and how it stood after each evening."""

from collections import deque
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property, partial

from django.db.models import Q
from django.urls import reverse

from clubs.long_lists import among
from clubs.models import Member
from games.leagues.competitors import Competitor, competitors, members_of
from games.leagues.contests import EveningRevision, revisions_of
from games.leagues.history import History
from games.leagues.periods import Period
from games.leagues.stored_totals import Counted, Tallies, TotalsSettings
from games.models import Adjustment, Championship, Game, League, LeagueSettings, PairGames, Partners, Seat, Sitting
from scoring.leagues.ledger import Ledger
from scoring.leagues.metrics import HEAD_TO_HEAD, metrics_of
from scoring.leagues.pairs import players_in
from scoring.leagues.presets import usual_ranking
from scoring.leagues.standings import Minimum, Standings, rank, sensible_minimum
from scoring.leagues.tally import Tally


class Competition:
    def __init__(self, history: History, period: Period, settings: LeagueSettings | None = None) -> None:
        self.history, self.league, self.period = history, history.league, period
        self.championship = self._championship()
        self.settings = settings or period.closed or (self._evenings_own() if period.evening else self.league)
        card_game, matches = self.league.card_game, self.settings.counts_matches
        self.totals_settings = TotalsSettings.of(card_game, self.settings)
        if self.championship:
            self.totals_settings = replace(self.totals_settings, rounds=self.championship.qualifying_rounds())
        self.metrics = metrics_of(card_game, matches=matches)
        usual = usual_ranking(card_game, has_numbers=history.house.notes_numbers, matches=matches)
        self.ranking = [self.metrics[key] for key in self.settings.ranking or usual]
        self.columns = [
            metric for metric in dict.fromkeys([*self.ranking, self.metrics["games"]]) if metric is not HEAD_TO_HEAD
        ]
        self.ledger = Ledger(self.ranking, self.settings.best_evenings)

    def __str__(self) -> str:
        return f"{self.league}: {self.period}"

    def address(self, name: str = "league", *arguments: object) -> str:
        path = reverse(f"games:{name}", args=[self.league.club.slug, self.league.key, *arguments])
        return f"{path}?period={self.period.key}"

    @cached_property
    def evenings(self) -> list[EveningRevision]:
        if evening := self.period.evening:
            return [EveningRevision(evening.pk, evening.date, evening.revision)]
        dates = self.period.first, self.period.last
        return revisions_of(self.history.played_on.filter(kind__in=self.settings.evening_kinds, date__range=dates))

    @cached_property
    def adjustments(self) -> list[Adjustment]:
        """They are a player's, so a table of pairs has none."""
        if self.period.evening or self.ranks_pairs:
            return []
        return [adjustment for adjustment in self.history.adjustments if adjustment.date in self.period]

    @property
    def ranks_pairs(self) -> bool:
        return self.settings.pair_games == PairGames.BY_PAIR

    @cached_property
    def has_pair_games(self) -> bool:
        evenings = among(evening.pk for evening in self.evenings)
        return Sitting.objects.filter(evening__in=evenings, in_pairs=True, game_key=self.league.game_key).exists()

    @property
    def counted(self) -> Sequence[Counted]:
        return self._tallies.all

    @cached_property
    def everyone(self) -> dict[int, Competitor]:
        """In alphabetical order, which is then the order of those who tie."""
        players = {adjustment.member_id for adjustment in self.adjustments}.union(
            *(counted.tally.players for counted in self.counted)
        )
        return {competitor.pk: competitor for competitor in competitors(players)}

    @cached_property
    def people(self) -> dict[int, Member]:
        """Everyone's members, each once."""
        return {member.pk: member for competitor in self.everyone.values() for member in members_of(competitor)}

    @cached_property
    def members(self) -> dict[int, Competitor]:
        """Those who are in the table."""
        left_out = self._visitors() if self.settings.counts_guests else self._guests()
        return {pk: competitor for pk, competitor in self.everyone.items() if left_out.isdisjoint(players_in(pk))}

    @property
    def has_limits(self) -> bool:
        """Whether it can leave out some of a player's games."""
        return bool(self.settings.best_evenings or self.settings.first_games)

    def standings(self) -> Standings:
        return self.progress(())[-1]

    def ranks_of_players(self) -> dict[int, int | None]:
        """In a table of pairs, each has the rank of their best pair."""
        return {player: rank for pk, rank in reversed([*self.standings().ranks.items()]) for player in players_in(pk)}

    def progress(self, stops: Container[int]) -> list[Standings]:
        """After each of these numbers of evenings, and last of all as it stands now."""
        return [self._ranked(played, unlimited) for played, unlimited in self._entering(stops)]

    def duel(self, one: int, other: int, played: int | None = None) -> tuple[int, int]:
        return self._tallies.duel(self.counted[:played], one, other)

    @cached_property
    def _tallies(self) -> Tallies:
        # One evening is quick to add up, and its pages are watched while every table writes to it.
        return Tallies(self.league.club, self.totals_settings, self.evenings, keep=not self.period.evening)

    def _whole_evenings(self) -> dict[int, Tally]:
        """Also the games past a player's first few."""
        whole = replace(self.totals_settings, first_games=None)
        tallies = self._tallies if whole == self.totals_settings else Tallies(self.league.club, whole, self.evenings)
        return {evening.pk: tally for evening, tally in tallies.all}

    def _entering(self, stops: Container[int]) -> Iterator[tuple[int, Ledger | None]]:
        """How many evenings are in the ledger, and under limits a second ledger of everything played."""
        self.ledger = ledger = Ledger(self.ranking, self.settings.best_evenings)
        unlimited, whole = (Ledger(self.ranking), self._whole_evenings()) if self.has_limits else (None, {})
        waiting = deque(self.adjustments)

        def enter_extras(until: date) -> None:
            while waiting and (waiting[0].is_opening or waiting[0].date <= until):
                extra = waiting.popleft()
                for each_ledger in filter(None, (ledger, unlimited)):
                    each_ledger.enter_extra(extra.member_id, extra.totals, is_an_evening=extra.is_of_an_evening)

        for played, (evening, tally) in enumerate(self.counted, start=1):
            ledger.enter_evening(tally)
            if unlimited:
                unlimited.enter_evening(whole.get(evening.pk, tally))
            if played in stops and played < len(self.counted):
                enter_extras(evening.date)
                yield played, unlimited
        enter_extras(date.max)
        yield len(self.counted), unlimited

    def _ranked(self, played: int, unlimited: Ledger | None) -> Standings:
        everyones = self.ledger.totals()
        totals = {pk: everyones[pk] for pk in self.members if pk in everyones}
        least = self.settings.min_games
        minimum = sensible_minimum(self.ranking, totals.values()) if least is None else Minimum(least)
        return rank(
            totals, self.ranking, minimum, partial(self.duel, played=played), unlimited.totals() if unlimited else None
        )

    def _guests(self) -> set[int]:
        closed = self.period.closed
        was_guest = dict(closed.finishes.values_list("member", "was_guest")) if closed else {}
        return {pk for pk, member in self.people.items() if was_guest.get(pk, member.is_guest)}

    def _visitors(self) -> set[int]:
        """Those who have only come for championships are in no league, even one that counts tournaments."""
        visitors = {pk for pk, member in self.people.items() if member.status == Member.Status.VISITOR}
        if self.period.evening or not visitors:
            return set()
        on_other_evenings = Seat.objects.filter(member__in=among(visitors), sitting__evening__name="")
        return visitors - set(on_other_evenings.values_list("member", flat=True))

    def _championship(self) -> Championship | None:
        """A championship's evening is ranked its own way, and by its qualifying rounds alone."""
        found = Championship.of(self.period.evening) if self.period.evening else None
        return found if found and found.game_key == self.league.game_key else None

    def _evenings_own(self) -> LeagueSettings:
        """An evening's table has everyone and all they played. With no match that evening, it is of single games."""
        if self.championship:
            return League(ranking=self.championship.ranking)
        league = self.league
        counts_matches = league.counts_matches and self._has_a_match()
        of_the_evening = League(
            counts_matches=counts_matches, ranking=league.ranking, place_points=league.place_points, min_games=0
        )
        of_the_evening.pair_games = PairGames.BY_PAIR if self._is_of_fixed_pairs() else PairGames.COUNTED
        return of_the_evening

    def _has_a_match(self) -> bool:
        games = Game.objects.filter(evening=self.period.evening, sitting__game_key=self.league.game_key)
        return games.filter(sitting__target__isnull=False).exists()

    def _is_of_fixed_pairs(self) -> bool:
        """An evening played so, at which nobody has played alone or with a second partner."""
        house = self.history.house.on(self.period.evening)
        if not (house.plays_in_pairs and house.partners == Partners.FIXED):
            return False
        games = Game.objects.filter(evening=self.period.evening, sitting__game_key=house.game_key).not_voided()
        tables = Q(pk__in=games.values("sitting")) | Q(evening=self.period.evening, game_key=house.game_key, games=None)
        sittings = Sitting.objects.filter(tables).prefetch_related("seats")
        sides = {frozenset(side) for sitting in sittings for side in sitting.members_by_side}
        return 2 * len(sides) == len(frozenset().union(*sides)) and all(len(side) == 2 for side in sides)
