"""Which drawn table a result belongs to, when it comes with only its players and its date."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from django.db.models import Exists, OuterRef

from clubs.models import Member
from games import store
from games.models import Evening, Game, Sitting
from scoring.cardgame import CardGame

_TELLS_A_TABLE = 3  # two players may well meet again in another round


def owing_a_result(evening: Evening) -> list[Sitting]:
    """Of every round, the earliest first. A voided game leaves its table owing."""
    tables = evening.sittings.filter(round__isnull=False)
    later = tables.filter(round=OuterRef("round"), table=OuterRef("table"), pk__gt=OuterRef("pk"))
    standing = Game.objects.filter(sitting=OuterRef("pk")).not_voided()
    return list(tables.filter(~Exists(standing), ~Exists(later)).order_by("round", "table").prefetch_related("seats"))


def table_of(game_key: str, players: Collection[object], tables: Iterable[Sitting]) -> Sitting | None:
    return next(
        (sitting for sitting in tables if sitting.game_key == game_key and set(sitting.members) == set(players)), None
    )


def table_but_for_one(game_key: str, players: Collection[object], tables: Iterable[Sitting]) -> Sitting | None:
    """With a substitute, or with one player more or fewer."""
    for table in tables:
        shared = len(set(players).intersection(table.members))
        if table.game_key == game_key and shared >= max(_TELLS_A_TABLE, len(players) - 1, len(table.members) - 1):
            return table
    return None


def sitting_for(evening: Evening, card_game: CardGame, members: Sequence[Member], **fields: Any) -> Sitting:
    """With the members seated in this order: at their drawn table if it owes a result, or else at a new one."""
    if table := table_of(card_game.key, members, owing_a_result(evening)):
        if table.games.exists():  # voided ones keep their seats, to be restored
            return store.add_sitting(evening, card_game, members, **table.at_table, **fields)
        store.reseat(table, members)
        table.update(**fields)
        return Sitting.objects.get(pk=table.pk)
    return store.add_sitting(evening, card_game, members, **fields)
