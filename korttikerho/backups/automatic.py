"""What the server does unasked: backups daily, after an evening and before a migration, and some tidying."""

import logging
from collections.abc import Sequence
from datetime import datetime
from threading import Lock, Thread
from typing import Any

from django.apps.registry import Apps
from django.contrib.sessions.backends.db import SessionStore
from django.core.management import CommandError
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs import invitations
from clubs.imports import saving
from clubs.origin import lasting_origin
from korttikerho.backups import ageing, kept

_log = logging.getLogger(__name__)


class DailyBackup:
    """Looks once in each hour that has a request, so a backup that failed is tried again."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._hour: datetime | None = None
        self._has_an_evening_ended = False
        self.worker: Thread | None = None

    def on_evening_closed(self, request: HttpRequest, **signal: Any) -> None:
        """The day's own is from before the games. Not on a hosted server, where each would be of every club."""
        if not lasting_origin(request):
            with self._lock:
                self._hour, self._has_an_evening_ended = None, True

    def on_request(self, **signal: Any) -> None:
        hour = timezone.now().replace(minute=0, second=0, microsecond=0)
        with self._lock:
            if hour == self._hour or (self.worker and self.worker.is_alive()):
                return
            self._hour, self.worker = hour, Thread(target=self._back_up_today, name="backup", daemon=True)
            try:
                self.worker.start()
            except RuntimeError:
                _log.exception("The daily backup could not start")

    def _back_up_today(self) -> None:
        try:
            if not kept.has_data():
                self._hour = None  # the first club may come with the next request
            elif not kept.has_todays():
                self._keep(kept.DAILY)
            elif self._has_an_evening_ended:
                self._keep(kept.CLOSING)
            ageing.delete_old()
            SessionStore.clear_expired()  # nothing else would, in ten years
            invitations.clear_expired()
            saving.forget_old()
        except Exception:
            _log.exception("The daily backup failed")
        finally:
            connection.close()

    def _keep(self, occasion: str) -> None:
        was_due, self._has_an_evening_ended = self._has_an_evening_ended, False  # another may end meanwhile
        try:
            kept.keep(occasion)
        except OSError:
            self._has_an_evening_ended |= was_due
            _log.exception("The daily backup could not be written")


daily = DailyBackup()


def before_migrating(plan: Sequence[object], apps: Apps, **signal: Any) -> None:
    """`apps` are the models as the database still has them."""
    if not plan or not kept.has_data(apps):
        return
    try:
        kept.keep("before-migration", apps)
    except OSError as error:
        message = _("The database was not updated, because a backup could not be saved in %(folder)s: %(cause)s")
        raise CommandError(message % {"folder": kept.folder(), "cause": error.strerror}) from error
