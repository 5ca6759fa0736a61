"""Who has still to pay a yearly fee."""

from clubs.members import register
from clubs.models import Club, Member
from games.models import ClubSettings, Payment, YearlyFee

_YEARS_REMINDED = 2


def owes(member: Member, fee: YearlyFee) -> bool:
    """Paid or not. Nobody is asked who is a guest, has left or died, or joined after that year."""
    joined, _left = register.years_of(member)
    return member.is_current and not member.is_guest and (joined or 0) <= fee.year


def unpaid(fee: YearlyFee) -> list[Member]:
    settled = set(Payment.objects.in_force().filter(yearly_fee=fee).values_list("member", flat=True))
    return [member for member in register.current_members(fee.club) if member.pk not in settled and owes(member, fee)]


def recent_fees(club: Club) -> list[YearlyFee]:
    """Those that members are reminded of, the latest first."""
    if not ClubSettings.of(club).has_yearly_fee:
        return []
    return list(YearlyFee.objects.filter(club=club).select_related("club").order_by("-year")[:_YEARS_REMINDED])
