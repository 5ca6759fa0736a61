"""Reading and replaying logs, against python-chess reading PGN."""

import io
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from random import Random

import chess
import chess.pgn

from benchmarks.measuring import Figure, best_seconds
from scoring import Log, Verdict, verify, write_log
from scoring.cardgame import CardGame
from scoring.options import Choice
from scoring.registry import GAMES

_GAMES_OF_EACH = 60
_GOALS = {"Ristiseiska": 1.3}  # telling the encoding of so short a log may add half to its time


def run() -> Iterator[Figure]:
    random = Random(1)
    pgn, chess_moves = _chess_games(random)
    logs = {game.name: [_played(game, random) for _ in range(_GAMES_OF_EACH)] for game in GAMES.values()}
    logs["both games"] = [log for game_logs in logs.values() for log in game_logs]
    for name, game_logs in logs.items():
        files = [write_log(log).encode() for log in game_logs]
        moves = sum(entry.action.is_move for log in game_logs for entry in log.entries)
        ours, theirs = best_seconds(partial(_verify_all, files), partial(_read_pgn, pgn))
        detail = f"{moves / ours:,.0f} against {chess_moves / theirs:,.0f} moves a second"
        goal = _GOALS.get(name, 2)
        yield Figure(f"Speed over python-chess, {name}", moves / ours / (chess_moves / theirs), detail, least=goal)
    for name, make in (("Skip-Bo", _long_skip_bo), ("Ristiseiska", _long_ristiseiska)):
        short, long = best_seconds(partial(_verify_all, [make(1_900)]), partial(_verify_all, [make(19_000)]))
        detail = f"{short * 1000:.0f} ms for 1,900 actions, {long * 1000:.0f} ms for 19,000"
        yield Figure(f"Time for ten times the log, {name}", long / short, detail, most=13)


def _played(game: CardGame, random: Random) -> Log:
    """Any table size, and any of the house rules that are a choice."""
    rules = {option.key: random.choice(list(option.values)) for option in game.options if isinstance(option, Choice)}
    setup = game.setup(random.choice(game.players), rules)
    names = tuple(f"Player {seat + 1}" for seat in range(setup.players))
    return Log(setup, names, tuple(game.play_out(setup, random)))


def _verify_all(files: list[bytes]) -> None:
    for file in files:
        if verify(file).verdict in (Verdict.UNREADABLE, Verdict.ILLEGAL):
            raise RuntimeError("A benchmark log was not replayed to its end.")


def _long_skip_bo(actions: int) -> bytes:
    """One player builds pile after pile from the hand, with draws and reshuffles."""
    moves = islice(cycle(f"A: hand {card} > b1" for card in range(1, 13)), actions)
    return "\n".join(["game = skip-bo", "players = A, B", *moves]).encode()


def _long_ristiseiska(actions: int) -> bytes:
    """The worst case for finding false passes: nothing but passes with unseen gifts."""
    passes = islice(cycle(f"{name}: pass" for name in "BCDA"), actions - 1)
    return "\n".join(["game = ristiseiska", "players = A, B, C, D", "on-pass = give", "A: C7", *passes]).encode()


def _chess_games(random: Random) -> tuple[str, int]:
    games, moves = [], 0
    for _ in range(_GAMES_OF_EACH):
        board = chess.Board()
        while board.ply() < 80 and not board.is_game_over():
            board.push(random.choice(list(board.legal_moves)))
        games.append(str(chess.pgn.Game.from_board(board)))
        moves += board.ply()
    return "\n\n".join(games), moves


def _read_pgn(pgn: str) -> None:
    stream = io.StringIO(pgn)
    while chess.pgn.read_game(stream):
        pass
