"""Fees on pages that are about something else."""

from typing import Any

from django import template

from clubs.models import Member
from games.fees import amounts, bank, owing
from games.fees.payments import Takings
from games.models import ClubSettings, Payment

register = template.Library()
register.filter("euros", amounts.euros)
register.filter("euro_figure", amounts.figure)
register.filter("references", bank.references_of)
register.filter("has_fees", lambda club: ClubSettings.of(club).has_fees)


@register.inclusion_tag("games/fees/of_member.html", takes_context=True)
def fees_of(context: template.Context, member: Member) -> dict[str, Any]:
    """For an organiser, or the member themselves."""
    if not (settings := ClubSettings.of(member.club)).has_fees:
        return {}
    takings = Takings(Payment.objects.filter(member=member).select_related("yearly_fee__club", "evening__club"))
    settled = {payment.yearly_fee for payment in takings.in_force}
    doubled = takings.doubled if context["actor"].is_organiser else []
    others = [payment for payment in takings.in_force if payment not in doubled]
    return {
        **{name: context[name] for name in ("actor", "club", "csrf_token")},
        "member": member,
        "settings": settings,
        "doubled": doubled,
        "yearly": [payment for payment in others if payment.yearly_fee],
        "at_evenings": [payment for payment in others if payment.evening],
        "owed": [fee for fee in owing.recent_fees(member.club) if fee not in settled and owing.owes(member, fee)],
    }
