"""The order that a draw seats the players in, if any: by their standing, or as a ladder."""

from collections.abc import Sequence
from enum import StrEnum

from clubs.models import Member
from games.leagues.competition import Competition
from games.leagues.history import history_of
from games.leagues.periods import Period
from games.leagues.table_standings import contests_by_sitting, table_standings
from games.models import Evening
from scoring.seating.ladder import ladder_ranks


class Method(StrEnum):
    MIX = "mix"
    STANDING = "standing"
    LADDER = "ladder"
    HAND = "hand"


def ranks_for(method: Method, evening: Evening, round_: int, game_key: str, members: Sequence[Member]) -> list[int]:
    """By player. Empty where the lot decides."""
    if method not in (Method.STANDING, Method.LADDER):
        return []
    tonight = Competition(history_of(evening.club, game_key), Period.of_evening(evening))
    return (
        _by_standing(tonight, members) if method is Method.STANDING else _by_ladder(tonight, evening, round_, members)
    )


def _by_standing(tonight: Competition, members: Sequence[Member]) -> list[int]:
    """By tonight's table. Before there is one by the league's, which a championship's visitors are not in."""
    ranks = tonight.ranks_of_players()
    if not ranks and not tonight.championship:
        ranks = Competition(tonight.history, tonight.history.latest_season()).ranks_of_players()
    return [ranks.get(member.pk) or len(ranks) + 1 for member in members] if ranks else []


def _by_ladder(tonight: Competition, evening: Evening, round_: int, members: Sequence[Member]) -> list[int]:
    index = {member.pk: number for number, member in enumerate(members)}
    contests = contests_by_sitting(tonight, evening, round_ - 1)
    sittings = evening.sittings.filter(round=round_ - 1, game_key=tonight.league.game_key).order_by("table", "pk")
    tables: dict[int | None, dict[int, int | None]] = {}
    for sitting in sittings.prefetch_related("seats"):
        # Of a table that went on with other players, the latest who have a result.
        if (places := table_standings(tonight, contests[sitting.pk]).ranks) or sitting.table not in tables:
            tables[sitting.table] = {
                index[member.pk]: places.get(member.pk) for member in sitting.members if member.pk in index
            }
    return ladder_ranks(list(tables.values()), len(members)) if tables else []
