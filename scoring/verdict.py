"""Judging a log: is it legal, complete and as the table claimed?"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from os import PathLike

from scoring import messages
from scoring.findings import Finding, Seats, UnreadableLogError
from scoring.log.decoding import read_file
from scoring.log.model import Log
from scoring.log.reader import read_log
from scoring.outcome import Outcome
from scoring.replay import replay
from scoring.table import Table
from scoring.text import Text


class Verdict(StrEnum):
    UNREADABLE = "unreadable"
    ILLEGAL = "illegal"
    DISPUTED = "disputed"
    UNFINISHED = "unfinished"
    VERIFIED = "verified"

    @property
    def label(self) -> Text:
        return _WORDS[self][0]

    @property
    def meaning(self) -> Text:
        return _WORDS[self][1]


_WORDS = {
    Verdict.UNREADABLE: (
        Text("Unreadable", "Ei voi lukea"),
        Text("This could not be read as a game log.", "Tätä ei voitu lukea pelilokina."),
    ),
    Verdict.ILLEGAL: (
        Text("Against the rules", "Sääntöjen vastainen"),
        Text("One of the moves cannot have happened.", "Yksi siirroista on sääntöjen mukaan mahdoton."),
    ),
    Verdict.DISPUTED: (
        Text("Disputed", "Virhe pelissä tai tuloksessa"),
        Text("The moves can be replayed, but all is not right.", "Peli on käyty läpi, mutta kaikki ei täsmää."),
    ),
    Verdict.UNFINISHED: (
        Text("Unfinished", "Kesken"),
        Text(
            "Legal so far, but the game or the count of the cards left is not complete.",
            "Siirrot ovat sääntöjen mukaisia, mutta peli tai käteen jääneiden korttien lasku on kesken.",
        ),
    ),
    Verdict.VERIFIED: (
        Text("Verified", "Tarkistettu"),
        Text("The game is complete and by the rules.", "Peli on pelattu päätökseen sääntöjen mukaan."),
    ),
}


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    log: Log | None
    outcome: Outcome = field(default_factory=Outcome)
    findings: tuple[Finding, ...] = ()
    table: Table | None = field(default=None, compare=False, repr=False)  # after the last legal entry

    @property
    def players(self) -> tuple[str, ...]:
        return self.log.players if self.log else ()


def verify(source: str | bytes) -> Judgement:
    """Judge the text or the bytes of a log. Never raises for bad input."""
    try:
        return judge(read_log(source))
    except UnreadableLogError as error:
        return _unreadable(error)


def verify_file(path: str | PathLike[str]) -> Judgement:
    try:
        return verify(read_file(path))
    except UnreadableLogError as error:
        return _unreadable(error)


def judge(log: Log) -> Judgement:
    replayed = replay(log.setup, log.entries)
    if replayed.fault:
        return Judgement(Verdict.ILLEGAL, log, findings=(_at_line(replayed.fault, log),), table=replayed.table)
    outcome = replayed.table.outcome()
    findings = (*(_at_line(dispute, log) for dispute in replayed.table.disputes()), *_wrong_claims(log, outcome))
    verdict = Verdict.DISPUTED if findings else Verdict.VERIFIED if outcome.places else Verdict.UNFINISHED
    return Judgement(verdict, log, outcome, findings, replayed.table)


def _unreadable(error: UnreadableLogError) -> Judgement:
    return Judgement(Verdict.UNREADABLE, None, findings=(error.finding,))


def _at_line(finding: Finding, log: Log) -> Finding:
    return replace(finding, line=log.line_of(finding.step))


def _wrong_claims(log: Log, outcome: Outcome) -> Iterator[Finding]:
    if log.claimed_winners and outcome.winners and log.claimed_winners != outcome.winners:
        finding = messages.WRONG_WINNER(claimed=Seats(log.claimed_winners), actual=Seats(outcome.winners))
        yield replace(finding, line=log.header_lines.get("winner"))
    if log.claimed_scores and outcome.scores and log.claimed_scores != outcome.scores:
        wrong = Seats(seat for seat, score in enumerate(outcome.scores) if score != log.claimed_scores[seat])
        claimed, actual = (tuple(scores[seat] for seat in wrong) for scores in (log.claimed_scores, outcome.scores))
        finding = messages.WRONG_SCORE(players=wrong, claimed=claimed, actual=actual)
        yield replace(finding, line=log.header_lines.get("score"))
