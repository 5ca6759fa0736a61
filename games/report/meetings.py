"""How often the club met in a year, and how many came."""

from collections import Counter
from decimal import ROUND_HALF_UP, Decimal

from clubs.long_lists import among
from clubs.models import Club
from games.models import Evening, Result
from games.turnout import who_came


class Meetings:
    def __init__(self, club: Club, year: int) -> None:
        evenings = list(Evening.objects.filter(club=club, date__year=year).select_related("club"))
        came = who_came(evenings)
        turnouts = Counter(evening for evening, _member in came)
        self.held = [evening for evening in evenings if turnouts[evening.pk]]
        self.attendances = len(came)
        self.people = {member for _evening, member in came}
        self.guests = club.members.filter(pk__in=among(self.people), is_guest=True).count()
        results = Result.objects.filter(game__evening__in=self.held, is_current=True, is_void=False)
        self.games = results.exclude(approval=Result.Approval.AWAITED).count()
        self.by_month = [
            sum(turnouts[evening.pk] for evening in self.held if evening.date.month == month) for month in range(1, 13)
        ]

    @property
    def mean(self) -> Decimal | None:
        """Rounded as at school."""
        if not self.held:
            return None
        return (Decimal(self.attendances) / len(self.held)).quantize(Decimal("0.1"), ROUND_HALF_UP)
