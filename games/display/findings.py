"""Where in a replay each finding is seen."""

from scoring import Finding, Judgement, Verdict

MOST_SHOWN = 100


def last_step(judgement: Judgement) -> int:
    """An illegal log replays up to its fault."""
    if judgement.verdict is Verdict.ILLEGAL:
        return judgement.findings[0].step or 0
    return len(judgement.log.entries) if judgement.log else 0


def findings_by_step(judgement: Judgement) -> list[tuple[int, Finding]]:
    """A false pass just after it is made; a fault, or a wrong claim, at the end."""
    last = last_step(judgement)
    return [(last if finding.step is None else min(finding.step + 1, last), finding) for finding in judgement.findings]
