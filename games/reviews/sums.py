"""One player's reviews, added up over their logged deals."""

from collections import Counter
from dataclasses import dataclass, field

from django.db.models import F, QuerySet

from clubs.access import Actor
from clubs.models import Member
from games.models import Game, GameReview, Placing, Result
from games.reviews.showing import sees_reviews
from games.reviews.storing import ask_for_review
from scoring.cardgame import CardGame
from scoring.review.luck import FEWEST_DEALS, Average, Split, average, splits
from scoring.story import Statistic

_MOST_AT_A_TIME = 10
_MOST_UNDER_WAY = 2  # so that someone who asks for one deal never waits behind a whole career


@dataclass
class Sums:
    card_game: CardGame
    deals: int
    has_failed: bool
    reviewed: int = 0
    counts: Counter[str] = field(default_factory=Counter)
    splits: list[Split] = field(default_factory=list)

    def counted(self) -> list[tuple[Statistic, int]]:
        return [
            (statistic, self.counts[statistic.key])
            for statistic in self.card_game.career_statistics
            if statistic.key in self.counts
        ]

    def luck_and_play(self) -> list[Average]:
        enough = len(self.splits) >= FEWEST_DEALS
        return [average(figures) for figures in zip(*self.splits, strict=True)] if enough else []


def has_sums(actor: Actor, member: Member, card_game: CardGame) -> bool:
    is_enough = card_game.has_adviser and _logged(member, card_game)[:FEWEST_DEALS].count() == FEWEST_DEALS
    return is_enough and sees_reviews(actor)


def sums_so_far(member: Member, card_game: CardGame) -> Sums:
    """Also asks for the next few reviews that are missing, so the work ends when nobody is looking."""
    logged = _logged(member, card_game)
    seats = dict(logged.values_list("result__game", "seat"))
    games = logged.values("result__game")
    stored = GameReview.objects.current().filter(game__in=games)
    missing = Game.objects.of(member.club).filter(pk__in=games).exclude(pk__in=stored.values("game"))
    sums = Sums(card_game, len(seats), has_failed=not _ask_for_next(missing.newest_first()))
    for review in stored.order_by("game"):
        if (seat := seats.get(review.game_id)) is not None:
            sums.reviewed += 1
            sums.counts.update({key: counts[seat] for key, counts in review.counts.items()})
            if review.appraisals:
                sums.splits.append(splits(review.appraisals_in(card_game))[seat])
    return sums


def _logged(member: Member, card_game: CardGame) -> QuerySet[Placing]:
    """The player's part in each result that counts and was worked out from the moves."""
    return Placing.objects.counting().filter(
        result__evidence=Result.Evidence.VERIFIED,
        result__game__sitting__game_key=card_game.key,
        result__game__sitting__seats__member=member,
        result__game__sitting__seats__number=F("seat"),
    )


def _ask_for_next(games: QuerySet[Game]) -> bool:
    """False if one has failed."""
    under_way = 0
    for game in games[:_MOST_AT_A_TIME]:
        progress = ask_for_review(game)
        if progress.has_failed:
            return False
        under_way += not progress.stored
        if under_way == _MOST_UNDER_WAY:
            break
    return True
