"""What other pages show of reviews, and to whom."""

from collections.abc import Iterator

from clubs.access import Actor
from games.models import ClubSettings, Game
from games.reviews.storing import ready_review
from scoring import Finding, Judgement, Log
from scoring.review.review import Review, can_be_reviewed, review_of


def sees_reviews(actor: Actor) -> bool:
    return not actor.is_public and not ClubSettings.objects.filter(club=actor.club, shows_reviews=False).exists()


def review_for(actor: Actor, judgement: Judgement | None) -> Review | None:
    return review_of(judgement) if judgement and can_be_reviewed(judgement) and sees_reviews(actor) else None


def story_at(actor: Actor, judgement: Judgement, step: int) -> list[Finding]:
    """What the story says of the move that led to this position."""
    review = review_for(actor, judgement)
    sentences = [*review.story.sentences, *review.story.asides] if review else []
    return [sentence for sentence in sentences if sentence.step == step - 1]


def costliest_choices(actor: Actor, game: Game, log: Log) -> Iterator[Finding]:
    """Each player's, once somebody has asked for the review."""
    card_game = log.setup.game
    if card_game.has_adviser and (stored := ready_review(game)) and sees_reviews(actor):
        adviser = card_game.adviser(log.setup, log.entries)
        for seat, appraisal in enumerate(stored.appraisals_in(card_game)):
            if appraisal.costliest:
                yield adviser.tell(seat, appraisal.costliest)
