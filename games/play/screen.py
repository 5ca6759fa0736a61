"""What the table screen shows of a position."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from clubs.access import ClubRequest
from clubs.models import Member
from games.play.asked import Asked
from games.play.position import Position
from games.play.taps import may_undo
from games.replay.findings import MOST_SHOWN
from games.score_lines import ScoreLines
from games.wording import say
from scoring.actions import Entry
from scoring.keypad import CardPick, Prompt, seat_key
from scoring.table import Table


@dataclass(frozen=True)
class Chair:
    key: str
    name: str
    cards_left: int
    is_in_turn: bool
    has_token: bool


def chairs(table: Table, names: Sequence[str]) -> list[Chair]:
    turn = None if table.ending else table.turn
    return [
        Chair(seat_key(seat), names[seat], cards, seat == turn, seat == table.token)
        for seat, cards in enumerate(table.cards_left)
    ]


def in_words(entry: Entry, names: Sequence[str]) -> str:
    told = say(entry.action.describe())
    return told if entry.seat is None else f"{names[entry.seat]}: {told}"


def screen(request: ClubRequest, position: Position) -> dict[str, Any]:
    game, table, latest = position.game, position.table, position.latest
    card_game, names = game.setup.game, game.sitting.short_names
    asked = None if position.result or position.fault else card_game.keypad(table)
    context: dict[str, Any] = {
        "game": game,
        "position": position,
        "names": names,
        "chairs": chairs(table, names),
        "latest": latest and in_words(latest, names),
        "may_undo": may_undo(request, position),
    }
    if asked:
        context["asked"] = Asked(asked, names)
    if isinstance(asked, Prompt):
        context |= {
            "board": f"games/{card_game.key}/board.html",
            "scene": card_game.scene(table, table, latest and latest.action, None),
            "youngest": _youngest(game.sitting.members) if card_game.youngest_starts else [],
        }
    elif isinstance(asked, CardPick):
        context["cards"] = asked.cards
    elif position.result:
        context["lines"] = lines = ScoreLines.stored(game.sitting, position.result)
        if position.result.is_from_moves:
            context |= {"lines": lines.with_cards_left_at(table), "findings": table.disputes()[:MOST_SHOWN]}
    return context


def _youngest(members: Sequence[Member]) -> list[str]:
    """The seats' keys of those born latest, as far as the years are known."""
    years = [member.birth_year for member in members if member.birth_year]
    if len(years) < 2:
        return []
    return [seat_key(seat) for seat, member in enumerate(members) if member.birth_year == max(years)]
