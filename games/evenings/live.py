"""The part of an organiser's page that keeps itself up to date, on a club evening and at a championship alike."""

from typing import Any

from django.http import HttpResponse

from clubs.access import ClubRequest
from games.access.quiet_phones import quiet_since
from games.access.watching import is_unchanged
from games.deals.approvals import to_approve
from games.evenings.progress import Progress
from games.evenings.thin_tables import thin_tables
from games.models import Evening


class Live:
    def __init__(self, request: ClubRequest, evening: Evening) -> None:
        self._request, self.evening = request, evening
        self._quiet = quiet_since(evening)
        self._quiet_tables = "-".join(map(str, self._quiet))  # silence raises no revision

    @property
    def is_unchanged(self) -> bool:
        return is_unchanged(self._request, self.evening) and self._request.GET.get("quiet", "") == self._quiet_tables

    def context(self, progress: Progress) -> dict[str, Any]:
        in_use = {state.sitting.table for state in progress.current}
        return {
            "evening": self.evening,
            "progress": progress,
            "to_approve": to_approve(self._request.actor, progress.games),
            "thin_tables": thin_tables(progress),
            "quiet": {table: since for table, since in self._quiet.items() if table in in_use},
            "quiet_tables": self._quiet_tables,
        }


def whole_page(response: HttpResponse) -> HttpResponse:
    """A page that was watching the evening is loaded again."""
    response["HX-Refresh"] = "true"
    return response
