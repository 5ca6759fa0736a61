"""A laptop that nobody touches goes to sleep, and every table's phone is cut off with it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing
from time import sleep

from django.db import DatabaseError, connection
from wakepy import keep

from clubs.models import Club
from games.access.passes import evening_open_to_phones

_LOOK_EVERY = 20  # seconds; no system sleeps sooner than in a minute
_log = logging.getLogger(__name__)


def keep_awake_for_phones(may_phones_join: Callable[[], bool]) -> None:
    """Never returns. The screen stays on too, since newer Windows laptops go to standby with it."""
    needs = _needs(may_phones_join)
    for is_needed in needs:
        if is_needed:
            with keep.presenting(on_fail=lambda result: _log.warning("This computer cannot be kept awake")):
                while next(needs):
                    pass


def _needs(may_phones_join: Callable[[], bool]) -> Iterator[bool]:
    while True:
        sleep(_LOOK_EVERY)
        try:
            with closing(connection):
                is_needed = may_phones_join() and any(map(evening_open_to_phones, Club.objects.all()))
        except DatabaseError:
            continue  # as it was, until that can be told
        yield is_needed
