"""A program: a log in UTF-8 on standard input, and on standard output each seat's appraisal as a line of JSON."""

import json
import os
import sys
from typing import Any

from scoring.advice import Appraisal, Improvement
from scoring.cardgame import CardGame
from scoring.log.reader import read_log

_LOWEST_PRIORITY = 19


def as_data(appraisal: Appraisal) -> dict[str, Any]:
    choice = appraisal.costliest
    spelt = choice and choice._asdict() | {"played": str(choice.played), "better": str(choice.better)}
    return appraisal._asdict() | {"costliest": spelt}


def from_data(game: CardGame, seat: int, data: dict[str, Any]) -> Appraisal:
    if choice := data["costliest"]:
        actions = {name: game.read_entry(seat, choice[name]).action for name in ("played", "better")}
        choice = Improvement(**choice | actions)
    return Appraisal(**data | {"costliest": choice})


def main() -> None:
    log = read_log(sys.stdin.buffer.read().decode())
    adviser = log.setup.game.adviser(log.setup, log.entries)
    for seat in range(log.setup.players):
        print(json.dumps(as_data(adviser.appraise(seat))), flush=True)


if __name__ == "__main__":
    if sys.platform != "win32":  # there, whoever starts a process sets its priority
        os.nice(_LOWEST_PRIORITY)
    main()
