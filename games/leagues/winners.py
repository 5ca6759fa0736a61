"""Who won each of some evenings."""

from collections.abc import Sequence

from clubs.models import Club
from games.leagues.championship_results import ChampionshipResults
from games.leagues.competition import Competition
from games.leagues.history import histories
from games.leagues.periods import Period
from games.leagues.table import LeagueTable
from games.models import Championship, Evening, Game

Winners = dict[str, list[str]]  # by the card game's name


def winners_of(club: Club, evenings: Sequence[Evening]) -> dict[Evening, Winners]:
    """Whoever heads the evening's own table, or a championship's champions. Nobody until it is closed."""
    winners: dict[Evening, Winners] = {evening: {} for evening in evenings}
    closed = {}
    for evening in evenings:
        if championship := Championship.of(evening):
            winners[evening] = _champions(championship) if championship.closed_at else {}
        elif evening.status == Evening.Status.CLOSED:
            closed[evening.pk] = evening
    played = Game.objects.filter(evening__in=closed).values_list("evening", "sitting__game_key")
    by_key = histories(club) if closed else {}
    for pk, game_key in played.order_by("sitting__game_key").distinct():
        table = LeagueTable(Competition(by_key[game_key], Period.of_evening(closed[pk])))
        if table.leaders:
            winners[closed[pk]][table.league.card_game.name] = list(map(str, table.leaders))
    return winners


def _champions(championship: Championship) -> Winners:
    """A friendly is won by a club."""
    results = ChampionshipResults(championship)
    teams = [row.name for row in results.winning_teams] if championship.is_friendly else []
    names = teams or [str(row.member) for row in results.champions]
    return {championship.card_game.name: names} if names else {}
