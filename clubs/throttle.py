"""Slowing down guesses at a password or a code. Counted in the database, so that several servers count together."""

from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from clubs.models import Guess, User

MOST_GUESSES = 10
_COUNTED_FOR = timedelta(minutes=10)


class Throttle:
    """Of one network address's guesses at one thing, such as one username: a whole room may share the address."""

    def __init__(self, request: HttpRequest, target: str) -> None:
        self._key = salted_hmac(
            "guess", f"{request.META.get('REMOTE_ADDR', '')} {target}", algorithm="sha256"
        ).hexdigest()
        self._guess: Guess | None = None

    @transaction.atomic
    def allows_a_guess(self) -> bool:
        """Counted before it is checked, so that many sent at once gain nothing."""
        Guess.objects.filter(at__lt=timezone.now() - _COUNTED_FOR).delete()
        if Guess.objects.filter(key=self._key).count() < MOST_GUESSES:
            self._guess = Guess.objects.create(key=self._key)
        return self._guess is not None

    def was_right(self) -> None:
        if self._guess:
            self._guess.delete()


def password_throttle(request: HttpRequest, username: str) -> Throttle:
    return Throttle(request, f"password of {User.normalize_username(username)}")
