"""What a championship's players are called in the hall, and in the results that leave it."""

from collections import Counter

from django.utils.translation import gettext as _

from clubs import names
from clubs.access.readers import consenting
from clubs.models import Club, Member
from games.models import Entrant, Evening


class AsAgreed:
    """Called with a member, it gives what to print: the name only of one who agreed to it."""

    def __init__(self, club: Club) -> None:
        self._agreed = set(consenting(club))
        self.withheld: set[Member] = set()

    def __call__(self, member: Member) -> str:
        if member.pk in self._agreed:
            return in_results(member)
        self.withheld.add(member)
        return _("Name withheld")


def in_results(member: Member) -> str:
    """Without a namesake's number, which means nothing outside the register."""
    return member.name


class InTheHall:
    """The same for finding one's seat. A number does not tell namesakes which of them is meant, but their clubs do."""

    def __init__(self, evening: Evening) -> None:
        entrants = Entrant.objects.filter(championship__evening=evening).select_related("member")
        times = Counter(names.caseless(entrant.member.name) for entrant in entrants)
        self.namesakes = {
            entrant.member: entrant.team
            for entrant in entrants
            if entrant.team and times[names.caseless(entrant.member.name)] > 1
        }

    def __call__(self, member: Member) -> str:
        return f"{member}, {self.namesakes[member]}" if member in self.namesakes else str(member)
