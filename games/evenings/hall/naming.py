"""A championship's results leave the hall, so they name only those who agreed to it."""

from django.utils.translation import gettext as _

from clubs.access.readers import consenting
from clubs.models import Club, Member


class AsAgreed:
    """Called with a member, it gives what to print."""

    def __init__(self, club: Club) -> None:
        self._agreed = set(consenting(club))
        self.withheld: set[Member] = set()

    def __call__(self, member: Member) -> str:
        if member.pk in self._agreed:
            return str(member)
        self.withheld.add(member)
        return _("Name withheld")
