"""Advice for the player in turn."""

from scoring.advice import Advice, CannotAdviseError
from scoring.findings import Problem
from scoring.log.model import Log
from scoring.log.reader import read_log
from scoring.replay import replay
from scoring.text import Text

_NO_ADVISER = Problem("not-judged", "There is no advice for {game}.", "Peliin {game} ei ole neuvoja.")
_ILLEGAL = Problem(
    "illegal",
    "Action {number} of the log cannot happen. {why}",
    "Lokin {number}. tapahtuma on sääntöjen vastainen. {why}",
)


def advise(log: Log | str | bytes) -> list[Advice]:
    """The choices of the player in turn, best first. Raises `CannotAdviseError` or `UnreadableLogError`."""
    if not isinstance(log, Log):
        log = read_log(log)
    game = log.setup.game
    if not game.has_adviser:
        raise CannotAdviseError(_NO_ADVISER(game=game.name))
    if fault := replay(log.setup, log.entries).fault:
        why = Text(fault.message(log.players, "en"), fault.message(log.players, "fi"))
        raise CannotAdviseError(_ILLEGAL(number=(fault.step or 0) + 1, why=why))
    return game.adviser(log.setup, log.entries).advise()
