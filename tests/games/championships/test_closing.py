from datetime import timedelta

from clubs.files.dates import written
from clubs.members.duplicates import merge
from clubs.models import Club, Member
from clubs.privacy.erasing import erase
from games.members.personal_data import data_of
from games.models import Championship, Contender, Entrant, Evening
from tests.doing import latest_game, played, record, set_league, standings, table_of, text_of
from tests.games.championships.holding import Secretary, entry_list
from tests.games.evenings.hosting import Host, send_result
from tests.tabs import Tab


def test_closing_crowns_the_champion_and_the_team_in_the_records(secretary):
    champion, team = secretary.order()[0], secretary.results.teams[0].name
    records = "/c/kerho/records/?game=skip-bo"
    assert "Piirinmestaruus" not in text_of(secretary.client.get(records))
    assert f"Champion: {champion}" in text_of(secretary.decide("close"))
    assert f"{champion} {secretary.evening} Winning team: {team}" in text_of(secretary.client.get(records))
    assert "Championships: Piirinmestaruus" in text_of(secretary.client.get(f"/c/kerho/players/{champion.public_id}/"))
    secretary.decide("reopen")
    assert ("Piirinmestaruus" in text_of(secretary.client.get(records)), secretary.evening.status) == (False, "open")


def test_a_correction_after_closing_moves_nobody_until_she_says_so(secretary):
    order = secretary.order()
    secretary.decide("close")
    secretary.correct(1, 5, [0, 9, 9, 9])
    assert (secretary.order(), f"{order[4]}: 5 → 1" in secretary.page()) == (order, True)
    assert "would change the places" not in text_of(secretary.decide("close"))
    assert [entrant.member for entrant in Entrant.objects.champions()] == [order[4]]


def test_a_shared_first_place_can_be_settled(secretary):
    secretary.correct(1, 2, [0, 1, 1, 9])
    first, second = secretary.order()[:2]
    secretary.leave(second)
    page = text_of(secretary.decide("cut/tie", size=1, way="choice", chosen=second.public_id))
    assert (secretary.order()[:2], "Close and crown the winners" in page) == ([second, first], True)


def test_a_friendly_has_one_score_and_no_champion(organiser, club):
    secretary = Secretary(organiser, club, entry_list(12, clubs=2), teams="friendly")
    secretary.draw()
    team_of = secretary.results.team_of
    winners = [
        next(member for member in table if team_of(member.pk) == team)
        for table, team in zip(secretary.tables().values(), ("KerhoB", "KerhoA", "KerhoB"), strict=True)
    ]
    secretary.play(*([int(member not in winners) for member in table] for table in secretary.tables().values()))
    assert "Next: the prizes KerhoB – KerhoA 2–1" in secretary.page()
    secretary.decide("close")
    assert not Entrant.objects.champions().exists()
    assert "KerhoB Piirinmestaruus" in text_of(organiser.get("/c/kerho/records/"))


def test_a_club_evening_on_the_same_day_is_another_evening(secretary):
    secretary.decide("close")
    assert (Host(secretary.client).evening.kind, secretary.evening.status) == ("league", "closed")


def test_the_public_sees_only_the_names_that_were_agreed_to(organiser, club, stranger):
    secretary = Secretary(organiser, club)
    secretary.enter(entry_list(4), agreed="some", named="2")
    secretary.draw()
    secretary.play([0, 1, 2, 3])
    secretary.decide("cut/tie", size=2, way="lot")
    secretary.decide("cut/begin", size=2)
    secretary.decide("close")
    Club.objects.update(is_published=True)
    page = text_of(stranger.get(f"{secretary.address}championship/results/"))
    assert [letter for letter in "ABCD" if f"Pelaaja{letter}" in page] == ["B"]


def test_visitors_stay_off_the_weekly_lists_and_the_league(organiser, club, members):
    secretary = Secretary(organiser, club, f"{members[0]}, Oma\n{entry_list(3)}")
    secretary.draw()
    secretary.play([0, 1, 2, 3])
    secretary.decide("close")
    set_league(club, "skip-bo", evening_kinds=["league", "tournament"])
    for address in (Host(organiser).address, *(f"/c/kerho/{page}/" for page in ("members", "record", "players"))):
        assert "PelaajaA" not in text_of(organiser.get(address))
    assert "PelaajaA" in text_of(organiser.get("/c/kerho/members/?visitors"))
    assert [row.member for row in table_of(club, "skip-bo").rows] == members[:1]
    played(club, [members[0], club.members.get(given_name="PelaajaA")], [0, 1])
    assert len(standings(club, "skip-bo")) == 2


def test_a_club_of_weekly_evenings_hears_of_championships_only_in_the_calendar(organiser, club, members):
    played(club, members, [0, 1, 2, 3])
    pages = ["", "members/", f"members/{members[0].public_id}/edit/", "settings/", "players/", "evenings/new/"]
    for address in (Host(organiser).address, *(f"/c/kerho/{page}" for page in pages)):
        assert "hampionship" not in text_of(organiser.get(address, follow=True))


def test_one_planned_ahead_takes_over_the_calendars_tournament_and_is_made_once(organiser, club):
    day = club.today() + timedelta(days=30)
    planned = Evening.objects.create(club=club, date=day, kind="tournament", status="planned", place="Kylätalo")
    tab = Tab(organiser, "/c/kerho/evenings/new/championship/")
    for _ in range(2):
        tab.send("name", stay=True, name="PM", date=written(day))
    assert (Championship.objects.get().evening, Evening.objects.get().status) == (planned, "planned")


