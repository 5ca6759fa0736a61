"""A club evening in a few lines of text, for a message or the local paper."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.leagues.table import LeagueTable
from games.models import Evening
from games.turnout import who_came


def summary_text(evening: Evening, tables: Sequence[LeagueTable]) -> str:
    players = len(who_came([evening]))
    lines = [
        f"{evening.club}: {evening}" + (f", {evening.place}" if evening.place else ""),
        ngettext("%(count)s took part.", "%(count)s took part.", players) % {"count": players},
    ]
    for table in tables:
        lines += ["", _("%(game)s: results") % {"game": table.league}]
        lines += map(table.line, table.ranked)
    return "\n".join(lines)
