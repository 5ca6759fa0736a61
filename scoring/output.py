"""A judgement as JSON for programs, or in plain words for people."""

from collections.abc import Sequence

from scoring.findings import Finding
from scoring.text import Text, printable
from scoring.verdict import Judgement

_LINE = Text("Line {line}: ", "Rivi {line}: ")
_WINNER = Text("Winner", "Voittaja")
_CARDS_LEFT = Text("cards left", "kortteja jäljellä")


def as_json(judgement: Judgement, language: str = "en") -> dict[str, object]:
    log, outcome, players = judgement.log, judgement.outcome, judgement.players
    answer: dict[str, object] = {
        "verdict": judgement.verdict.value,
        "game": log.setup.game.key if log else None,
        "players": list(players) if log else None,
        "winners": outcome.winners and [players[seat] for seat in outcome.winners],
        "places": outcome.places and list(outcome.places),
        "scores": outcome.scores and list(outcome.scores),
    }
    if log and log.setup.game.counts_cards_left:
        answer["left"] = outcome.left and list(outcome.left)
    answer["findings"] = [finding_as_json(finding, players, language) for finding in judgement.findings]
    return answer


def finding_as_json(finding: Finding, players: Sequence[str], language: str) -> dict[str, object]:
    return {
        "line": finding.line,
        "code": finding.code,
        "player": None if finding.seat is None else players[finding.seat],
        "message": finding.message(players, language),
    }


def in_words(judgement: Judgement, language: str = "en") -> list[str]:
    """The verdict, then a line for each finding and each player."""
    verdict = judgement.verdict
    lines = [f"{verdict.label.in_language(language)}. {verdict.meaning.in_language(language)}"]
    for finding in judgement.findings:
        where = _LINE.in_language(language).format(line=finding.line) if finding.line else ""
        lines.append(where + finding.message(judgement.players, language))
    return [printable(line) for line in lines + _result_in_words(judgement, language)]


def _result_in_words(judgement: Judgement, language: str) -> list[str]:
    log, outcome = judgement.log, judgement.outcome
    if not log or not outcome.winners:
        return []
    if not outcome.places:
        return [f"{_WINNER.in_language(language)}: {', '.join(log.players[seat] for seat in outcome.winners)}"]
    columns = ((log.setup.game.score_name, outcome.scores), (_CARDS_LEFT, outcome.left))
    lines = []
    for place, seat in sorted((place, seat) for seat, place in enumerate(outcome.places)):
        figures = [f"{name.in_language(language).lower()} {values[seat]}" for name, values in columns if values]
        lines.append(", ".join([f"{place}. {log.players[seat]}", *figures]))
    return lines
