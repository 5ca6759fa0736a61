"""What the table screen shows of a position."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import get_language

from clubs.access import Actor
from clubs.models import Member
from games.deals.play.key_tree import KeyTree, words_for
from games.deals.play.position import Position
from games.deals.play.taps import may_undo
from games.display.findings import MOST_SHOWN
from games.display.positions import chairs, in_words
from games.display.score_lines import ScoreLines
from games.reviews.showing import sees_reviews
from scoring.keypad import CardPick, Prompt, seat_key

_UNDONE_OFFLINE = 5  # the most saved moves that a notepad can take back


def screen(actor: Actor, position: Position) -> dict[str, Any]:
    game, table, latest = position.game, position.table, position.latest
    card_game, names = game.setup.game, game.sitting.short_names
    prompt = None if position.result or position.fault else card_game.keypad(table)
    context: dict[str, Any] = {
        "game": game,
        "position": position,
        "names": names,
        "chairs": chairs(table, names, game.setup.sides),
        "latest": latest and in_words(latest, names),
        "may_undo": may_undo(actor, position),
    }
    if prompt or context["may_undo"]:
        context["notepad_start"] = notepad_start(position)
    if prompt:
        context["key_tree"] = KeyTree(prompt, names)
    if isinstance(prompt, Prompt):
        context |= {
            "board": f"games/{card_game.key}/board.html",
            "scene": card_game.scene(table, table, latest and latest.action, None),
            "youngest": _youngest(game.sitting.members) if card_game.youngest_starts else [],
        }
    elif isinstance(prompt, CardPick):
        context["cards"] = prompt.cards
    elif position.result:
        context["lines"] = lines = ScoreLines.stored(game.sitting, position.result)
        if position.result.is_from_moves:
            context |= {"lines": lines.with_cards_left_at(table), "findings": table.disputes()[:MOST_SHOWN]}
            context["has_review"] = sees_reviews(actor)
    return context


def notepad_start(position: Position) -> dict[str, Any]:
    """What a notepad that began here would need."""
    names, recent = position.game.sitting.short_names, []
    for seat, action in position.entries[-_UNDONE_OFFLINE:]:
        words, told = words_for(action, get_language() or "")
        recent.append({"seat": seat, "words": words, "label": told if seat is None else f"{names[seat]}: {told}"})
    return {"moves": position.table.moves, "gone": position.table.cards_gone(), "recent": recent}


def _youngest(members: Sequence[Member]) -> list[str]:
    """The seats' keys of those born latest, as far as the years are known."""
    years = [member.birth_year for member in members if member.birth_year]
    if len(years) < 2:
        return []
    return [seat_key(seat) for seat, member in enumerate(members) if member.birth_year == max(years)]
