"""A year's fees as a workbook. Its column of sums holds only what was paid, so that it adds up to the last row."""

from collections.abc import Iterator

from django.http import HttpResponse
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.files.downloads import download
from clubs.files.writing import Value, as_xlsx
from clubs.models import JournalEntry, Member
from games.fees import owing
from games.fees.amounts import euros, in_euros
from games.fees.bank import references_of
from games.fees.payments import Takings
from games.fees.year_pages import evenings_with_sums, of_a_year
from games.models import YearlyFee


@for_organisers
@require_POST
@of_a_year
def export(request: ClubRequest, fee: YearlyFee) -> HttpResponse:
    of_members = list(_members_rows(fee)) if fee.pk else []
    rows: list[list[Value]] = [
        [_("Fee"), _("Name"), _("Reference number"), _("State"), _("Date"), _("Sum (€)")],
        *(row for _member, row in of_members),
    ]
    evenings = list(evenings_with_sums(fee.club, fee.year))
    for evening in evenings:
        state = _("Paid by %(count)s") % {"count": evening.payers}
        rows.append([str(evening), None, None, state, evening.date, in_euros(evening.cents)])
    total = sum(evening.cents for evening in evenings) + (Takings.of(fee).cents if fee.pk else 0)
    rows.append([_("In all"), None, None, None, None, in_euros(total)])
    JournalEntry.objects.create(
        club=fee.club,
        kind=JournalEntry.Kind.FEES_EXPORTED,
        format="xlsx",
        people=len({member for member, _row in of_members}),
        author=request.actor.author,
    )
    title = f"{_('Fees')} {fee.year}"
    return download(f"{slugify(title)}-{fee.club.slug}.xlsx", as_xlsx(rows, title))


def _members_rows(fee: YearlyFee) -> Iterator[tuple[Member, list[Value]]]:
    def row(member: Member, state: str, *more: Value) -> tuple[Member, list[Value]]:
        return member, [str(fee), member.full_name + member.mark, ", ".join(references_of(member)), state, *more]

    takings = Takings(fee.payments.select_related("member__details"))
    yield from (row(payment.member, _("Paid"), payment.day, in_euros(payment.cents)) for payment in takings.paid)
    yield from (row(payment.member, _("Excused"), payment.day) for payment in takings.excused)
    yield from (row(member, _("Unpaid")) for member in owing.unpaid(fee))
    for payment in takings.undone:
        what = _("Excused") if payment.is_excused else euros(payment.cents)
        yield row(payment.member, _("Undone: %(payment)s.") % {"payment": what}, payment.day)
