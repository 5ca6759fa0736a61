"""Getting a game's review: from the database, from a job that has ended, or by starting one."""

from typing import Any, NamedTuple
from uuid import UUID

from games.models import Game, GameReview
from games.reviews.jobs import Jobs
from scoring import ENGINE_VERSION
from scoring.review.review import REVIEW_VERSION, Review, review_of
from scoring.verdict import judge

_jobs = Jobs()


class ReviewProgress(NamedTuple):
    stored: GameReview | None = None
    seats_done: int = 0
    has_failed: bool = False


def ready_review(game: Game) -> GameReview | None:
    """Starts nothing."""
    job = _jobs.find(_key(game))
    if not job or not job.has_ended or job.has_failed:
        return GameReview.objects.current().filter(game=game, revision=game.revision).first()
    stored = _store(game, job.review, job.appraisals)
    _jobs.forget(_key(game))
    return stored


def ask_for_review(game: Game) -> ReviewProgress:
    """Never waits. A failure is told once, and the next asking tries again."""
    if stored := ready_review(game):
        return ReviewProgress(stored)
    if job := _jobs.find(_key(game)):
        if has_failed := job.has_failed:
            _jobs.forget(_key(game))
        return ReviewProgress(seats_done=len(job.appraisals), has_failed=has_failed)
    review = review_of(judge(game.log()))
    if not review or not review.adviser:
        return ReviewProgress(_store(game, review, []))
    _jobs.add(_key(game), review)
    return ReviewProgress()


def _key(game: Game) -> tuple[UUID, int]:
    return game.public_id, game.revision


def _store(game: Game, review: Review | None, appraisals: list[dict[str, Any]]) -> GameReview:
    """In one statement, which is all the writing that a review does."""
    counts = review.story.counts if review else {}
    fields = {
        "revision": game.revision,
        "engine_version": ENGINE_VERSION,
        "review_version": REVIEW_VERSION,
        "counts": {statistic.key: list(each) for statistic, each in counts.items()},
        "appraisals": appraisals,
    }
    row = GameReview(game=game, **fields)
    GameReview.objects.bulk_create([row], update_conflicts=True, unique_fields=["game"], update_fields=list(fields))
    return row
