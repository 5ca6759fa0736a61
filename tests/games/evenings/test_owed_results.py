"""A result entered by its date is that of the drawn table that owes it."""

import pytest

from games.models import Game
from tests.doing import figures, latest_game, record, text_of
from tests.games.evenings.hosting import slips

NUMBERS = [0, 1, 2, 3]


@pytest.fixture
def tournament(host):
    host.draw(rounds=3)
    host.slips(1, NUMBERS, NUMBERS, NUMBERS)
    return host


def by_date(host, *tables):
    data = slips(*((None, names, NUMBERS[: len(names)]) for names in tables), date=str(host.evening.date))
    return text_of(host.client.post("/c/kerho/record/round/", data, follow=True))


def games_at(host, round_):
    return [sitting.games.count() for sitting in host.sittings(round_)]


def test_a_planned_rounds_slips_find_their_tables(tournament):
    by_date(tournament, *(sitting.names[::-1] for sitting in tournament.sittings(2)))
    assert [games_at(tournament, round_) for round_ in (1, 2, 3)] == [[1, 1, 1], [1, 1, 1], [0, 0, 0]]
    assert "Next: round 3" in tournament.page()


def test_a_slip_with_a_substitute_finds_its_table_and_that_is_told(tournament):
    page = by_date(tournament, [*tournament.sittings(2)[1].names[:3], tournament.sittings(2)[0].names[0]])
    assert "Slip 1 was saved as round 2, table 2, although" in page
    assert (games_at(tournament, 1), games_at(tournament, 2)) == ([1, 1, 1], [0, 1, 0])


def test_a_slip_of_no_drawn_table_joins_the_round_of_its_pile(tournament, members):
    by_date(tournament, ["Aino", "Eino"], tournament.sittings(2)[0].names)
    assert (tournament.tables(2)[4], games_at(tournament, 1)) == (members[:2], [1, 1, 1])


def test_a_tables_second_game_is_not_taken_for_another_table(tournament):
    by_date(tournament, tournament.sittings(1)[0].names)
    assert (games_at(tournament, 2), tournament.evening.round) == ([0, 0, 0], 1)


def test_a_single_result_is_its_drawn_tables_and_is_not_asked_for_again(host):
    host.draw()
    players = host.sittings()[1].members[::-1]
    record(host.client, "skip-bo", players, NUMBERS, date=str(host.evening.date))
    assert (games_at(host, 1), host.tables()[2], Game.objects.count()) == ([0, 1, 0], players, 1)
    assert figures(latest_game(), "cards_left") == NUMBERS