def test_merging_keeps_the_entry_the_title_and_the_lot(secretary, club):
    secretary.decide("cut/tie", size=6, way="lot")
    secretary.decide("close")
    (champion, *_, last), team = secretary.order(), secretary.results.rows[0].team
    for duplicate in (champion, last):
        merge(Member.add(club, f"Oikea {duplicate.given_name}"), duplicate)
    champion, *_, last = secretary.order()
    assert (champion.given_name, champion.status, secretary.results.moved) == ("Oikea", "member", [])
    (entry,), (decided,) = data_of(champion)["entries"], data_of(last)["stage_decisions"]
    assert (entry["name"], entry["team"], entry["final_place"]) == ("Piirinmestaruus", team, 1)
    assert (decided["kind"], decided["place"], Contender.objects.count()) == ("lot", 15, 15)


def test_erasing_leaves_the_places_and_takes_the_name_out_of_a_championships(secretary):
    secretary.decide("close")
    champion = secretary.order()[0]
    secretary.evening.update(name=f"{champion} -muistokisa")
    Entrant.objects.filter(member=champion).update(team=f"{champion} ja ystävät")
    name = champion.name
    erase(champion, None)
    assert (secretary.order()[0], name in secretary.page()) == (champion, False)


def test_settings_saved_from_two_tabs_keep_both_changes(secretary):
    first, second = (Tab(secretary.client, f"{secretary.address}championship/change/") for _ in range(2))
    first.send("name", name="Uusi nimi")
    second.send("name", teams="none")
    assert (secretary.evening.name, secretary.results.teams) == ("Uusi nimi", [])


def test_one_that_was_closed_as_an_evening_crowns_nobody_and_can_go_on(secretary):
    assert "closed to the tables’ phones" in text_of(secretary.post("close/"))
    assert ("The best 4 to a final" in text_of(secretary.post("start/")), secretary.evening.status) == (True, "open")
    assert not Entrant.objects.champions().exists()


def test_the_printouts_say_that_a_result_has_changed_since_closing(secretary):
    secretary.decide("close")
    assert "has changed since" not in secretary.page("print/results/")
    secretary.correct(1, 5, [0, 9, 9, 9])
    assert all("has changed since" in secretary.page(f"print/{page}/") for page in ("results", "diplomas"))


def test_every_rounds_results_can_be_reached_also_after_closing(secretary):
    secretary.decide("cut/begin", size=4)
    secretary.play([0, 1, 2, 3])
    secretary.decide("close")
    page = secretary.client.get(secretary.address).text
    assert all(f"{secretary.address}rounds/{number}/results/#recorded" in page for number in (1, 2))


def test_a_slip_that_counts_twice_is_pointed_out_at_the_cut(secretary):
    assert "More games" not in secretary.page("championship/cut/?size=4")
    secretary.slips(1, None, [0, 1, 1, 8], **{"t1-games_seen": 1})
    page = secretary.page("championship/cut/?size=4")
    assert ("void one of them. Round 1, table 2" in page, page.count("Round 1, table")) == (True, 1)


def test_a_new_championship_is_no_friendly_because_the_last_one_was(organiser, club):
    Secretary(organiser, club, teams="friendly")
    assert Tab(organiser, "/c/kerho/evenings/new/championship/").form_with("name").values["teams"] != ["friendly"]


def test_namesakes_are_told_apart_by_their_clubs_and_not_by_a_number(organiser, club):
    secretary = Secretary(organiser, club, f"Aino Koe, Oulu\nAino Koe, Pori\n{entry_list(2)}", name="PM 2026")
    secretary.draw()
    assert all("Aino Koe (2), Pori" in secretary.page(f"print/{page}/") for page in ("seating", "sheets"))
    secretary.play([0, 1, 2, 3])
    page = text_of(secretary.decide("close"))
    assert ("Aino Koe, Pori" in page, "PM 2026, " in page) == (True, True)
    assert not any("(2)" in secretary.page(f"print/{page}") for page in ("results/", "diplomas/?everyone"))


def test_a_drawn_friendly_has_no_winning_team(organiser, club):
    secretary = Secretary(organiser, club, entry_list(8, clubs=2), teams="friendly")
    secretary.draw()
    tables, team_of = secretary.tables().values(), secretary.results.team_of
    winners = [
        next(member for member in table if team_of(member.pk) == team)
        for table, team in zip(tables, ("KerhoA", "KerhoB"), strict=True)
    ]
    secretary.play(*([int(member not in winners) for member in table] for table in tables))
    page = secretary.page("print/diplomas/")
    assert (page.count("A drawn match"), "The winning team" in page) == (2, False)


def test_a_club_evenings_match_goes_on_outside_the_championship_and_a_loose_game_is_told(secretary, club, members):
    sitting = played(club, members, [0, 1, 2, 3]).sitting
    send_result(secretary.client, sitting, date=written(club.today()))
    assert (latest_game().evening.kind, latest_game().evening.date) == ("league", club.today())
    record(secretary.client, "skip-bo", members[:2], [0, 1], date=written(club.today()))
    assert "in none of its rounds" in text_of(secretary.client.get(latest_game().get_absolute_url()))
