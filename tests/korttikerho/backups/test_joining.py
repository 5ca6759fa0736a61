"""One meeting that was begun on both computers."""

import pytest

from clubs.models import Member
from games.models import Evening, Game, Payment, Sitting
from games.turnout import who_came
from korttikerho.backups.merging.evenings import join
from tests.doing import figures, played, text_of
from tests.games.evenings.hosting import Host, slips
from tests.games.fees.paying import tick, turn_on
from tests.korttikerho.backups.turns import after_a_turn, answer, take_back, undo


@pytest.fixture
def eight(club, members):
    return [*members, *(Member.add(club, f"{name} Koe") for name in ("Kerttu", "Lauri", "Martta", "Niilo"))]


def hold(organiser, players):
    host = Host(organiser)
    host.arrive(*players)
    tick(host, players[0])
    host.draw()
    host.slips(1, [0, 1, 2, 3])


def asked(organiser, club, there, here):
    turn_on(club)
    deputys = after_a_turn(organiser, lambda: hold(organiser, there))
    hold(organiser, here)
    return take_back(organiser, deputys)


def tables():
    return [(game.sitting.round, game.sitting.table) for game in Game.objects.order_by("evening", "order")]


def test_two_halves_of_a_room_are_joined_and_parted_again_by_undo(club, eight, organiser):
    page = asked(organiser, club, eight[4:], eight[:4])
    assert "Each computer has an evening of its own on this day." in text_of(page)
    own = Evening.objects.get()
    assert "has two" not in text_of(answer(organiser, page, "here"))
    evening = Evening.objects.get()
    assert (evening, evening.status, tables()) == (own, "open", [(1, 1), (1, 2)])
    assert (len(who_came([evening])), evening.attendances.count(), evening.payments.count()) == (8, 8, 2)
    undo(organiser)
    assert (Evening.objects.get(), tables(), Payment.objects.count()) == (own, [(1, 1)], 1)


def test_one_slip_on_both_computers_counts_once_in_attendance_too(club, eight, organiser):
    answer(organiser, asked(organiser, club, eight[:4], eight[:4]), "there", "here", "here")
    assert (tables(), len(who_came(Evening.objects.all())), Payment.objects.count()) == ([(1, 1)], 4, 1)


def test_nobody_gets_two_seats_in_one_round(club, eight, organiser):
    answer(organiser, asked(organiser, club, eight[3:7], eight[:4]), "here")
    assert (tables(), len(who_came(Evening.objects.all()))) == ([(1, 1), (None, None)], 7)


def test_two_evenings_stay_two_if_she_says_so(club, eight, organiser):
    answer(organiser, asked(organiser, club, eight[4:], eight[:4]), "both")
    assert [evening.games.count() for evening in Evening.objects.all()] == [1, 1]


def test_a_joining_comes_over_to_the_other_computer(club, eight, organiser):
    answer(organiser, asked(organiser, club, eight[4:], eight[:4]), "both")
    before = [figures(game, "score") for game in Game.objects.order_by("evening")]
    assert "is brought in" in text_of(
        take_back(organiser, after_a_turn(organiser, lambda: join(*Evening.objects.all())))
    )
    assert (Evening.objects.count(), Sitting.objects.count(), tables()) == (1, 2, [(1, 1), (1, 2)])
    assert [figures(game, "score") for game in Game.objects.order_by("order")] == before
    assert Evening.objects.get().attendances.count() == 8


def test_evenings_of_two_kinds_are_told_of_once(club, eight, organiser):
    deputys = after_a_turn(organiser, lambda: played(club, eight[:2], [0, 1], "2025-12-03"))
    played(club, eight[2:4], [0, 2], "2025-12-03")
    Evening.objects.update(kind="friendly")
    assert "the calendar now has two: 3.12.2025." in text_of(take_back(organiser, deputys))
    later = after_a_turn(organiser, lambda: played(club, eight[:2], [0, 1], "2025-12-10"))
    assert "has two" not in text_of(take_back(organiser, later))


def slips_on_both(organiser, there, here):
    """Typed with no draw into one evening, so that both computers number them from 1."""
    host = Host(organiser)

    def type_in(tables):
        host.post("rounds/1/results/", **slips(*((None, list(map(str, table)), [0, 5]) for table in tables)))

    deputys = after_a_turn(organiser, lambda: type_in(there))
    type_in(here)
    return take_back(organiser, deputys)


def seated():
    return sorted([member.pk for member in game.sitting.members] for game in Game.objects.all())


def test_other_players_games_are_both_kept_although_their_tables_have_one_number(eight, organiser):
    assert "is brought in" in text_of(slips_on_both(organiser, [eight[:2]], [eight[2:4]]))
    assert Game.objects.count() == 2


@pytest.mark.parametrize("choice", ["here", "there"])
def test_a_slip_typed_on_both_is_found_wherever_it_was_in_the_pile(eight, organiser, choice):
    shared, deputys, leaders = eight[:2], eight[2:4], eight[4:6]
    answer(organiser, slips_on_both(organiser, [deputys, shared], [shared, leaders]), choice)
    assert seated() == [[member.pk for member in table] for table in (shared, deputys, leaders)]


@pytest.mark.parametrize("opponent", [1, 2])
def test_two_games_of_one_player_at_one_table_can_both_be_kept(eight, organiser, opponent):
    answer(organiser, slips_on_both(organiser, [eight[:2]], [[eight[0], eight[opponent]]]), "both")
    assert Game.objects.count() == 2


def test_evenings_that_the_other_computer_has_joined_are_not_called_two(club, eight, organiser):
    hold(organiser, eight[:4])

    def join_to_a_new_one():
        own = Evening.objects.get()
        join(Evening.objects.create(club=club, date=own.date), own)

    told = text_of(take_back(organiser, after_a_turn(organiser, join_to_a_new_one)))
    assert ("is brought in" in told, "now has two" in told, Evening.objects.count()) == (True, False, 1)
