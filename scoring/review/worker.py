"""A program: a log in UTF-8 on standard input, and on standard output each seat's appraisal as a line of JSON."""

import json
import os
import sys

from scoring.log.reader import read_log
from scoring.review.appraisal_data import as_data

_LOWEST_PRIORITY = 19


def main() -> None:
    log = read_log(sys.stdin.buffer.read().decode())
    adviser = log.setup.game.adviser(log.setup, log.entries)
    for seat in range(log.setup.players):
        print(json.dumps(as_data(adviser.appraise(seat))), flush=True)


if __name__ == "__main__":
    if sys.platform != "win32":  # there, whoever starts a process sets its priority
        os.nice(_LOWEST_PRIORITY)
    main()
