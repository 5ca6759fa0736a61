"""SQLite takes at most 32,766 variables in a query, and a list of a club's rows can be longer."""

import json
from collections.abc import Iterable

from django.db import connection
from django.db.models.expressions import RawSQL

_SHORT = 100


def among(keys: Iterable[int | None]) -> list[int] | RawSQL:
    """For `__in`. A long list goes as one variable."""
    listed = [key for key in keys if key is not None]
    if len(listed) <= _SHORT or connection.vendor != "sqlite":
        return listed
    return RawSQL("SELECT value FROM json_each(%s)", [json.dumps(listed)])
