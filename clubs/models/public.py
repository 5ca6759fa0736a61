import uuid

from django.db import models


class PublicModel(models.Model):
    """Addresses and exports use `public_id`, which survives a move to another server."""

    public_id = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)

    class Meta:
        abstract = True
