"""Seating a table's players in another order, with every typed figure staying with its player."""

from collections.abc import Mapping, Sequence
from typing import Any

from clubs.models import Member
from games import store
from games.models import Placing, Result, Sitting


def renumber_seats(sitting: Sitting, members: Sequence[Member]) -> None:
    """A slip lists players in any order, but moves need the order of play. Moves already stored are not renumbered."""
    seats: dict[Any, int] = {old: members.index(member) for old, member in enumerate(sitting.members)}
    for game in sitting.games.exclude(dealer=None):
        game.update(dealer=seats[game.dealer])
    for result in Result.objects.filter(game__sitting=sitting):
        result.update(
            token_seat=seats.get(result.token_seat),
            approver_seat=seats.get(result.approver_seat),
            entered=_renumbered_answers(result.entered, seats),
        )
    stored = Placing.objects.filter(result__game__sitting=sitting)
    placings = list(stored)
    stored.delete()  # halfway through, two would have one seat
    for placing in placings:
        placing.seat = seats[placing.seat]
    Placing.objects.bulk_create(placings)
    store.reseat(sitting, members)


def _renumbered_answers(entered: Mapping[str, Any], seats: Mapping[int, int]) -> dict[str, Any]:
    """A result's form has a field for each seat, and questions that are answered with a seat."""
    fields = {f"seat-{old}": f"seat-{new}" for old, new in seats.items()}
    answers = {str(old): str(new) for old, new in seats.items()}
    return {
        fields.get(name, name): value if name in fields else answers.get(str(value), value)
        for name, value in entered.items()
    }
