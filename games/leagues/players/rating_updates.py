"""Making the stored ratings again from the first evening that has changed.

Ten years take seconds, so they are rated a few evenings at a time with no lock held, and each lot is written briefly.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import Max, QuerySet

from games.leagues.contests import EveningRevision, games_by_evening, revisions_of
from games.leagues.history import History
from games.models import Evening, League, RatedEvening, Rating
from scoring.leagues.ratings import Form, after_evening

_EVENINGS_A_WRITE = 10
_LATELY = 10  # evenings


class _Stored(NamedTuple):
    pk: int
    position: int  # so that an evening deleted from the middle leaves a gap that shows
    evening: int
    revision: int


def catch_up(history: History) -> None:
    league, evenings = history.league, history.evenings
    while True:
        stored = _stored(league)
        start = _still_true(stored, evenings)
        if start == len(stored) == len(evenings):
            return
        lot = evenings[start : start + _EVENINGS_A_WRITE]
        rated = list(_rate(league, lot, start))
        with transaction.atomic():
            league.club.lock()
            # An unchanged revision also says that the evening and all its players still exist.
            now = revisions_of(Evening.objects.filter(pk__in=[evening.pk for evening in lot]))
            if is_unchanged := now == lot and _stored(league) == stored:
                rated_evenings(league).filter(position__gte=start).delete()
                RatedEvening.objects.bulk_create(rated_evening for rated_evening, _ratings in rated)
                Rating.objects.bulk_create(rating for _evening, ratings in rated for rating in ratings)
        if not is_unchanged:
            evenings = revisions_of(history.played_on)
        elif start + len(lot) == len(evenings):
            return


def rated_evenings(league: League) -> QuerySet[RatedEvening]:
    return RatedEvening.objects.filter(evening__club=league.club, game_key=league.game_key)


def latest_forms(ratings: QuerySet[Rating]) -> dict[int, Form]:
    """Each player's last among these. A later evening's rows are always the newer ones."""
    # Not a subquery with LIMIT 1 for each member, which PostgreSQL answers by searching the whole table from its end.
    newest = ratings.values("member").annotate(newest=Max("pk")).values("newest")
    return {pk: Form(*form) for pk, *form in Rating.objects.filter(pk__in=newest).values_list("member", *Form._fields)}


def _forms_before(league: League, position: int, players: set[int]) -> dict[int, Form]:
    """Most have played lately, so years of ratings are gone through only for the rest."""
    lately = rated_evenings(league).filter(position__range=(position - _LATELY, position - 1))
    forms = latest_forms(Rating.objects.filter(after__in=lately))
    if absent := players - forms.keys():
        earlier = Rating.objects.filter(after__game_key=league.game_key, after__position__lt=position)
        forms |= latest_forms(earlier.filter(member__in=absent))
    return forms


def _stored(league: League) -> list[_Stored]:
    return [_Stored(*row) for row in rated_evenings(league).order_by("position").values_list(*_Stored._fields)]


def _still_true(stored: Sequence[_Stored], evenings: Sequence[EveningRevision]) -> int:
    """How many, from the first on."""
    for position, (kept, evening) in enumerate(zip(stored, evenings, strict=False)):
        if (kept.position, kept.evening, kept.revision) != (position, evening.pk, evening.revision):
            return position
    return min(len(stored), len(evenings))


def _rate(
    league: League, evenings: Sequence[EveningRevision], start: int
) -> Iterator[tuple[RatedEvening, list[Rating]]]:
    by_evening = games_by_evening(league.card_game, [evening.pk for evening in evenings])
    players = {player for contests in by_evening.values() for contest in contests for player in contest.players}
    forms = _forms_before(league, start, players)
    for position, evening in enumerate(evenings, start):
        contests = by_evening.get(evening.pk, [])
        after = after_evening(forms, contests)
        forms |= after
        rated = RatedEvening(
            evening_id=evening.pk,
            game_key=league.game_key,
            position=position,
            revision=evening.revision,
            longest_streak=max((form.longest_streak for form in after.values()), default=0),
            highest_score=max((form.highest_score or 0 for form in after.values()), default=0),
        )
        games = {
            member: [(contest.key, *contest.placed) for contest in contests if member in contest.players]
            for member in after
        }
        yield (
            rated,
            [Rating(after=rated, member_id=player, games=games[player], **after[player]._asdict()) for player in after],
        )
