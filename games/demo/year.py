"""What the demo club has turned on beyond its games: fees, the yearly report and its own page."""

from datetime import date, time, timedelta
from uuid import uuid4

from clubs.models import Club, Consent, Member, User
from games.models import ClubSettings, Evening, Payment, YearlyFee
from games.turnout import who_came

_ACCOUNT = "FI21 1234 5600 0007 85"  # the IBAN registry's example
_YEARLY_CENTS, _COFFEE_CENTS = 1500, 200
_UNPAID = 3
_WEEKS_PLANNED = 4
_INTRODUCTION = (
    "Pelaamme Skippoa ja ristiseiskaa kerran viikossa Mallilan kylätalolla.\n"
    "Tervetuloa mukaan! Säännöt opetetaan, ja kahvi maksaa kaksi euroa."
)


def add_fees(club: Club, members: list[Member], organiser: User) -> None:
    """The first member is excused from the yearly fee, and the last few have yet to pay it."""
    ClubSettings.objects.create(
        club=club,
        shows_report=True,
        has_yearly_fee=True,
        account=_ACCOUNT,
        payee=f"{club.name} ry",
        has_evening_fee=True,
        evening_cents=_COFFEE_CENTS,
    )
    today = club.calendar_date()
    fee = YearlyFee.objects.create(club=club, year=today.year, cents=_YEARLY_CENTS, due_on=date(today.year, 3, 31))
    for number, member in enumerate(members[:-_UNPAID]):
        day = min(today, date(today.year, 1, 7) + timedelta(weeks=number))
        fee.payments.create(member=member, cents=fee.cents if number else 0, day=day, author=organiser)
    evenings = Evening.objects.filter(club=club, kind=Evening.Kind.LEAGUE).in_bulk()
    Payment.objects.bulk_create(
        Payment(member_id=member, evening_id=evening, cents=_COFFEE_CENTS, day=evenings[evening].date, author=organiser)
        for evening, member in sorted(who_came(evenings.values()))
    )


def add_page(club: Club, contact: Member, organiser: User) -> None:
    """Written, but not shown to strangers: that is left for whoever tries the club to choose."""
    club.introduction = _INTRODUCTION
    club.save(update_fields=["introduction"])
    contact.consents.create(
        kind=Consent.Kind.CONTACT_PERSON, how=Consent.How.SPOKEN, given_on=club.today(), recorded_by=organiser
    )
    latest = Evening.objects.filter(club=club).latest("date").date
    alike = {"status": Evening.Status.PLANNED, "starts_at": time(13), "place": "Kylätalo", "series": uuid4()}
    for weeks in range(1, _WEEKS_PLANNED + 1):
        Evening.objects.create(club=club, date=latest + timedelta(weeks=weeks), **alike)
