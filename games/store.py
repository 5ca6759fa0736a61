"""Writing games and results. Each function expects to run inside a transaction."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Max

from clubs.models import Club, Member, User
from games.models import Championship, Evening, Event, Game, Placing, Result, Seat, Sitting
from scoring import ENGINE_VERSION, Judgement, Log
from scoring.actions import Entry
from scoring.cardgame import CardGame, Setup
from scoring.outcome import Outcome


def evening_on(club: Club, day: date, kind: str = "") -> Evening:
    """Of that kind, if one is given."""
    club.lock()
    fields = {"kind": kind} if kind else {}
    return stored_evening(club, day, **fields) or Evening.objects.create(club=club, date=day, **fields)


def stored_evening(club: Club, day: date, **fields: str) -> Evening | None:
    """Of several that day: the open one, or else the club evening. Never a championship that has been closed."""
    crowned = Championship.objects.filter(closed_at__isnull=False).values("evening")
    evenings = Evening.objects.filter(club=club, date=day, **fields).exclude(status=Evening.Status.CANCELLED)
    return min(
        evenings.exclude(pk__in=crowned),
        key=lambda own: (own.status != Evening.Status.OPEN, own.kind != Evening.Kind.LEAGUE),
        default=None,
    )


def add_sitting(evening: Evening, card_game: CardGame, members: Iterable[Member], **fields: Any) -> Sitting:
    sitting = Sitting.objects.create(evening=evening, game_key=card_game.key, **fields)
    Seat.objects.bulk_create(seats_of(sitting, members))
    return sitting


def seats_of(sitting: Sitting, members: Iterable[Member]) -> list[Seat]:
    return [Seat(sitting=sitting, number=number, member=member) for number, member in enumerate(members)]


def reseat(sitting: Sitting, members: Iterable[Member]) -> None:
    # Not row by row: halfway through a swap, someone would have two seats.
    seats = seats_of(sitting, members)
    sitting.seats.all().delete()
    Seat.objects.bulk_create(seats)


def add_game(sitting: Sitting, evening: Evening, setup: Setup, **fields: Any) -> Game:
    if sitting.in_pairs != setup.in_pairs:
        if sitting.games.exists():
            raise ValueError("A sitting's games all have the same sides.")
        sitting.update(in_pairs=setup.in_pairs)
    fields = {"dealer": setup.dealer, "deal_number": next_deal_number(sitting), **fields}
    game = Game.objects.create(sitting=sitting, evening=evening, order=next_order(evening), rules=setup.rules, **fields)
    _settle(sitting, evening)
    if sitting.is_abandoned or sitting.is_cut_short:
        sitting.update(is_abandoned=False, is_cut_short=False)
    return game


def move_game(game: Game, evening: Evening) -> None:
    game.update(evening=evening, order=next_order(evening))
    _settle(game.sitting, evening)


def _settle(sitting: Sitting, evening: Evening) -> None:
    """That evening has got a game of this sitting."""
    evening.hold()
    if sitting.evening_id != evening.pk and not sitting.games.filter(evening=sitting.evening_id).exists():
        sitting.update(evening=evening, round=None, table=None)  # its round and table were the other evening's


def next_deal_number(sitting: Sitting) -> int:
    return (sitting.games.aggregate(last=Max("deal_number"))["last"] or 0) + 1


def next_order(evening: Evening) -> int:
    return (evening.games.aggregate(last=Max("order"))["last"] or 0) + 1


def add_entries(game: Game, entries: Sequence[Entry], **fields: Any) -> None:
    Event.objects.bulk_create(
        Event(game=game, revision=revision, seat=seat, action=str(action), **fields)
        for revision, (seat, action) in enumerate(entries, start=game.revision + 1)
    )
    game.revision += len(entries)


def undo(game: Game, count: int, token: UUID | None) -> None:
    game.revision += 1
    game.events.create(revision=game.revision, undoes=count, request_token=token)


def add_result(game: Game, outcome: Outcome, **fields: Any) -> Result:
    return add_version(game, placings_of(game.setup.players, outcome), **outcome_fields(outcome), **fields)


def add_version(game: Game, placings: Iterable[Mapping[str, Any]] = (), **fields: Any) -> Result:
    game.results.filter(is_current=True).update(is_current=False)
    result = game.results.create(version=game.results.count() + 1, **{"engine_version": ENGINE_VERSION, **fields})
    Placing.objects.bulk_create(Placing(result=result, **own) for own in placings)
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


def outcome_fields(outcome: Outcome) -> dict[str, Any]:
    return {"ending": outcome.ending or "", "token_seat": outcome.pantti}


def placings_of(players: int, outcome: Outcome) -> list[dict[str, Any]]:
    return [{"seat": seat, **outcome.of_seat(seat)._asdict()} for seat in range(players)]


class Reported(NamedTuple):
    members: Sequence[Member]
    setup: Setup
    outcome: Outcome
    fingerprint: str = ""
    sitting: Sitting | None = None  # not saved before its first deal; without one, a sitting of its own
    deal_number: int = 1


def add_reported(evening: Evening, deals: Iterable[Reported], author: User | None, at: datetime, **fields: Any) -> None:
    """In bulk, since a club's history has thousands."""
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
        placings += [Placing(result=result, **own) for own in placings_of(deal.setup.players, deal.outcome)]
    Sitting.objects.bulk_create(sittings)
    Seat.objects.bulk_create(seats)
    Game.objects.bulk_create(games)
    Result.objects.bulk_create(results)
    Placing.objects.bulk_create(placings)
    evening.update(round=max([evening.round, *(sitting.round or 0 for sitting in sittings)]))
    evening.hold()


def add_judged_result(game: Game, judgement: Judgement, **fields: Any) -> None:
    """The engine's own result, once the moves give all of it."""
    if judgement.outcome.places:
        game.update(fingerprint=fingerprint(judgement.log) if judgement.log else "")
        add_result(game, judgement.outcome, evidence=Result.Evidence.VERIFIED, verdict=judgement.verdict, **fields)


def add_log(sitting: Sitting, log: Log, **fields: Any) -> Game:
    game = add_game(sitting, sitting.evening, log.setup, **_log_fields(log), **fields)
    add_entries(game, log.entries)
    return game


def replace_moves(game: Game, log: Log, token: UUID) -> None:
    """The log's seats must be the game's. Its rules become the game's too."""
    if earlier := len(game.entries()):
        undo(game, earlier, token)
    add_entries(game, log.entries)
    fields = _log_fields(log)
    fields["note"] = fields["note"] or game.note
    game.update(rules=log.setup.rules, dealer=game.dealer if log.setup.dealer is None else log.setup.dealer, **fields)


def _log_fields(log: Log) -> dict[str, Any]:
    return {
        "claimed_winners": log.claimed_winners or [],
        "claimed_scores": log.claimed_scores or [],
        "note": log.remarks.get("note", ""),
        "fingerprint": fingerprint(log),
    }


def fingerprint(log: Log, turned_by: int = 0) -> str:
    """The same for the same play, whatever its names, spelling and claims. Turned, its list begins at another seat."""
    seats: dict[int | None, int] = {seat: (seat + turned_by) % log.setup.players for seat in range(log.setup.players)}
    moves = [f"{seats.get(seat)}:{action.gist}" for seat, action in log.entries if action.gist]
    return hashlib.sha256("\n".join([log.setup.game.key, str(log.setup.players), *moves]).encode()).hexdigest()
