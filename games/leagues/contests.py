"""Current results as the engine's contests, by evening and in the order played."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from django.db.models import F, QuerySet

from clubs.models import Member
from games.models import Evening, Game, Placing, Seat
from scoring.cardgame import CardGame
from scoring.leagues.totals import Contest
from scoring.match import add_up

_GAME = "result__game"
_SITTING = f"{_GAME}__sitting"
_SHARED_BY_THE_OTHERS = 2


class EveningRevision(NamedTuple):
    """An evening, as lightly as ten years of them need."""

    pk: int
    date: date
    revision: int


def revisions_of(evenings: QuerySet[Evening]) -> list[EveningRevision]:
    return [EveningRevision(*row) for row in evenings.values_list(*EveningRevision._fields)]


def games_by_evening(
    card_game: CardGame, evenings: Collection[int], player: Member | None = None, rounds: range | None = None
) -> dict[int, list[Contest]]:
    """Each keyed by its game."""
    placings = _placings(card_game, player).filter(**{f"{_GAME}__evening__in": evenings})
    if rounds is not None:
        placings = placings.filter(**{f"{_SITTING}__round__range": (rounds.start, rounds.stop - 1)})
    about = (f"{_GAME}__evening", f"{_GAME}__order", f"{_SITTING}__evening", f"{_SITTING}__round")
    by_round = defaultdict(list)
    latest_round: dict[int, int] = defaultdict(int)
    for (evening, _order, begun_on, round_), contest in _contests(placings, about):
        # Slips are entered in any order. A game outside the rounds was played when it was entered.
        round_ = round_ if round_ and begun_on == evening else latest_round[evening]
        latest_round[evening] = max(latest_round[evening], round_)
        by_round[evening].append((round_, contest))
    return {
        evening: [contest for _, contest in sorted(games, key=itemgetter(0))] for evening, games in by_round.items()
    }


def matches_by_evening(
    card_game: CardGame, evenings: Collection[int], player: Member | None = None
) -> dict[int, list[Contest]]:
    """Each keyed by its sitting, under the evening of the deal that decided it."""
    matches = Game.objects.filter(evening__in=evenings, sitting__target__isnull=False).values("sitting")
    placings = _placings(card_game, player).filter(**{f"{_SITTING}__in": matches})
    ending = (f"{_SITTING}__target", f"{_SITTING}__is_cut_short")
    about = (_SITTING, *ending, f"{_GAME}__deal_number", f"{_GAME}__evening", f"{_GAME}__order")
    decided = []
    for (sitting, target, is_cut_short), grouped in groupby(_contests(placings, about), key=lambda deal: deal[0][:3]):
        deals = list(grouped)
        first = deals[0][1]
        match = add_up(card_game, first.sides, [deal.scores for _, deal in deals], target, is_cut_short=is_cut_short)
        *_, evening, order = deals[len(match.running) - 1][0]
        if match.places and evening in evenings:
            decided.append(
                (evening, order, first._replace(key=sitting, places=match.places, scores=match.totals, left=None))
            )
    return {evening: [match[2] for match in ended] for evening, ended in groupby(sorted(decided), key=itemgetter(0))}


def _placings(card_game: CardGame, player: Member | None) -> QuerySet[Placing]:
    placings = Placing.objects.counting().filter(
        **{f"{_SITTING}__game_key": card_game.key, f"{_SITTING}__seats__number": F("seat")}
    )
    if player:
        return placings.filter(**{f"{_SITTING}__in": Seat.objects.filter(member=player).values("sitting")})
    return placings


def _contests(placings: QuerySet[Placing], about: tuple[str, ...]) -> Iterator[tuple[tuple[Any, ...], Contest]]:
    """Each game with its values of `about`, and sorted by them."""
    figures = ("seat", f"{_SITTING}__seats__member", "place", "score", "cards_left")
    rows = sorted(placings.values_list(*about, "result__game_id", f"{_SITTING}__in_pairs", *figures))
    for key, seats in groupby(rows, key=itemgetter(slice(-len(figures)))):
        *_, players, places, scores, left = zip(*seats, strict=True)
        if None in places:
            places = tuple(place or _SHARED_BY_THE_OTHERS for place in places)
        points, cards = (None if None in values else values for values in (scores, left))
        yield key[:-2], Contest(key[-2], players, places, points, cards, in_pairs=key[-1])
