from django.db import models

from clubs.models import Club


class Receipt(models.Model):
    """What a form held when it was sent with this token. Whether that was saved is told by the row it would make."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+", db_index=False)
    token = models.UUIDField()
    digest = models.CharField(max_length=64)  # keyed, so that it tells nothing of an erased name

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "token"], name="one_receipt_for_a_token")]

    def __str__(self) -> str:
        return str(self.token)
