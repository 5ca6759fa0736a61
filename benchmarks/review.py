"""Reviewing a deal: its time and memory, and how good the advice is."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import process_time

from benchmarks.advised_bot import points_saved
from benchmarks.measuring import Figure
from scoring import Log, advise, read_log, write_log
from scoring.registry import GAMES

_ROOT = Path(__file__).parents[1]
_POSITIONS = _ROOT.parent / "shared/samples/advice/positions.jsonl"
_DEALS = 8


def run() -> Iterator[Figure]:
    game = GAMES["ristiseiska"]
    setup = game.setup(4)
    logs = [Log(setup, tuple("ABCD"), tuple(game.play_out(setup, Random(seed)))) for seed in range(_DEALS)]
    seconds, megabytes = zip(*(_cost_of(log, "-m", "scoring.review.worker") for log in logs), strict=True)
    detail = f"processor time from start to exit, the worst of {_DEALS} deals; median {median(seconds):.1f} s"
    yield Figure("Reviewing a four-player deal", max(seconds), detail, most=5, unit=" s")
    yield Figure("Its memory", max(megabytes), "the process's peak", most=50, unit=" MB")
    command_seconds, command_megabytes = _cost_of(
        logs[seconds.index(max(seconds))], "manage.py", "review", "/dev/stdin"
    )
    detail = f"{command_megabytes:.0f} MB, with Django and chardet's models"
    yield Figure("The slowest by the review command", command_seconds, detail, most=5, unit=" s")
    started = process_time()
    play_outs = sum(game.adviser(setup, log.entries).appraise(index % 4).play_outs for index, log in enumerate(logs))
    speed = round(play_outs / (process_time() - started), -2)
    detail = f"dealing included; {4 * play_outs // _DEALS:,} to a review"
    yield Figure("Play-outs", speed, detail, unit=" a second")
    saved = points_saved(players=4, deals=400, samples=60)
    detail = f"{saved.mean:.1f} ± {saved.margin:.1f} at 95%, over 400 four-player deals with 60 samples a choice"
    yield Figure("Saved over the demo's bot, at least", saved.mean - saved.margin, detail, least=1, unit=" points")
    if _POSITIONS.exists():
        yield _against_known_positions()


def _cost_of(log: Log, *arguments: str) -> tuple[float, float]:
    """A program's processor seconds and megabytes. Needs a POSIX system, to ask for those of one process."""
    with tempfile.TemporaryFile() as file:
        file.write(write_log(log).encode())
        file.seek(0)
        with subprocess.Popen(
            [sys.executable, *arguments], stdin=file, stdout=subprocess.DEVNULL, cwd=_ROOT
        ) as process:
            _pid, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        raise RuntimeError("The review failed.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def _against_known_positions() -> Figure:
    ours, thumbs, started = [], [], process_time()
    for position in map(json.loads, _POSITIONS.read_text("utf-8").splitlines()):
        penalties = position["penalty"]
        ours.append(penalties[str(advise(read_log(position["log"]))[0].action)] - min(penalties.values()))
        thumbs.append(penalties[position["thumb"]] - min(penalties.values()))
    seconds = (process_time() - started) / len(ours)
    detail = f"{fmean(ours):.2f} against {fmean(thumbs):.2f} points a choice, in {seconds:.2f} s"
    return Figure("Given away by the advice, over a rule of thumb", fmean(ours) / fmean(thumbs), detail, most=0.4)
