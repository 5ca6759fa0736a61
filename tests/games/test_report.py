from datetime import date
from decimal import Decimal

import pytest

from clubs.files.dates import PartialDate
from clubs.members.register import person_of
from clubs.models import Member
from games.models import Attendance, Championship, Evening
from tests.doing import change, enrol, played, text_of
from tests.games.fees.paying import turn_on
from tests.tabs import Tab

REPORT = "/c/kerho/report/2025/"


@pytest.fixture(autouse=True)
def _turned_on(club):
    turn_on(club)


def figures(client):
    return dict(client.get(REPORT).context["rows"])


def test_the_figures_are_those_of_the_calendar_year_beside_the_last(club, members, organiser):
    guest = Member.add(club, "Ville Vieras", "guest")
    played(club, members[:2], [0, 1], "2024-12-31")
    played(club, members, [0, 1, 2, 3], "2025-01-01")
    played(club, members, [1, 0, 2, 3], "2025-01-01")
    played(club, [members[0], guest], [0, 1], "2025-03-04")
    Attendance.objects.create(evening=played(club, members[:2], [0, 1], "2025-12-31").evening, member=members[2])
    played(club, members[:2], [0, 1], "2026-01-01")
    only_ticks = Evening.objects.create(club=club, date=date(2025, 5, 6))
    Attendance.objects.bulk_create(Attendance(evening=only_ticks, member=member) for member in members)
    for status in ("planned", "cancelled"):
        never_held = Evening.objects.create(club=club, date=date(2025, 6, 3), status=status)
        Attendance.objects.create(evening=never_held, member=guest)
    change(organiser, played(club, members, [0, 1, 2, 3], "2025-08-05"), "void/", reason="Väärä päivä")
    page = organiser.get(REPORT)
    assert list(dict(page.context["rows"]).values())[:6] == [
        [4, 1],
        [4 + 2 + 4 + 3, 2],
        [Decimal("3.3"), Decimal(2)],  # 3.25, which Python's own rounding would make 3.2
        [5, 2],
        [1, 0],
        [4, 1],
    ]
    assert [counts[0] for _month, counts in page.context["months"]] == [4, 0, 2, 0, 4, 0, 0, 0, 0, 0, 0, 3]
    assert page.context["paragraph"] == (
        "Koekerho met 4 times in 2025. Attendances came to 13, or 3.3 a meeting, and 5 different people took part. "
        "The year before, meetings numbered 1 and attendances 2. The year ended with 4 members."
    )


def test_members_are_counted_by_the_registers_days(club, organiser):
    enrol(club, "Vanha Jäsen")
    enrol(club, "Uusi Jäsen", joined=PartialDate(2025, 12, 31))
    enrol(club, "Tuleva Jäsen", joined=PartialDate(2026))
    enrol(club, "Käväissyt Jäsen", joined=PartialDate(2025), left=PartialDate(2025, 6), status="left")
    enrol(club, "Kuollut Jäsen", left=PartialDate(2025), status="deceased")
    enrol(club, "Myöhemmin Lähtenyt", left=PartialDate(2026, 1, 1), status="left")
    enrol(club, "Ville Vieras", joined=PartialDate(2025), status="guest")
    told = "2 new members joined. 1 member left. 1 member died. The year ended with 3 members."
    assert organiser.get(REPORT).context["paragraph"].endswith(told)


def test_someone_with_no_day_is_asked_about_and_never_guessed(club, members, organiser):
    gone = enrol(club, "Lähtenyt Malli", status="left")
    played(club, members[:3], [0, 1, 2], "2025-01-07")
    played(club, members, [0, 1, 2, 3], "2025-02-04")
    assert "Toivo Testilä Joined in 2025 Lähtenyt Malli Left in 2025" in text_of(organiser.get(REPORT))
    assert (figures(organiser)["Members who joined"], figures(organiser)["Members who left or died"]) == ([0], [0])
    organiser.post(f"{REPORT}members/{members[3].public_id}/", {"joined": ""})
    organiser.post(f"{REPORT}members/{gone.public_id}/", {"left": ""})
    assert (figures(organiser)["Members who joined"], figures(organiser)["Members who left or died"]) == ([1], [1])
    stale = organiser.post(f"/c/kerho/report/2024/members/{gone.public_id}/", {"left": ""}, follow=True)
    assert "already has a day" in text_of(stale)
    assert person_of(Member.objects.get(pk=gone.pk)).left == PartialDate(2025)


