"""Which tables' phones have gone quiet. They ask for news every few seconds, which is seldom written down."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.core.cache import cache
from django.db import OperationalError
from django.utils import timezone

from games.models import Evening, PhoneSignal

_NOTED_EVERY = 30  # seconds
_QUIET_AFTER = timedelta(minutes=2)


def hear(evening: Evening, table: int) -> None:
    if cache.add(f"heard:{evening.public_id}:{table}", True, _NOTED_EVERY):
        signal = PhoneSignal(evening=evening, table=table, heard_at=timezone.now())
        with suppress(OperationalError):  # a full disk must not keep a phone from reading
            PhoneSignal.objects.bulk_create(
                [signal], update_conflicts=True, unique_fields=["evening", "table"], update_fields=["heard_at"]
            )


def quiet_since(evening: Evening) -> dict[int, datetime]:
    """By table. One that has used no phone this evening is not among them."""
    signals = PhoneSignal.objects.filter(evening=evening, heard_at__lt=timezone.now() - _QUIET_AFTER)
    return dict(signals.order_by("table").values_list("table", "heard_at"))
