from dataclasses import replace
from datetime import date, timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from clubs.models import Member
from games.models import Game, Result
from tests.doing import change, figures, latest_game, played, played_log, record, standings, stored_game, text_of


@pytest.fixture
def game(members, scorer):
    record(scorer, "skip-bo", members[:2], [0, 3])
    return latest_game()


@pytest.fixture
def disputed(club, members, scorer):
    return stored_game(club, members, played_log("ristiseiska", slips=0.1), scorer.user)


def ids(*members):
    return [member.public_id for member in members]


def leader(club):
    return [row[1] for row in standings(club, "skip-bo")[:1]]


def test_a_correction_needs_a_reason_keeps_the_old_version_and_moves_the_table(club, game, organiser):
    assert "Write the reason" in text_of(change(organiser, game, "result/", [4, 0]))
    page = text_of(change(organiser, game, "result/", [4, 0], reason="names swapped"))
    assert leader(club) == ["Eino"]
    assert page.index("leader names swapped 1. Eino Kokeilu: 45") < page.index("scorer 1. Aino Esimerkki: 40")


def test_a_correction_starts_from_what_was_entered(members, organiser):
    record(organiser, "ristiseiska", members[:2], [["SK"], []], way="cards", pantti="nobody")
    form = organiser.get(f"{latest_game().get_absolute_url()}result/").context["entry"].form
    assert (form["seat-0"].value(), form["pantti"].value()) == (["SK"], "nobody")


@pytest.mark.parametrize("way", ["numbers", "cards", "moves"])
def test_a_corrections_preview_opens_with_the_points_that_its_fields_give(club, members, organiser, way):
    if way == "moves":
        stored_game(club, members, played_log("ristiseiska"))
    else:
        record(organiser, "ristiseiska", members[:2], [["SK"], []] if way == "cards" else [13, 0], way=way, pantti=0)
    page = organiser.get(f"{latest_game().get_absolute_url()}result/")
    assert list(page.context["entry"].lines.outcome.scores) == figures(latest_game(), "score")
    assert "errorlist" not in page.text


def test_a_correction_of_a_logged_game_starts_from_its_figures(club, members, organiser):
    game = stored_game(club, members, played_log("ristiseiska"))
    form = organiser.get(f"{game.get_absolute_url()}result/").context["entry"].form
    before = figures(game, "score"), game.current_result().token_seat
    change(organiser, game, "result/", [field.value() for field in form.seat_fields()], pantti=before[1], reason="same")
    assert (figures(game, "score"), form["pantti"].value(), game.current_result().version) == (*before, 2)


def test_only_a_dispute_can_be_settled_with_points_that_no_cards_give(game, disputed, organiser):
    change(organiser, disputed, "result/", [10, 3, 3, 40], reason="ten for the false pass")
    assert (figures(disputed, "score"), figures(disputed, "place")) == ([10, 3, 3, 40], [3, 1, 1, 4])
    assert "Nobody has 0" in text_of(change(organiser, game, "result/?way=ruling", [10, 3], reason="just because"))


def test_a_correction_sent_twice_is_one_version(game, organiser):
    sent = {"token": uuid4(), "revision": game.revision, "reason": "typo"}
    for _ in range(2):
        response = change(organiser, game, "result/", [4, 0], **sent)
    assert (game.results.count(), response.context["result"].version) == (2, 2)


def test_a_stale_correction_is_told_and_can_then_be_sent_again(game, organiser):
    seen = game.revision
    change(organiser, game, "result/", [0, 5], reason="first")
    response = change(organiser, game, "result/", [0, 9], reason="second", revision=seen)
    assert "was changed while you were here" in text_of(response)
    assert figures(game, "cards_left") == [0, 5]
    change(
        organiser, game, "result/", [0, 9], reason="second", revision=response.context["details"]["revision"].value()
    )
    assert figures(game, "cards_left") == [0, 9]


def test_a_voided_game_stops_counting_and_can_be_brought_back(club, game, organiser):
    change(organiser, game, "void/", reason="entered twice")
    assert leader(club) == []
    change(organiser, game, "restore/")
    assert (leader(club), figures(game, "score"), game.results.count()) == (["Aino"], [40, 0], 3)


def test_an_open_game_can_be_voided_and_opens_again_when_brought_back(club, members, scorer):
    log = played_log("ristiseiska")
    game = stored_game(club, members, replace(log, entries=log.entries[:5]))
    change(scorer, game, "void/")
    assert not Game.objects.open().exists()
    assert "Go on scoring" in text_of(change(scorer, game, "restore/"))
    assert list(Game.objects.open()) == [game]


