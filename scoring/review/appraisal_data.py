"""An appraisal as plain data, to pass between processes and to store."""

from typing import Any

from scoring.advice import Appraisal, Improvement
from scoring.cardgame import CardGame


def as_data(appraisal: Appraisal) -> dict[str, Any]:
    choice = appraisal.costliest
    spelt = choice and choice._asdict() | {"played": str(choice.played), "better": str(choice.better)}
    return appraisal._asdict() | {"costliest": spelt}


def from_data(game: CardGame, seat: int, data: dict[str, Any]) -> Appraisal:
    if choice := data["costliest"]:
        actions = {name: game.read_entry(seat, choice[name]).action for name in ("played", "better")}
        choice = Improvement(**choice | actions)
    return Appraisal(**data | {"costliest": choice})
