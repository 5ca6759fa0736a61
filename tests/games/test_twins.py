"""A game counts once, by however many routes it comes."""

from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

import pytest

from games import store
from games.deals.sittings.sheet import ScoreSheet
from games.models import Game
from scoring import verify, write_log
from scoring.verdict import judge
from tests.doing import change, latest_game, played, played_log, record, standings, stored_game, text_of
from tests.games.evenings.hosting import Host
from tests.games.test_logs import ADDRESS, save

DAY = "2.9.2025"
LOGS = {"skip-bo": played_log("skip-bo", stock=5), "ristiseiska": played_log("ristiseiska")}


def type_in(client, log, members, order=(0, 1, 2, 3), date=DAY):
    """The log's result, as a slip that lists its seats in this order."""
    report = log.setup.game.report_of(log.setup, judge(log).outcome)
    answers = {key: "nobody" if seat is None else order.index(seat) for key, seat in report.answers.items()}
    numbers, players = [report.numbers[seat] for seat in order], [members[seat] for seat in order]
    return record(client, log.setup.game.key, players, numbers, date=date, **answers)


def attach(client, log, members, game, **fields):
    return save(client, write_log(log), members, same_as=game.public_id, **fields)


def scores(result):
    members = result.game.sitting.members
    return {members[placing.seat]: placing.score for placing in result.placings.all()}


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (2, 3, 0, 1), (3, 1, 2, 0)], ids=["same", "turned", "shuffled"])
@pytest.mark.parametrize("game_key", LOGS)
def test_the_log_of_a_typed_game_makes_that_game_verified(club, members, organiser, game_key, order):
    log = LOGS[game_key]
    type_in(organiser, log, members, order)
    table = standings(club, game_key)
    asked = text_of(save(organiser, write_log(log), members))
    assert ("and the result is the same" in asked, Game.objects.count()) == (True, 1)
    token = uuid4()
    for _ in range(2):
        page = attach(organiser, log, members, latest_game(), token=token)
    game, outcome = Game.objects.get(), judge(log).outcome
    assert (page.context["game"], game.current_result().evidence) == (game, "verified")
    assert [row[:2] for row in standings(club, game_key)] == [row[:2] for row in table]
    assert [scores(result) for result in game.results.all()] == [dict(zip(members, outcome.scores, strict=True))] * 2
    assert len({result.token_seat for result in game.results.all()}) == 1
    assert verify(organiser.get(f"{game.get_absolute_url()}log.txt").content).verdict == "verified"
    assert "saved before" in text_of(organiser.post(ADDRESS, {"text": write_log(log)}))


def test_it_is_offered_at_once_and_also_under_another_date(club, members, organiser):
    type_in(organiser, LOGS["skip-bo"], members, date=str(club.today() - timedelta(7)))
    assert "Is this a game that is here already?" in text_of(
        organiser.post(ADDRESS, {"text": write_log(LOGS["skip-bo"])})
    )


def test_another_game_of_the_same_players_is_saved_when_she_says_so(club, members, organiser):
    played(club, members, [0, 1, 2, 3])
    assert "gives another result" in text_of(save(organiser, write_log(LOGS["skip-bo"]), members))
    save(organiser, write_log(LOGS["skip-bo"]), members, same_as="another")
    assert Game.objects.count() == 2


def test_a_game_voided_since_it_was_offered_is_not_silently_replaced(club, members, organiser):
    game = played(club, members, [0, 1, 2, 3])
    change(organiser, game, "void/", reason="misdeal")
    assert "Answer this too" in text_of(attach(organiser, LOGS["skip-bo"], members, game))
    assert (Game.objects.count(), game.entries()) == (1, [])


def test_a_scorer_cannot_change_an_organisers_result_by_a_log(members, organiser, scorer):
    record(organiser, "skip-bo", members, [0, 1, 2, 3], date=DAY)
    assert "only an organiser can attach" in text_of(attach(scorer, LOGS["skip-bo"], members, latest_game()))
    assert Game.objects.get().current_result().evidence == "reported"


