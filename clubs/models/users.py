from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from clubs.models.public import PublicModel

DEMO = "demo"  # the demo club's slug and its organiser's username


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=User.normalize_username(username or ""))


class User(PublicModel, AbstractBaseUser):
    """A login. Most members have none."""

    username = models.CharField(max_length=150, unique=True)
    is_owner = models.BooleanField(default=False)  # may add clubs, but sees only those with a role

    objects: ClassVar[UserManager] = UserManager()
    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.username

    @classmethod
    def normalize_username(cls, username: str) -> str:
        # Phones capitalise the first letter unasked.
        return super().normalize_username(username).casefold()

    @property
    def is_demo(self) -> bool:
        return self.username == DEMO


class Guess(models.Model):
    """A wrong try at a password or a table's code."""

    key = models.CharField(max_length=64, db_index=True)  # a keyed hash of who tried what
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Guess at {self.at}"
