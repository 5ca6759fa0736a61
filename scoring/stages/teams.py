"""A team table: each team's best players added up, and ranked as players are."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from scoring.leagues.metrics import HEAD_TO_HEAD, Metric
from scoring.leagues.standings import Minimum, Standings, rank
from scoring.leagues.totals import added


class Teams(NamedTuple):
    standings: Standings
    counted: dict[int, list[int]]  # each team's players who count, the best first


def rank_teams(players: Standings, team_of: Mapping[int, int], ranking: Sequence[Metric], best: int | None) -> Teams:
    """Where being few would be an advantage, as with averages, a team of fewer than `best` gets no rank."""
    everyone: dict[int, list[int]] = {}
    for player in players.ranks:
        if player in team_of:
            everyone.setdefault(team_of[player], []).append(player)
    counted = {team: everyone[team][:best] for team in sorted(everyone)}
    totals = {team: added(players.totals[player] for player in members) for team, members in counted.items()}
    ranking = [metric for metric in ranking if metric is not HEAD_TO_HEAD]
    needed = best if best and (ranking[0].is_mean or ranking[0].less_is_better) else 0
    needed = min(needed, max(map(len, counted.values()), default=0))
    full = {team: summed for team, summed in totals.items() if len(counted[team]) >= needed}
    standings = rank(full, ranking, Minimum(), lambda _one, _other: (0, 0))
    ranks = {**standings.ranks, **dict.fromkeys(team for team in totals if team not in full)}
    return Teams(replace(standings, ranks=ranks, totals=totals, played=totals), counted)
