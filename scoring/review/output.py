"""A review as JSON for programs, or in plain words for people."""

from collections.abc import Sequence

from scoring.advice import Appraisal
from scoring.findings import Finding, Problem
from scoring.output import as_json, finding_as_json, in_words
from scoring.review.luck import splits
from scoring.review.review import Review, review_of
from scoring.text import Text, printable
from scoring.verdict import Judgement

_NO_REVIEW = Text(
    "Only a legal game that has ended can be reviewed.",
    "Jälkipelit saa vain pelistä, joka on sääntöjen mukainen ja päättynyt.",
)
_HAND = Problem(
    "hand",
    "{player}: the penalty for such a hand is {hand} on average. This time it was {penalty}.",
    "{player}: tällaisen käden sakko on keskimäärin {hand}. Nyt se oli {penalty}.",
)


def review_as_json(judgement: Judgement, language: str) -> dict[str, object]:
    """What `verify` tells, and then the review."""
    answer = as_json(judgement, language) | dict.fromkeys(("story", "counts", "appraisals", "not_appraised"))
    if review := review_of(judgement):
        answer["story"] = [_told(review, sentence, language) for sentence in review.story.sentences]
        answer["counts"] = {statistic.key: list(counts) for statistic, counts in review.story.counts.items()}
        answer["appraisals"] = _appraised(review, list(review.appraisals()), language) if review.adviser else None
        answer["not_appraised"] = review.why_not and _told(review, review.why_not, language)
    return answer


def review_in_words(judgement: Judgement, language: str) -> list[str]:
    if not (review := review_of(judgement)):
        return [*in_words(judgement, language), _NO_REVIEW.in_language(language)]
    players = review.log.players
    lines = [sentence.message(players, language) for sentence in review.story.sentences]
    for statistic, counts in review.story.counts.items():
        each = ", ".join(f"{name} {count}" for name, count in zip(players, counts, strict=True))
        lines.append(f"{statistic.title.in_language(language)}: {each}")
    if review.why_not:
        lines.append(review.why_not.message(players, language))
    for seat, appraisal in enumerate(review.appraisals()):
        hand = _HAND(seat, hand=round(appraisal.hand), penalty=appraisal.penalty)
        lines += [finding.message(players, language) for finding in (hand, review.remark_on(seat, appraisal))]
    return [*in_words(judgement, language), *map(printable, lines)]


def _appraised(review: Review, appraisals: Sequence[Appraisal], language: str) -> list[dict[str, object]]:
    answers: list[dict[str, object]] = []
    for seat, (appraisal, split) in enumerate(zip(appraisals, splits(appraisals), strict=True)):
        choice = appraisal.costliest
        answers.append(
            {
                "player": review.log.players[seat],
                "hand": appraisal.hand,
                "penalty": appraisal.penalty,
                "luck": round(split.luck, 1),
                "play": round(split.play, 1),
                "choices": appraisal.choices,
                "costliest": choice
                and {
                    "line": review.log.line_of(choice.step),
                    "move": choice.move,
                    "played": str(choice.played),
                    "better": str(choice.better),
                    "cost": choice.cost,
                    "margin": choice.margin,
                },
                "message": review.remark_on(seat, appraisal).message(review.log.players, language),
            }
        )
    return answers


def _told(review: Review, finding: Finding, language: str) -> dict[str, object]:
    return finding_as_json(finding, review.log.players, language) | {"line": review.log.line_of(finding.step)}
