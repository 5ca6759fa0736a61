"""Fees and the yearly report, for the walk through every page."""

from clubs.members.duplicates import merge
from games.models import Evening, Payment
from tests.doing import enrol, played
from tests.games.fees.paying import mark, set_fee, turn_on, undo


def addresses(organiser, members):
    club = members[0].club
    turn_on(club)
    this = club.calendar_date().year
    year, twin = f"/c/kerho/fees/{this}/", enrol(club, "Eino Kokelu")
    set_fee(organiser, "15", year, due_on=f"31.3.{this}")
    mark(organiser, members[1], twin, members[2], year=year)
    undo(organiser, Payment.objects.get(member=members[2]))
    mark(organiser, members[2], year=year, excuse="")
    merge(members[1], twin)
    enrol(club, "Entinen Jäsen", status="left")
    past = played(club, members, [0, 1, 2, 3], f"{this - 1}-09-02").evening
    tonight = Evening.objects.create(club=club, date=club.today(), status="planned")
    for evening in (past, tonight):
        organiser.post(f"{evening.get_absolute_url()}tin/", {"fee": "2,50", "paid": members[0].public_id})
    at_the_door = members[3].public_id
    organiser.post(f"{tonight.get_absolute_url()}paid/{at_the_door}/", {"fee": "2,50", "paid": at_the_door})
    return [
        "/c/kerho/settings/year/",
        *(year + page for page in ("", "sum/", "print/", "print/?reminders")),
        f"/c/kerho/fees/{this + 1}/",
        f"{tonight.get_absolute_url()}?fees",
        f"{past.get_absolute_url()}tin/",
        *(f"{member.get_absolute_url()}?fees" for member in members[:2]),
        "/c/kerho/me/?fees",
        "/c/kerho/evenings/?report",
        f"/c/kerho/report/{this}/",
    ]
