"""A game's results. Each change adds a version."""

from collections.abc import Iterable, Mapping
from typing import Any

from games.models import Game, Placing, Result
from scoring import ENGINE_VERSION
from scoring.outcome import Outcome


def add_result(game: Game, outcome: Outcome, **fields: Any) -> Result:
    return add_version(game, placings_of(game.setup.players, outcome), **outcome_fields(outcome), **fields)


def add_version(game: Game, placings: Iterable[Mapping[str, Any]] = (), **fields: Any) -> Result:
    game.results.filter(is_current=True).update(is_current=False)
    result = game.results.create(version=game.results.count() + 1, **{"engine_version": ENGINE_VERSION, **fields})
    Placing.objects.bulk_create(Placing(result=result, **placing) for placing in placings)
    game.refresh_from_db(fields=["revision"])
    return result


def revise(result: Result, **changes: Any) -> Result:
    """A new version with the same figures."""
    kept = (
        "evidence",
        "verdict",
        "approval",
        "is_void",
        "is_ruled",
        "ending",
        "token_seat",
        "entered",
        "engine_version",
    )
    placings = result.placings.values("seat", "place", "score", "cards_left")
    return add_version(result.game, placings, **{name: getattr(result, name) for name in kept} | changes)


def void(game: Game, result: Result | None, **fields: Any) -> Result:
    """`result` is the current one. An open game gets a version with no figures."""
    fields |= {"is_void": True, "change": Result.Change.VOIDED}
    return revise(result, **fields) if result else add_version(game, **fields)


def outcome_fields(outcome: Outcome) -> dict[str, Any]:
    return {"ending": outcome.ending or "", "token_seat": outcome.pantti}


def placings_of(players: int, outcome: Outcome) -> list[dict[str, Any]]:
    return [{"seat": seat, **outcome.of_seat(seat)._asdict()} for seat in range(players)]
