import secrets

from django.db import models

from clubs.models import Club
from games.models.club_settings import new_secret

CODE_DIGITS = 8


def _any_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def new_code() -> str:
    while TableCard.objects.filter(code=(code := _any_code())).exists():
        pass
    return code


class TableCard(models.Model):
    """Stands on a table evening after evening. Both keys are kept readable, so that it can be printed again."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    number = models.PositiveSmallIntegerField()
    code = models.CharField(max_length=CODE_DIGITS, unique=True)  # short, to type; guessing it is throttled
    secret = models.CharField(max_length=32, unique=True)  # in the QR code; too long to guess
    printed_for = models.CharField(max_length=300, blank=True)  # the server's address on the last print

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["club", "number"], name="one_card_for_a_table")]

    def __str__(self) -> str:
        return f"Table {self.number} of {self.club}"

    @classmethod
    def up_to(cls, club: Club, tables: int) -> list["TableCard"]:
        """All of the club's cards, made first if there are fewer than this."""
        while True:
            cards = list(TableCard.objects.filter(club=club))
            if not (missing := set(range(1, tables + 1)) - {card.number for card in cards}):
                return cards
            # One whose code is taken is left for the next turn; one that another request has made stays as it is.
            made = (cls(club=club, number=number, code=_any_code(), secret=new_secret()) for number in sorted(missing))
            TableCard.objects.bulk_create(made, ignore_conflicts=True)

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:4]} {self.code[4:]}"

    def replace(self) -> None:
        self.code, self.secret, self.printed_for = new_code(), new_secret(), ""
        self.save()
