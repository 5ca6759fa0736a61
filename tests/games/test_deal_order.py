"""Deals keep the order they were entered in, whatever the clock says."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db.models import F

from games import store
from games.deals.corrections.history import history
from games.deals.sittings.sheet import ScoreSheet
from games.leagues.contests import matches_by_evening
from games.models import Game, Result
from tests.doing import change, played, played_log, stored_game, text_of

TEN_MINUTES = timedelta(minutes=10)


def after_setting_the_clock_back(game):
    Game.objects.filter(pk=game.pk).update(entered_at=F("entered_at") - TEN_MINUTES)


@pytest.fixture
def match(club, members):
    """Eino has 350 when Aino's third win decides it."""
    sitting = played(club, members[:2], [30, 0], target=500).sitting
    played(club, members[:2], [30, 0], at=sitting)
    for _ in range(3):
        after_setting_the_clock_back(played(club, members[:2], [0, 30], at=sitting))
    return sitting


def test_a_match_is_added_up_in_the_order_entered(match):
    [contest] = matches_by_evening(match.card_game, [match.evening_id])[match.evening_id]
    assert ScoreSheet(match).match.totals == contest.scores == (525, 350)


def test_deals_stored_without_numbers_keep_the_order_that_the_clock_gave_them(club, members, match):
    single = played(club, members, [0, 1, 2, 3])
    match.games.update(deal_number=F("deal_number") + 10)
    import_module("games.migrations.0004_deal_numbers").number_deals(apps, None)
    assert [game.deal_number for game in match.games.order_by("pk")] == [4, 5, 1, 2, 3]
    assert Game.objects.get(pk=single.pk).deal_number == 1


def test_a_deal_is_not_reopened_once_the_next_has_begun(club, members, organiser):
    game = stored_game(club, members, played_log("ristiseiska"))
    after_setting_the_clock_back(store.add_game(game.sitting, game.evening, game.setup))
    assert "nothing here that you can undo" in text_of(change(organiser, game, "tap/", undo=1))


def test_a_games_history_keeps_its_versions_in_order(club, members, organiser):
    game = played(club, members[:2], [0, 1])
    change(organiser, game, "void/", reason="twice")
    Result.objects.filter(version=2).update(created_at=F("created_at") - TEN_MINUTES)
    assert [moment.record.version for moment in history(game)] == [2, 1]
