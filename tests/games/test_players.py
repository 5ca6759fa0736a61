from clubs.models import Member
from games.models import Attendance
from tests.doing import change, played, text_of


def test_a_players_page_has_form_opponents_attendance_and_the_rating_as_text(club, members, scorer):
    aino, eino, helmi, toivo = members
    played(club, [aino, eino, helmi], [0, 2, 2])
    played(club, [eino, helmi, aino], [0, 3, 3], "2025-09-09")
    Attendance.objects.create(evening=played(club, [helmi, toivo], [0, 1], "2025-09-16").evening, member=aino)
    played(club, [helmi, toivo], [0, 1], "2025-09-23")
    response = scorer.get(f"/c/kerho/players/{aino.public_id}/")
    page, (_, form) = text_of(response), response.context["career"].ratings[-1]
    assert "2 recorded games 1 win" in page
    assert "Places in the latest games 2. 9.9. 1. 2.9." in page
    assert "Eino Kokeilu 1–1 Helmi Mallinen 1 level 1–0" in page
    assert "Autumn 2025 3 / 4" in page
    assert f"9.9.2025 {form.rating} ± {form.uncertainty}" in page
    assert "9.9.2025 2. – 1. 2.9.2025 1. – 2." in text_of(
        scorer.get(f"/c/kerho/players/{aino.public_id}/against/{eino.public_id}/")
    )


def test_someone_who_has_not_played_has_a_page_too(members, scorer):
    assert "No games have been recorded yet" in text_of(scorer.get(f"/c/kerho/players/{members[0].public_id}/"))


def test_one_game_sets_no_record_and_the_page_says_why(club, members, organiser):
    played(club, members[:2], [0, 9], game_key="ristiseiska")
    assert "Records appear here after a few games." in text_of(organiser.get("/c/kerho/records/?game=ristiseiska"))


def test_a_record_that_a_crowd_shares_is_left_out(club, members, organiser):
    def wins_twice(letter):
        winner = Member.add(club, f"Voittaja {letter}")
        for _ in range(2):
            played(club, [winner, members[0]], [0, 1])
        return text_of(organiser.get("/c/kerho/records/"))

    *_, of_ten, of_eleven = map(wins_twice, "ABCDEFGHIJK")
    assert ("Most wins in one evening: 2" in of_ten, "equalled 5 more times" in of_ten) == (True, True)
    assert ("Most wins" in of_eleven, "Most games: 22" in of_eleven) == (False, True)


def test_records_follow_the_results(club, members, organiser):
    played(club, members[:2], [0, 2])
    best = played(club, members[:2], [0, 9], "2025-09-09")
    played(club, members[:2], [0, 1], "2025-09-09")
    played(club, members[1:3], [0, 3], "2025-09-16")
    page = text_of(organiser.get("/c/kerho/records/"))
    assert (
        "Most wins: 3 Aino Esimerkki Most games: 4 Eino Kokeilu Most wins in one evening: 2 Aino Esimerkki 9.9." in page
    )
    assert "Most wins in a row: 3 Aino Esimerkki 9.9.2025 Most points in one game: 70 Aino" in page
    change(organiser, best, "void/", reason="Ei pelattu")
    assert "Most points in one game: 40 Eino Kokeilu 16.9.2025" in text_of(organiser.get("/c/kerho/records/"))
