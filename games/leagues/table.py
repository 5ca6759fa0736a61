"""A club's league table for one card game, derived from its current results."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from django.db.models import Count, F, Q, QuerySet, Sum
from django.utils.formats import number_format

from clubs.models import Club, Member
from games.models import Evening, HouseRules, Placing, Sitting
from games.wording import say
from scoring.metrics import Metric, Totals, metrics_of
from scoring.standings import RANKING_WITHOUT_NUMBERS, rank, sensible_minimum

_UNKNOWN = "–"


@dataclass(frozen=True)
class Row:
    rank: int | None
    member: Member
    figures: Sequence[tuple[Metric, str]]

    @property
    def highlights(self) -> list[str]:
        """For a newspaper: no count of games, and no total that is nought."""
        return _phrases([(metric, shown) for metric, shown in self.figures[:-1] if shown != "0"])

    @property
    def phrases(self) -> list[str]:
        """All but the first figure, for a screen with no room for their columns. The short ones share a line."""
        return _phrases(sorted(self.figures[1:], key=lambda figure: figure[0].is_mean))


@dataclass(frozen=True)
class LeagueTable:
    house: HouseRules
    ranking: Sequence[Metric]
    columns: Sequence[Metric]
    min_games: int
    ranked: Sequence[Row]
    unranked: Sequence[Row]
    lacks_numbers: bool  # some games are missing from a figure that it ranks by


def houses_with_tables(club: Club) -> dict[str, HouseRules]:
    """The games a club plays, and any other that it has results for."""
    sittings = Sitting.objects.filter(evening__club=club)
    houses = HouseRules.of(club).items()
    return {key: house for key, house in houses if house.is_played or sittings.filter(game_key=key).exists()}


def evening_tables(evening: Evening) -> list[LeagueTable]:
    tables = (league_table(evening.club, house, evening) for house in HouseRules.of(evening.club).values())
    return [table for table in tables if table.ranked]


def league_table(club: Club, house: HouseRules, evening: Evening | None = None) -> LeagueTable:
    """One evening's, or that of all the club's evenings but its tournaments and friendlies."""
    placings = Placing.objects.counting(club).filter(
        Q(result__game__evening=evening) if evening else Q(result__game__evening__kind=Evening.Kind.LEAGUE)
    )
    metrics = metrics_of(house.card_game)
    ranking = [metrics[key] for key in (house.card_game.ranking if house.notes_numbers else RANKING_WITHOUT_NUMBERS)]
    columns = [*ranking, metrics["games"]]
    totals = _totals(club, placings, house.game_key)
    min_games = 0 if evening else sensible_minimum(ranking, totals.values())
    rows = [
        Row(standing.rank, standing.player, [(metric, _shown(metric, standing.totals)) for metric in columns])
        for standing in rank(totals, ranking, min_games)
    ]
    ranked, unranked = [row for row in rows if row.rank], [row for row in rows if not row.rank]
    lacks_numbers = any(metric.games(own) < own.games for metric in ranking for own in totals.values())
    return LeagueTable(house, ranking, columns, min_games, ranked, unranked, lacks_numbers)


def _totals(club: Club, placings: QuerySet[Placing], game_key: str) -> dict[Member, Totals]:
    """In alphabetical order, which is then the order of those who tie."""
    sums = (
        placings.filter(result__game__sitting__game_key=game_key, result__game__sitting__seats__number=F("seat"))
        .values_list("result__game__sitting__seats__member")
        .annotate(
            games=Count("pk"),
            wins=Count("pk", filter=Q(place=1)),
            scored_games=Count("score"),
            points=Sum("score", default=0),
            counted_games=Count("cards_left"),
            total_cards_left=Sum("cards_left", default=0),
        )
    )
    by_member = {member: Totals(*figures) for member, *figures in sums}
    return {member: by_member[member.pk] for member in club.members.all() if member.pk in by_member}


def _phrases(figures: Sequence[tuple[Metric, str]]) -> list[str]:
    known = ((metric, shown) for metric, shown in figures if shown != _UNKNOWN)
    return [say((shown == "1" and metric.phrase_for_one) or metric.phrase).format(shown) for metric, shown in known]


def _shown(metric: Metric, totals: Totals) -> str:
    figure = metric.figure(totals)
    if figure is None:
        return _UNKNOWN
    if metric.is_share:
        return f"{_rounded(Fraction(figure) * 100, '1')}\u00a0%"
    return number_format(_rounded(Fraction(figure), "0.1")) if metric.is_mean else str(figure)


def _rounded(figure: Fraction, like: str) -> Decimal:
    return (Decimal(figure.numerator) / figure.denominator).quantize(Decimal(like), ROUND_HALF_UP)
