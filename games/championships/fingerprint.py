"""What a page showed of a championship, so that a press can tell whether that still holds."""

from hashlib import sha256

from games.championships.selection import NextCut, absent_from, not_coming
from games.championships.stages import last_round_begun
from games.leagues.championship_results import ChampionshipResults
from games.leagues.stage_results import StageResults


def fingerprint(results: ChampionshipResults, selection: NextCut | None = None) -> str:
    """Games outside it change nothing. Nor, on the page of a `selection`, does what happens below the cut."""
    championship, absent = results.championship, absent_from(results)
    shown: list[object] = [championship.closed_at, results.evening.round, last_round_begun(championship)]
    shown += [_of_stage(stage, absent) for stage in results.stages]
    if selection:
        cut = selection.cut
        shown += [list(cut.through), sorted(cut.tied), sorted(cut.skipped)]
    else:
        shown += [sorted(places.items()) for places in (results.places, results.places_now, results.team_places_now)]
        shown += [sorted(member.pk for member in not_coming(championship))]
    return sha256(repr(shown).encode()).hexdigest()


def _of_stage(stage: StageResults, absent: set[int]) -> object:
    """Once a table has begun, it does not matter who has gone home."""
    seats = [
        [(one.pk, "begun" if table.has_begun else one.pk in absent) for one in table.sitting.members]
        for table in stage.tables
    ]
    return stage.stage.public_id, seats, sorted((contender.member_id, contender.fate) for contender in stage.contenders)
