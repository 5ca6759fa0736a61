from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from clubs.files.dates import written
from games.models import Game, Stage
from tests.doing import change, played, text_of
from tests.games.championships.holding import Secretary, entry_list
from tests.games.evenings.hosting import send_result, slips
from tests.tabs import Tab


def test_a_final_is_two_taps_and_outranks_all_earlier_points(secretary):
    best, before = secretary.order()[:4], secretary.results.rows[0].shown
    assert "The best 4 to a final" in secretary.page()
    assert all(member.name in secretary.page("championship/cut/?size=4") for member in best)
    assert not Stage.objects.exists()
    secretary.decide("cut/begin", size=4)
    assert (secretary.seated(), "has no table" in secretary.page()) == (best, False)
    secretary.play([9, 3, 1, 0])
    assert (secretary.order()[:4], secretary.results.rows[3].shown) == (best[::-1], before)
    assert "Close and crown the winners" in secretary.page()


def test_a_second_press_draws_no_second_stage(secretary):
    tab = Tab(secretary.client, f"{secretary.address}championship/cut/?size=8")
    for _ in range(2):
        page = text_of(tab.send("seen", stay=True, way="lot"))
    assert (Stage.objects.count(), "out of date" in page) == (1, True)


@pytest.mark.parametrize(
    ("meanwhile", "is_stale"),
    [("casual game", False), ("the last leaves", False), ("the first leaves", True), ("correction", True)],
)
def test_a_cut_is_stale_only_when_its_players_have_changed(secretary, members, meanwhile, is_stale):
    tab, order = Tab(secretary.client, f"{secretary.address}championship/cut/?size=4"), secretary.order()
    {
        "casual game": lambda: played(members[0].club, members[:2], [0, 3], secretary.evening.date.isoformat()),
        "the last leaves": lambda: secretary.leave(order[-1]),
        "the first leaves": lambda: secretary.leave(order[0]),
        "correction": lambda: secretary.correct(1, 5, [0, 9, 9, 9]),
    }[meanwhile]()
    assert ("out of date" in text_of(tab.send("seen", size=4)), Stage.objects.exists()) == (is_stale, not is_stale)


def test_closing_is_stale_after_a_correction_but_not_after_a_casual_game(secretary, members):
    secretary.decide("cut/begin", size=4)
    secretary.play([0, 1, 2, 3])
    tab = Tab(secretary.client, secretary.address)
    secretary.correct(2, 1, [1, 0, 2, 3])
    assert "out of date" in text_of(tab.send("seen"))
    played(members[0].club, members[:2], [0, 3], secretary.evening.date.isoformat())
    tab.send("seen")
    assert secretary.results.championship.closed_at


def test_a_tie_at_the_cut_is_shown_and_holds_the_stage_back(secretary):
    page = secretary.page("championship/cut/?size=8")
    assert ("A tie: 15 players for 3 places" in page, "Hold a play-off" in page) == (True, False)
    secretary.decide("cut/begin", size=8)
    assert "Tick exactly 3 players." in text_of(secretary.decide("cut/tie", size=8, way="choice"))
    assert not Stage.objects.exists()
    chosen = secretary.order()[-3:]
    secretary.decide("cut/tie", size=8, way="choice", chosen=[member.public_id for member in chosen])
    secretary.decide("cut/begin", size=8)
    order = secretary.order()
    assert secretary.tables(2) == {1: [order[at] for at in (0, 3, 4, 7)], 2: [order[at] for at in (1, 2, 5, 6)]}
    assert (order[5:8], "Tie: the organiser’s decision" in secretary.page()) == (chosen, True)


def test_a_play_off_parts_the_tied_and_adds_to_nobodys_points(secretary):
    secretary.correct(1, 5, [0, 1, 1, 6])
    tied, shown = secretary.order()[3:5], [row.shown for row in secretary.results.rows]
    secretary.decide("cut/tie", size=4, way="play-off")
    assert secretary.seated() == tied
    secretary.play([30, 0])
    assert (secretary.order()[3:5], [row.shown for row in secretary.results.rows]) == (tied[::-1], shown)


def test_a_qualifier_who_withdraws_is_replaced_by_the_next_in_the_same_seat(secretary):
    first, second, third, fourth, fifth = secretary.order()[:5]
    secretary.decide("cut/begin", size=4)
    secretary.leave(second)
    assert f"{second} has left" in secretary.page()
    page = text_of(secretary.about_last_stage("withdraw", player=second.public_id))
    assert (secretary.seated(), secretary.order()[4]) == ([first, fifth, third, fourth], second)
    assert (f"Withdrew: {second}" in page, "no longer follow" in page) == (True, False)


def test_going_home_after_the_final_has_begun_changes_nothing(secretary):
    secretary.decide("cut/begin", size=4)
    secretary.play([0, 1, 2, 3])
    order = secretary.order()
    secretary.leave(order[0])
    secretary.about_last_stage("withdraw", player=order[0].public_id)
    assert (secretary.order(), "no longer follow" in secretary.page()) == (order, False)


@pytest.mark.parametrize("answer", ["change", "keep"])
def test_a_correction_that_would_change_the_cut_is_told_and_waits(secretary, answer):
    *best, fifth = secretary.order()[:5]
    secretary.decide("cut/begin", size=4)
    game = secretary.correct(1, 5, [0, 9, 9, 9])
    assert "would change who goes on" in text_of(secretary.client.get(game.get_absolute_url()))
    assert f"Would now have a seat: {fifth} Would now be left out: {best[3]}" in secretary.page()
    assert secretary.seated() == best
    page = text_of(secretary.about_last_stage("seats", **{answer: ""}))
    assert secretary.seated() == (best if answer == "keep" else [*best[:3], fifth])
    assert ("no longer follow" in page, "by the organiser’s decision" in page) == (False, answer == "keep")


