"""Many evenings' winners are found together, and are those who head each evening's own table."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.leagues.table import evening_tables
from games.leagues.winners import winners_of
from games.models import Championship, Evening, League
from tests.doing import change, played
from tests.games.fees.paying import turn_on


def winners(club):
    found = winners_of(club, list(Evening.objects.reverse()))
    for evening, by_game in found.items():
        assert by_game == {str(table.league): list(map(str, table.leaders)) for table in evening_tables(evening)}
    return [[name.split()[0] for names in by_game.values() for name in names] for by_game in reversed(found.values())]


def crowned(club, members, day, **fields):
    (evening := (game := played(club, members, [0, 1, 2, 3], day)).evening).update(kind="tournament", name="PM")
    championship = Championship.objects.create(evening=evening, game_key="skip-bo", closed_at=game.entered_at, **fields)
    championship.entrants.create(member=members[0], team="Koekylä", final_place=1, team_place=2)
    championship.entrants.create(member=members[1], team="Mallila", final_place=2, team_place=1)
    return evening


def test_a_tie_is_broken_by_that_evenings_games_alone_or_shared(club, members):
    aino, eino, helmi, toivo = members
    League.objects.create(club=club, game_key="skip-bo", is_main=True, ranking=["wins", "head-to-head"])
    for day, first, second in (("2025-09-01", aino, eino), ("2025-09-02", eino, aino)):
        played(club, [first, second], [0, 1], day)
        played(club, [second, helmi], [0, 1], day)
    played(club, [aino, eino], [1, 0], "2025-09-03")
    played(club, [helmi, toivo], [0, 1], "2025-09-03")
    assert winners(club) == [["Aino"], ["Eino"], ["Eino", "Helmi"]]


def test_evenings_of_fixed_pairs_of_matches_and_of_single_games_each_have_their_own_table(club, members):
    League.objects.create(club=club, game_key="ristiseiska", is_main=True, counts_matches=True)
    played(club, members, [0, 3, 0, 4], "2025-09-01", in_pairs=True).evening.update(partners="fixed")
    played(club, members, [9, 0, 5, 60], "2025-09-02", "ristiseiska", target=50)
    for day in ("2025-09-02", "2025-09-02", "2025-09-03"):
        played(club, members, [9, 7, 5, 0], day, "ristiseiska")
    assert winners(club) == [["Aino", "Helmi"], ["Eino"], ["Toivo"]]


def test_a_correction_changes_the_winner(club, members, organiser):
    game = played(club, members, [0, 1, 2, 3])
    assert winners(club) == [["Aino"]]
    change(organiser, game, "result/", [1, 0, 2, 3], reason="Väärä lappu")
    assert winners(club) == [["Eino"]]


def test_a_championship_is_won_by_a_player_and_a_friendly_by_a_club(club, members):
    evenings = [crowned(club, members, "2025-09-01"), crowned(club, members, "2025-09-02", teams="friendly")]
    assert list(winners_of(club, evenings).values()) == [{"Skip-Bo": ["Aino Esimerkki"]}, {"Skip-Bo": ["Mallila"]}]


def test_the_queries_of_the_calendar_and_the_report_do_not_grow_with_the_evenings(club, members, organiser):
    turn_on(club, shows_report=True)

    def count_after(*days):
        for day in days:
            played(club, members, [0, 1, 2, 3], f"2025-09-0{day}")
            played(club, members, [0, 1, 2, 3], f"2025-10-0{day}").evening.update(kind="tournament")
            crowned(club, members, f"2025-11-0{day}")
        for _ in range(2):  # the first time stores the totals
            with CaptureQueriesContext(connection) as queries:
                pages = [organiser.get(f"/c/kerho/{page}") for page in ("evenings/", "report/2025/")]
        assert all("Aino" in page.text for page in pages)
        return len(queries)

    assert count_after(1) == count_after(2, 3, 4)
