"""One-time links. Only a hash is stored, so a copy of the database opens nothing."""

import hashlib
import secrets
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from clubs.models import Club, Invitation, User

VALID_FOR = timedelta(days=30)


def server_is_unclaimed() -> bool:
    return not User.objects.filter(is_owner=True).exists()


def new_link(club: Club | None = None) -> str:
    secret = secrets.token_hex(16)
    Invitation.objects.create(secret_hash=_hash(secret), club=club, expires_at=timezone.now() + VALID_FOR)
    return reverse("welcome", args=[secret])


def find(secret: str) -> Invitation | None:
    return Invitation.objects.filter(secret_hash=_hash(secret), expires_at__gt=timezone.now()).first()


def use_up(invitation: Invitation) -> bool:
    """Spend this link and every other to the same place. False if someone else just did."""
    deleted, _ = Invitation.objects.filter(club=invitation.club).delete()
    return deleted > 0


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