def test_a_final_that_has_been_played_keeps_its_players(secretary):
    secretary.decide("cut/begin", size=4)
    secretary.play([0, 1, 2, 3])
    finalists = secretary.seated()
    secretary.correct(1, 5, [0, 9, 9, 9])
    assert "Play has begun, so the seats stay." in text_of(secretary.about_last_stage("seats"))
    assert secretary.seated() == secretary.order()[:4] == finalists


def test_a_stage_is_taken_back_only_while_nothing_counts_in_it(secretary):
    order = secretary.order()
    secretary.decide("cut/begin", size=4)
    secretary.play([3, 2, 1, 0])
    secretary.decide("cut/take-back")
    assert Stage.objects.exists()
    change(secretary.client, final := Game.objects.latest("pk"), "void/", reason="Väärät pelaajat")
    secretary.decide("cut/take-back")
    assert (secretary.order(), secretary.evening.round, Game.objects.latest("pk")) == (order, 1, final)


def test_games_for_fun_beside_the_final_count_for_nothing(secretary):
    secretary.decide("cut/begin", size=4)
    order = secretary.order()
    secretary.post("rounds/2/results/", **slips((None, [member.name for member in order[-2:]], [5, 0])))
    played(order[0].club, order[-2:], [9, 0], secretary.evening.date.isoformat())
    assert (Game.objects.filter(evening=secretary.evening).count(), secretary.order()) == (7, order)
    assert "Games that are no part of the championship" in secretary.page()


def test_no_round_is_drawn_over_a_final(secretary):
    secretary.decide("cut/begin", size=4)
    finalists = secretary.seated()
    for number in (2, 3):
        assert "The qualifying rounds are over" in text_of(secretary.draw(number, again=""))
    assert secretary.seated() == finalists


def test_cutting_early_tells_of_missing_slips_and_of_rounds_that_go(organiser, club):
    secretary = Secretary(organiser, club, entry_list(8), rounds=3)
    secretary.draw()
    secretary.play([0, 1, 2, 3])
    page = secretary.page("championship/cut/?size=4")
    assert ("Round 1, table 2" in page, "Rounds 2, 3 are drawn, but will not be played." in page) == (True, True)
    secretary.decide("cut/begin", size=4)
    assert list(secretary.evening.sittings.values_list("round", flat=True).order_by("round")) == [1, 1, 2]


@pytest.mark.parametrize("size", ["", "0", "21", "neljä"])
def test_a_number_that_cannot_go_on_is_refused(secretary, size):
    assert "Write a whole number from 2 to 20." in secretary.page(f"championship/cut/?size={size}")
    secretary.decide("cut/begin", size=size)
    assert not Stage.objects.exists()


def test_fixed_pairs_are_refused_but_drawn_partners_qualify_for_a_final_played_alone(organiser, club):
    secretary = Secretary(organiser, club, entry_list(8))
    assert "ranks players, not fixed pairs" in text_of(secretary.post("rules/", partners="fixed"))
    secretary.post("rules/", partners="drawn")
    secretary.draw()
    for sitting, left in zip(secretary.sittings(), (3, 4), strict=True):
        assert sitting.in_pairs
        send_result(organiser, sitting, [0, left, 0, left])
    secretary.decide("cut/begin", size=4)
    secretary.play([3, 2, 1, 0])
    assert [row.place for row in secretary.results.rows[:4]] == [1, 2, 3, 4]


@pytest.mark.parametrize("draw", ["standing", "ladder"])
def test_rounds_that_wait_for_results_are_drawn_one_at_a_time(organiser, club, draw):
    secretary = Secretary(
        organiser, club, entry_list(8), game="ristiseiska", rounds=2, draw=draw, ranking="average,wins"
    )
    for number in (1, 2):
        assert "Draw the tables" in secretary.page()
        secretary.draw(number, game="ristiseiska")
        assert secretary.evening.sittings.count() == 2 * number
        secretary.play([0, 5, 7, 9], [0, 3, 8, 11])
    assert "The best 4 to a final" in secretary.page()


@pytest.mark.parametrize(("left", "is_level"), [([0, 2, 2, 3], True), ([0, 1, 2, 3], False)])
def test_a_finals_level_places_and_its_players_figures_are_explained_beside_them(secretary, left, is_level):
    secretary.decide("cut/begin", size=4)
    secretary.play(left)
    page, order = secretary.page(), secretary.order()
    assert (f"{order[3]} Of those who are level here" in page) == is_level
    assert f"Final (the figures are from the qualifying rounds) 1. {order[0]}" in page


def test_no_result_is_missed_before_the_championship_has_started(organiser, club):
    secretary = Secretary(organiser, club, entry_list(8), date=written(club.today() + timedelta(days=7)))
    secretary.draw()
    page = secretary.page()
    assert ("1 round is drawn" in page, "Still without a result" in page) == (True, False)


def test_the_sheets_of_five_tables_take_no_more_queries_than_the_finals_one(secretary):
    def queries(heading):
        with CaptureQueriesContext(connection) as made:
            assert heading in secretary.page("print/sheets/")
        return len(made)

    of_five = queries("Round 1, table 5")
    secretary.decide("cut/begin", size=4)
    assert of_five == queries("Final: Table 1")
