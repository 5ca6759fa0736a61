"""Ratings, stored after each evening and made again from the first evening that has changed."""

from collections.abc import Sequence
from datetime import date

from django.db import transaction
from django.db.models import Max, OuterRef, QuerySet, Subquery

from clubs.models import Club, Member
from games.leagues.contests import EveningRevision, games_by_evening
from games.leagues.history import History
from games.models import RatedEvening, Rating
from scoring.cardgame import CardGame
from scoring.leagues.ratings import Form, after_evening
from scoring.leagues.totals import Contest


class Ratings:
    """Making one brings the stored ratings up to date."""

    def __init__(self, history: History) -> None:
        self._club: Club = history.league.club
        self._card_game: CardGame = history.league.card_game
        self._rated = RatedEvening.objects.filter(evening__club=self._club, game_key=self._card_game.key)
        if self._stored() != _versions(history.evenings):
            self._catch_up(history.evenings)

    def record(self, field: str) -> tuple[int, list[tuple[int, int]]]:
        """The highest `longest_streak` or `highest_score`, and each member and evening that has it, oldest first."""
        best = self._rated.aggregate(best=Max(field, default=0))["best"]
        holders = Rating.objects.filter(after__in=self._rated.filter(**{field: best}).values("pk"), **{field: best})
        return best, list(holders.order_by("pk").values_list("member", "after__evening")) if best else []

    def latest(self) -> dict[int, Form]:
        # A later evening's rows are always the newer ones.
        own = Rating.objects.filter(member=OuterRef("pk"), after__game_key=self._card_game.key).order_by("-pk")
        newest = self._club.members.annotate(newest=Subquery(own.values("pk")[:1])).values("newest")
        rows = Rating.objects.filter(pk__in=newest).values_list("member", *Form._fields)
        return {pk: Form(*form) for pk, *form in rows}

    def of(self, member: Member) -> list[tuple[date, Form]]:
        rows = self._rows_of(member).values_list("after__evening__date", *Form._fields)
        return [(day, Form(*form)) for day, *form in rows]

    def games_of(self, member: Member) -> list[Contest]:
        """In the order played, without their scores."""
        return [Contest(*game) for games in self._rows_of(member).values_list("games", flat=True) for game in games]

    def _rows_of(self, member: Member) -> QuerySet[Rating]:
        return Rating.objects.filter(member=member, after__game_key=self._card_game.key).order_by("pk")

    def _stored(self) -> list[tuple[int, int, int]]:
        return list(self._rated.order_by("position").values_list("position", "evening", "revision"))

    @transaction.atomic
    def _catch_up(self, evenings: Sequence[EveningRevision]) -> None:
        self._club.lock()
        pairs = list(zip(self._stored(), _versions(evenings), strict=False))
        start = next((position for position, (stored, now) in enumerate(pairs) if stored != now), len(pairs))
        self._rated.filter(position__gte=start).delete()
        forms, rated, ratings = self.latest(), [], []
        contests = games_by_evening(self._card_game, [own.pk for own in evenings[start:]])
        for position, pk, revision in _versions(evenings)[start:]:
            after = after_evening(forms, contests.get(pk, []))
            own = RatedEvening(evening_id=pk, game_key=self._card_game.key, position=position, revision=revision)
            own.longest_streak = max((form.longest_streak for form in after.values()), default=0)
            own.highest_score = max((form.highest_score or 0 for form in after.values()), default=0)
            rated.append(own)
            for member, form in after.items():
                games = [contest[:3] for contest in contests[pk] if member in contest.players]
                ratings.append(Rating(after=own, member_id=member, games=games, **form._asdict()))
            forms |= after
        RatedEvening.objects.bulk_create(rated)
        Rating.objects.bulk_create(ratings)


def _versions(evenings: Sequence[EveningRevision]) -> list[tuple[int, int, int]]:
    """The position is part of it, so that an evening deleted from the middle leaves a gap that shows."""
    return [(position, own.pk, own.revision) for position, own in enumerate(evenings)]