def test_next_years_newcomer_is_asked_about_in_this_years_report(club, members, organiser):
    played(club, members[:3], [0, 1, 2], "2025-01-07")
    played(club, members, [0, 1, 2, 3], "2026-01-06")
    assert "count as this year’s members too. Toivo Testilä Joined in 2026" in text_of(organiser.get(REPORT))
    assert figures(organiser)["Members at the end"] == [4]
    page = organiser.post(f"{REPORT}members/{members[3].public_id}/", {"joined-next": ""}, follow=True)
    assert (dict(page.context["rows"])["Members at the end"], page.context["came_later"]) == ([3], [])
    assert person_of(Member.objects.get(pk=members[3].pk)).joined == PartialDate(2026)


def test_nobody_has_both_left_and_stayed(club, members, organiser):
    enrol(club, "Palannut Jäsen", left=PartialDate(2025))  # as a list may have it
    page = Tab(organiser, f"{members[0].get_absolute_url()}edit/").send("left", left="2025")
    assert "Mark above that they have left or died" in text_of(page)
    assert (figures(organiser)["Members who left or died"], figures(organiser)["Members at the end"]) == ([0], [5])


@pytest.mark.parametrize("address", [REPORT, "/c/kerho/settings/page/"])
def test_a_title_in_question_is_pointed_out_before_it_is_sent_anywhere(club, members, organiser, address):
    played(club, members, [0, 1, 2, 3], "2025-02-04")
    organiser.post("/c/kerho/league/skip-bo/close/?period=2025-01-01..2025-07-31")
    assert "would change the champion" not in text_of(organiser.get(address))
    played(club, members, [9, 0, 9, 9], "2025-02-11")
    assert "would change the champion. Skip-Bo: Spring 2025" in text_of(organiser.get(address))


def test_seasons_tournaments_and_championships_have_their_champions(club, members, organiser):
    played(club, members, [0, 1, 2, 3], "2025-02-04")
    played(club, members, [0, 1, 2, 3], "2025-09-02")
    organiser.post("/c/kerho/league/skip-bo/close/?period=2025-01-01..2025-07-31")
    played(club, members, [1, 0, 2, 3], "2025-10-04").evening.update(kind="tournament")
    (evening := played(club, members, [0, 1, 2, 3], "2025-11-08").evening).update(kind="tournament", name="PM")
    championship = Championship.objects.create(evening=evening, game_key="skip-bo")
    championship.entrants.create(member=members[2], final_place=1)  # who won the final, though not the first round
    assert "Helmi" not in organiser.get(REPORT).context["paragraph"]
    championship.update(closed_at=championship.evening.games.get().entered_at)
    page = organiser.get(REPORT)
    assert page.context["paragraph"].endswith(
        "The winners were: Aino Esimerkki (Skip-Bo, Spring 2025); Eino Kokeilu (Tournament 4.10.2025); "
        "Helmi Mallinen (PM 8.11.2025)."
    )
    assert "No champion until it is closed Skip-Bo, Autumn 2025" in text_of(page)


def test_a_club_with_no_past_has_an_empty_report_and_no_future_one(organiser):
    assert "met 0 times" in text_of(organiser.get("/c/kerho/report/"))
    assert [organiser.get(f"/c/kerho/report/{year}/").status_code for year in (0, 9999, 10**30)] == [404] * 3


def test_past_evenings_in_the_calendar_show_turnout_and_winners_once_the_report_is_on(club, members, organiser):
    played(club, members[:3], [1, 0, 2], "2025-02-04")
    played(club, members, [0, 1, 2, 3], "2025-02-11")
    played(club, members, [4, 3, 0, 9], "2025-02-11", "ristiseiska")
    page = text_of(organiser.get("/c/kerho/evenings/"))
    assert "4.2.2025 3 took part. Winner: Eino Kokeilu" in page
    assert "4 took part. Winner (Ristiseiska): Helmi Mallinen Winner (Skip-Bo): Aino Esimerkki" in page
    turn_on(club, shows_report=False)
    assert "Eino" not in text_of(organiser.get("/c/kerho/evenings/"))


def test_whoever_is_marked_as_left_counts_in_that_year_until_it_is_taken_back(club, members, organiser):
    year = club.calendar_date().year

    def edit(member, **typed):
        return text_of(Tab(organiser, f"{member.get_absolute_url()}edit/").send("status", **typed))

    def gone():
        return organiser.get(f"/c/kerho/report/{year}/").context["this"].membership.left

    assert f"noted as having ended in {year}" in edit(members[0], status="left")
    edit(members[1], status="deceased")
    assert "noted as having ended" not in edit(members[2], status="left", left="2019")
    assert "noted as having ended" not in edit(Member.add(club, "Ville Vieras", "guest"), status="left")
    assert gone() == members[:2]
    assert f"The day of leaving, {year}, is removed" in edit(members[0], status="member")
    assert gone() == [members[1]]
