from django.db import models

from games.models.evenings import Evening


class PhoneSignal(models.Model):
    """About when a table's phones were last heard. It raises no revision, and is in no backup."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="+", db_index=False)
    table = models.PositiveSmallIntegerField()
    heard_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["evening", "table"], name="one_signal_of_a_table")]

    def __str__(self) -> str:
        return f"Table {self.table} at {self.heard_at}"
