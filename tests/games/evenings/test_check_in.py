import csv
import io
from datetime import timedelta

from clubs.models import Member
from games.evenings.attendance import regulars_and_others
from games.models import Evening
from tests.doing import record, standings, text_of
from tests.games.evenings.hosting import Host


def test_starting_twice_is_one_evening_and_closes_a_forgotten_one(club, organiser):
    forgotten = Evening.objects.create(club=club, date=club.today() - timedelta(days=7), status="open")
    assert Host(organiser).address == Host(organiser).address != forgotten.get_absolute_url()
    assert list(Evening.objects.values_list("status", flat=True)) == ["closed", "open"]


def test_regulars_come_first(club, members, organiser):
    for weeks in range(1, 5):
        day = club.today() - timedelta(weeks=weeks)
        record(organiser, "skip-bo", [members[3], members[1 if weeks > 1 else 0]], [0, 1], date=day.isoformat())
    assert regulars_and_others(Host(organiser).evening) == ([members[1], members[3]], [members[0], members[2]])


def test_unticking_before_a_table_is_a_slip_and_after_one_is_leaving(host, players):
    host.leave(players[0])
    host.draw()
    host.leave(players[1])
    assert dict(host.evening.attendances.filter(member__in=players[:2]).values_list("member", "has_left")) == {
        players[1].pk: True
    }


def test_a_look_alike_guest_is_asked_about(club, members, organiser):
    host = Host(organiser)
    assert "Yes: Aino Esimerkki" in text_of(host.post("guest/", name="Aino Esimerki"))
    host.post("guest/", known=members[0].public_id)
    for _ in range(2):
        host.post("guest/", name="Aino Esimerki", namesakes_seen=1)
    host.post("guest/", name="Aino Toisenlainen")
    here = host.evening.attendances.order_by("pk").values_list("member__family_name", "member__status")
    assert list(here) == [("Esimerkki", "member"), ("Esimerki", "guest"), ("Toisenlainen", "guest")]


def test_entrants_are_pasted_in_as_members_or_guests(club, members, organiser):
    host = Host(organiser)
    for expected in ("new guests: 3", "new guests: 0"):
        assert expected in text_of(
            host.post("entrants/", names="1. aino esimerkki\n2) Ville Vieras\n- Ville Vieras\nEino")
        )
    assert (host.evening.attendances.count(), club.members.filter(status="guest").count()) == (4, 3)


def test_closing_lists_what_is_unfinished_and_sums_up(host):
    host.draw()
    first, second, third = host.sittings()
    host.slips(1, [0, 1, 2, 3])
    host.client.post(
        second.get_absolute_url(), {"token": first.public_id, "deals_made": 0, "dealer": 0, "way": "moves"}
    )
    response = host.post("close/")
    missing = text_of(response).partition("Still without a result")[2].partition("this evening")[0]
    assert [sitting.names[0] in missing for sitting in (first, second, third)] == [False, True, True]
    assert response.context["summary"].splitlines()[1:5] == [
        "12 took part.",
        "",
        "Skip-Bo: results",
        f"1. {first.names[0]}, 1 win, 55 points, 0.0 cards left a game",
    ]


def test_a_tournament_has_its_own_table_and_stays_out_of_the_league(club, host):
    host.post("change/", date=club.today().isoformat(), kind="tournament")
    host.draw()
    host.slips(1, [0, 1, 2, 3])
    assert ("Skip-Bo: this evening" in host.page(), standings(club, "skip-bo")) == (True, [])


def test_attendance_opens_in_finnish_excel_and_runs_no_formula(club, members, organiser):
    formula = Member.add(club, "=1+1 Äijälä")
    record(organiser, "skip-bo", [members[0], formula], [0, 1], date="1.9.2025")
    record(organiser, "skip-bo", members[:2], [0, 1], date="8.9.2025")
    record(organiser, "skip-bo", members[2:], [0, 1], date="8.1.2026")
    file = organiser.get("/c/kerho/evenings/attendance.csv?from=2025-08-01&to=2025-12-31").content
    assert file.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(file.decode("utf-8-sig")), delimiter=";"))[1:] == [
        ["'=1+1 Äijälä", "Member", "1", "1", ""],
        ["Aino Esimerkki", "Member", "2", "1", "1"],
        ["Eino Kokeilu", "Member", "1", "", "1"],
        ["In all", "", "4", "2", "2"],
    ]


def test_big_screens_share_one_drawing_of_a_change(host, members, scorer, django_assert_num_queries):
    address, htmx = f"{host.address}screen/?seen=0", {"HX-Request": "true"}
    host.arrive(members[0])
    drawn = host.client.get(address, headers=htmx).text
    with django_assert_num_queries(4):  # session, user, role, evening
        assert host.client.get(address, headers=htmx).text == drawn
    assert f'href="{host.address}"' in drawn
    assert f'href="{host.address}"' not in scorer.get(address, headers=htmx).text
    host.leave(members[0])
    assert ("Aino" in drawn, "Aino" in host.client.get(address, headers=htmx).text) == (True, False)


def test_the_big_screen_hears_nothing_until_something_happens(host):
    host.draw()
    address, htmx = f"{host.address}screen/?seen={host.evening.revision}", {"HX-Request": "true"}
    assert host.client.get(address, headers=htmx).status_code == 204
    host.slips(1, None, [1, 0, 2, 3])
    assert f"Table 2: {host.sittings()[1].names[1]} won" in text_of(host.client.get(address, headers=htmx))


def test_a_former_member_who_drops_in_can_be_unticked(club, host):
    former = Member.add(club, "Vanha Tuttu", Member.Status.LEFT)
    host.post("guest/", known=former.public_id)
    assert f"present/{former.public_id}/" in host.client.get(host.address).text
