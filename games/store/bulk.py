"""Many reported games at once, since a club's history has thousands."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from clubs.models import Member, User
from games.models import Evening, Game, Placing, Result, Seat, Sitting
from games.store.games import next_order, seats_of
from games.store.results import outcome_fields, placings_of
from scoring import ENGINE_VERSION
from scoring.cardgame import Setup
from scoring.outcome import Outcome


class Reported(NamedTuple):
    members: Sequence[Member]
    setup: Setup
    outcome: Outcome
    fingerprint: str = ""
    sitting: Sitting | None = None  # not saved before its first deal; without one, a sitting of its own
    deal_number: int = 1


def add_reported(evening: Evening, deals: Iterable[Reported], author: User | None, at: datetime, **fields: Any) -> None:
    sittings, seats, games, results, placings = [], [], [], [], []
    for order, deal in enumerate(deals, start=next_order(evening)):
        sitting = deal.sitting or Sitting(evening=evening, game_key=deal.setup.game.key)
        game = Game(
            deal_number=deal.deal_number,
            sitting=sitting,
            evening=evening,
            order=order,
            rules=deal.setup.rules,
            entered_at=at,
            fingerprint=deal.fingerprint,
            **fields,
        )
        result = Result(
            game=game,
            version=1,
            evidence=Result.Evidence.REPORTED,
            author=author,
            created_at=at,
            engine_version=ENGINE_VERSION,
            **outcome_fields(deal.outcome),
        )
        if deal.deal_number == 1:
            sitting.in_pairs = deal.setup.in_pairs
            sittings.append(sitting)
            seats += seats_of(sitting, deal.members)
        games.append(game)
        results.append(result)
        placings += [Placing(result=result, **placing) for placing in placings_of(deal.setup.players, deal.outcome)]
    Sitting.objects.bulk_create(sittings)
    Seat.objects.bulk_create(seats)
    Game.objects.bulk_create(games)
    Result.objects.bulk_create(results)
    Placing.objects.bulk_create(placings)
    evening.update(round=max([evening.round, *(sitting.round or 0 for sitting in sittings)]))
    evening.hold()
