"""The rules of Skip-Bo and Ristiseiska, and their game log. Plain Python, usable without the app.

The names exported here are the public API; docs/api.md describes them.
"""

from scoring.advice import CannotAdviseError
from scoring.findings import Finding, IllegalActionError, UnreadableLogError
from scoring.log.model import Log
from scoring.log.reader import read_log
from scoring.log.writer import write_log
from scoring.output import as_json
from scoring.replay import replay
from scoring.review.advising import advise
from scoring.verdict import Judgement, Verdict, verify, verify_file

# Stored with every result. Raise it when a change can judge or score some game differently.
ENGINE_VERSION = 1

__all__ = [
    "ENGINE_VERSION",
    "CannotAdviseError",
    "Finding",
    "IllegalActionError",
    "Judgement",
    "Log",
    "UnreadableLogError",
    "Verdict",
    "advise",
    "as_json",
    "read_log",
    "replay",
    "verify",
    "verify_file",
    "write_log",
]
