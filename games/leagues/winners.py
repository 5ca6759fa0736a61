"""Who won each of some evenings, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from django.db.models import Q

from clubs import names
from clubs.models import Club
from games.leagues.competition import Competition
from games.leagues.competitors import competitors, members_of
from games.leagues.history import histories
from games.leagues.periods import Period
from games.leagues.stored_totals import Tallies
from games.models import Championship, Entrant, Evening, Game
from scoring.leagues.standings import Minimum, rank

Winners = dict[str, list[str]]  # by the card game's name


def winners_of(club: Club, evenings: Sequence[Evening]) -> dict[Evening, Winners]:
    """Whoever heads the evening's own table, or a championship's champions. Nobody until it is closed."""
    championships = Championship.objects.in_bulk(
        [evening.pk for evening in evenings if evening.name], field_name="evening_id"
    )
    crowned = [championship for championship in championships.values() if championship.closed_at]
    closed = [
        evening for evening in evenings if evening.status == Evening.Status.CLOSED and evening.pk not in championships
    ]
    winners: dict[int, Winners] = defaultdict(dict)
    for evening, game, named in (*_champions(crowned), *_leaders(club, closed)):
        winners[evening][game] = named
    return {evening: winners[evening.pk] for evening in evenings}


def _champions(championships: Sequence[Championship]) -> Iterator[tuple[int, str, list[str]]]:
    """As they were closed. A friendly is won by a club."""
    first = Entrant.objects.filter(Q(final_place=1) | Q(team_place=1), championship__in=championships)
    entrants = sorted(first.select_related("member"), key=lambda entrant: entrant.member.sort_key)
    for championship in championships:
        championship_entrants = [entrant for entrant in entrants if entrant.championship_id == championship.pk]
        teams = {
            entrant.team for entrant in championship_entrants if entrant.team_place == 1 and championship.is_friendly
        }
        players = [str(entrant.member) for entrant in championship_entrants if entrant.final_place == 1]
        if named := sorted(teams, key=names.sort_key) or players:
            yield championship.evening_id, championship.card_game.name, named


def _leaders(club: Club, evenings: Sequence[Evening]) -> Iterator[tuple[int, str, list[str]]]:
    heads = [head for alike in _tables_added_up_alike(club, evenings) for head in _heads(club, alike)]
    everyone = competitors({number for *_, numbers in heads for number in numbers})
    for evening, game, numbers in heads:
        members = (member for competitor in everyone if competitor.pk in numbers for member in members_of(competitor))
        yield evening, game, list(map(str, dict.fromkeys(members)))


def _tables_added_up_alike(club: Club, evenings: Sequence[Evening]) -> list[dict[int, Competition]]:
    """One for each game played, by evening and in order of date."""
    by_key, by_pk = histories(club) if evenings else {}, {evening.pk: evening for evening in evenings}
    played = Game.objects.filter(evening__in=evenings).values_list("evening", "sitting__game_key")
    alike: dict[str, dict[int, Competition]] = defaultdict(dict)
    for pk, game_key in played.order_by("sitting__game_key", "evening__date").distinct():
        table = Competition(by_key[game_key], Period.of_evening(by_pk[pk]))
        alike[table.totals_settings.key][pk] = table
    return list(alike.values())


def _heads(club: Club, tables: dict[int, Competition]) -> Iterator[tuple[int, str, set[int]]]:
    """From the stored totals. An evening's table has no minimum or limits, and leaves nobody out."""
    any_of_them = next(iter(tables.values()))
    tallies = Tallies(club, any_of_them.totals_settings, [table.evenings[0] for table in tables.values()])
    for counted in tallies.all:
        table = tables[counted.evening.pk]
        ranks = rank(dict(counted.tally.items()), table.ranking, Minimum(), partial(tallies.duel, [counted])).ranks
        yield counted.evening.pk, table.league.card_game.name, {player for player, place in ranks.items() if place == 1}