def test_a_scorer_mends_only_her_own_fresh_result_but_an_organiser_any(game, scorer, organiser):
    change(scorer, game, "result/", [0, 4], reason="typo")
    Result.objects.update(created_at=F("created_at") - timedelta(days=3650))
    for address in ("result/", "void/", "amend/", "restore/"):
        assert change(scorer, game, address, [0, 5], reason="late").status_code == 403
    change(organiser, game, "result/", [0, 6], reason="late")
    assert [result.placings.get(seat=1).cards_left for result in game.results.order_by("version")] == [3, 4, 6]


@pytest.mark.parametrize(
    ("address", "fields", "evidence", "counts"),
    [
        ("uphold/", {}, "verified", True),
        ("result/?way=winner", {"winner": 0, "reason": "ruled"}, "reported", True),
        ("void/", {"reason": "ruled"}, "verified", False),
    ],
)
def test_a_dispute_counts_and_waits_until_an_organiser_rules(
    club, disputed, organiser, scorer, address, fields, evidence, counts
):
    assert standings(club, "ristiseiska")
    assert change(scorer, disputed, address, **fields).status_code == 403
    assert "Waiting for your decision" in text_of(organiser.get("/c/kerho/"))
    change(organiser, disputed, address, **fields)
    assert "Waiting for your decision" not in text_of(organiser.get("/c/kerho/"))
    assert (disputed.current_result().evidence, bool(standings(club, "ristiseiska"))) == (evidence, counts)


def test_seats_can_be_swapped_or_given_to_another_and_the_history_says_so(club, game, members, organiser):
    change(organiser, game, "amend/", ids(members[1], members[0]), date="1.9.2025", reason="swapped")
    assert leader(club) == ["Eino"]
    response = change(organiser, game, "amend/", ids(members[2], members[0]), date="8.9.2025", reason="wrong slip")
    assert (leader(club), latest_game().evening.date, game.results.count()) == (["Helmi"], date(2025, 9, 8), 1)
    assert "Player corrected: Eino Kokeilu → Helmi Mallinen" in text_of(response)
    assert "Date corrected: 1.9.2025 → 8.9.2025" in text_of(response)


def test_a_seat_cannot_go_to_someone_already_seated_or_from_another_club(game, members, organiser, outsider):
    foreign = Member.add(outsider.user.roles.get().club, "Vieras")
    for second in (members[0], foreign):
        response = change(organiser, game, "amend/", ids(members[0], second), date="1.9.2025", reason="slip")
        assert list(response.context["form"].errors) == ["seat-1"]


def test_the_dealer_of_an_open_game_can_be_mended(club, members, scorer):
    log = played_log("ristiseiska", "ABC")
    game = stored_game(club, members[:3], replace(log, entries=()))
    change(scorer, game, "amend/", ids(*members[:3]), date="1.9.2025", dealer=0)
    assert latest_game().setup.new_table().cards_left == [17, 18, 17]


def test_mending_the_date_twice_over_is_told_as_done(game, members, organiser):
    sent = {"token": uuid4(), "revision": game.revision, "date": "2.9.2025", "reason": "slip"}
    for _ in range(2):
        response = change(organiser, game, "amend/", ids(*members[:2]), **sent)
    assert "nothing was saved" not in text_of(response)
    assert game.sitting.amendments.count() == 1


def test_a_ruling_keeps_the_pantti_and_the_cards_left_and_says_that_the_moves_were_checked(disputed, organiser):
    before = disputed.current_result().token_seat, figures(disputed, "cards_left")
    for reason in ("ten for the false pass", "second thoughts"):
        page = text_of(change(organiser, disputed, "result/", [10, 3, 3, 40], reason=reason))
    assert before[0] is not None
    assert (disputed.current_result().token_seat, figures(disputed, "cards_left")) == before
    assert ("an organiser then decided" in page, "have not been checked" in page) == (True, False)


def test_a_logged_game_corrected_by_hand_does_not_call_its_moves_unchecked(disputed, organiser):
    page = text_of(change(organiser, disputed, "result/?way=winner", winner=0, reason="ruled"))
    assert ("then corrected by hand" in page, "have not been checked" in page) == (True, False)


@pytest.mark.parametrize("who", ["organiser", "scorer"])
def test_amending_takes_as_many_queries_in_a_long_match_and_a_large_club(club, game, members, who, request):
    client = request.getfixturevalue(who)

    def queries():
        with CaptureQueriesContext(connection) as made:
            assert client.get(f"{game.get_absolute_url()}amend/").status_code == 200
            change(client, game, "amend/", ids(*members[:2]), date="1.9.2025", reason="slip")
        return len(made)

    queries()
    before = queries()
    for number in range(10):
        Member.add(club, f"Vieras {number}")
        played(club, members[:2], [0, 1], "2025-09-01", at=game.sitting)
    Result.objects.update(author=client.user)
    assert queries() == before