def test_a_mended_log_replaces_the_moves_of_the_one_kept_unfinished(members, scorer):
    log = LOGS["ristiseiska"]
    save(scorer, write_log(replace(log, entries=log.entries[:9])), members)
    attach(scorer, log, members, latest_game())
    assert (tuple(Game.objects.get().entries()), latest_game().current_result().verdict) == (log.entries, "verified")


def test_a_matchs_other_deals_stay_with_their_players_when_a_log_reorders_the_seats(club, members, organiser):
    log = LOGS["ristiseiska"]
    type_in(organiser, log, members, (1, 0, 2, 3))
    first = latest_game()
    other = played(club, first.sitting.members, [0, 9, 2, 3], game_key="ristiseiska", at=first.sitting)
    change(organiser, other, "result/", [0, 9, 2, 3], pantti=1, reason="pantti")
    attach(organiser, log, members, first)
    other = Game.objects.get(pk=other.pk)
    assert scores(other.current_result()) == dict(zip(members, [34, 0, 2, 3], strict=True))
    form = organiser.get(f"{other.get_absolute_url()}result/").context["entry"].form
    assert [form[name].value() for name in ("seat-0", "seat-1", "pantti")] == ["9", "0", "0"]
    assert [deal.summary.game for deal in ScoreSheet(other.sitting).deals] == [first, other]


def test_seats_that_other_moves_depend_on_are_not_reordered(club, members, organiser):
    logged = stored_game(club, members, played_log("skip-bo", seed=2, stock=5))
    typed = played(club, members, [0, 1, 2, 3], at=logged.sitting)
    page = attach(organiser, LOGS["skip-bo"], members[::-1], typed)
    assert ("another order of play" in text_of(page), latest_game().sitting.members) == (True, members)


def test_a_drawn_tables_log_is_that_tables_result(club, members, organiser):
    host = Host(organiser)
    host.arrive(*members)
    host.draw()
    save(organiser, write_log(LOGS["skip-bo"]), members, date=str(club.today()))
    assert (latest_game().sitting.table, "Next: round 2" in host.page()) == (1, True)


@pytest.mark.parametrize("game_key", LOGS)
def test_typing_the_result_of_a_logged_game_is_warned_of(members, organiser, game_key):
    save(organiser, write_log(LOGS[game_key]), members)
    assert "already have exactly this result" in text_of(type_in(organiser, LOGS[game_key], members, (3, 2, 1, 0)))


def test_a_date_mended_onto_the_same_game_is_warned_of(club, members, organiser):
    played(club, members, [0, 1, 2, 3])
    late = played(club, members, [0, 1, 2, 3], "2025-09-09")
    page = change(organiser, late, "amend/", [member.public_id for member in members], date=DAY, reason="wrong day")
    assert "already have exactly this result" in text_of(page)


@pytest.mark.parametrize("again", ["uploaded", "typed"])
def test_a_voided_log_that_came_in_again_is_brought_back_only_as_another_game(members, organiser, again):
    log = LOGS["ristiseiska"]
    save(organiser, write_log(log), members)
    first = latest_game()
    change(organiser, first, "void/", reason="wrong day")
    if again == "uploaded":
        save(organiser, write_log(log), members[::-1], date="9.9.2025")
    else:
        type_in(organiser, log, members)
    page = change(organiser, first, "restore/")
    assert ("would count twice" in text_of(page), Game.objects.not_voided().count()) == (True, 1)
    change(organiser, first, "restore/", beside=latest_game().public_id)
    assert Game.objects.not_voided().count() == 2


def test_a_voided_game_without_a_result_has_no_twin(club, members, organiser):
    sitting = played(club, members, [0, 1, 2, 3]).sitting
    begun = store.add_game(sitting, sitting.evening, sitting.card_game.setup(4))
    change(organiser, begun, "void/")
    assert "The game is back" in text_of(change(organiser, begun, "restore/"))
