"""The order at each table of one round, however many games it played."""

from collections import defaultdict
from functools import partial

from games.leagues.competition import Competition
from games.leagues.contests import games_by_evening
from games.models import Evening, Game
from scoring.leagues.meetings import duel
from scoring.leagues.standings import Minimum, Standings, rank
from scoring.leagues.totals import Contest, evening_totals


def contests_by_sitting(competition: Competition, evening: Evening, round_: int) -> dict[int, list[Contest]]:
    """Empty for a sitting with no result that counts."""
    sitting_of = dict(Game.objects.filter(evening=evening, sitting__round=round_).values_list("pk", "sitting"))
    contests: dict[int, list[Contest]] = defaultdict(list)
    played = games_by_evening(competition.league.card_game, [evening.pk], rounds=range(round_, round_ + 1))
    for contest in played.get(evening.pk, []):
        if contest.key in sitting_of:
            contests[sitting_of[contest.key]].append(contest)
    return contests


def table_standings(competition: Competition, contests: list[Contest]) -> Standings:
    """By the competition's ranking, and then by the places, of which it may know only the first."""
    totals = evening_totals(contests, competition.totals_settings.place_points or {})
    placed = [contest.placed for contest in contests]
    ranking = [*competition.ranking, competition.metrics["beaten"]]
    return rank(totals, ranking, Minimum(), partial(duel, contests=placed))
