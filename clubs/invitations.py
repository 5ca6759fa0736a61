"""One-time links. Only a hash is stored, so a copy of the database opens nothing."""

import hashlib
import secrets
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from clubs.models import Club, Invitation, User

VALID_FOR = timedelta(days=30)
_PASSWORD_LINK_LASTS = timedelta(days=2)


def server_is_unclaimed() -> bool:
    return not User.objects.filter(is_owner=True).exists()


def new_link(club: Club | None = None, **fields: Any) -> str:
    secret = secrets.token_hex(16)
    lasts = _PASSWORD_LINK_LASTS if "user" in fields else VALID_FOR
    Invitation.objects.create(secret_hash=_hash(secret), club=club, expires_at=timezone.now() + lasts, **fields)
    return reverse("new-password" if "user" in fields else "welcome", args=[secret])


def live() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now())


def clear_expired() -> None:
    Invitation.objects.filter(expires_at__lte=timezone.now()).delete()


def find(secret: str, *, for_a_password: bool = False) -> Invitation | None:
    return live().filter(secret_hash=_hash(secret), user__isnull=not for_a_password).first()


def use_up(invitation: Invitation) -> bool:
    """False if someone else just did. The server prints a new link at each start, so those are all spent together."""
    same = {"pk": invitation.pk} if invitation.issuer_id else {"club": invitation.club, "issuer": None}
    deleted, _ = Invitation.objects.filter(**same).delete()
    return deleted > 0


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
