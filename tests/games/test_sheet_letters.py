"""Deals as the score sheet's script sends them: late, twice, mended, and from two phones."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.db.models import F

from games import store
from games.deals.sittings.listing import unfinished_matches
from games.deals.sittings.sheet import ScoreSheet
from games.models import Game, Result, Sitting
from scoring.registry import GAMES
from tests.doing import change, figures, latest_game, played, set_league, set_rules, standings, text_of
from tests.games.sheet_letters import OpenSheet

DAY_MS = 24 * 60 * 60 * 1000


@pytest.fixture
def match(club, members):
    return store.add_sitting(store.evening_on(club, club.today()), GAMES["ristiseiska"], members[:3], target=100)


def totals():
    return ScoreSheet(Sitting.objects.earliest("pk")).match.totals


def test_a_letter_sent_again_or_overtaken_by_its_own_mending_changes_nothing(match, scorer):
    sheet = OpenSheet(scorer, match)
    typed = sheet.letter([0, 6, 10])
    mended = typed | {"token": uuid4(), "version": 1, "seat-1": 60}
    assert [sheet.post(letter) for letter in (mended, typed, mended)] == [200, 200, 200]
    assert (totals(), Result.objects.count()) == ((0, 60, 10), 1)


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"seat-1": "x"}, "Eino: Write a whole number"),
        ({"pantti": ""}, "Who holds the pantti?: Answer"),
        ({"date": "1.1.2999"}, "still to come"),
        ({"way": "ruling"}, "valid choice"),
        ({"deal": ""}, "required"),
    ],
)
def test_a_bad_letter_is_refused_with_its_cause(match, scorer, fields, told):
    sheet = OpenSheet(scorer, match)
    assert (sheet.send([0, 6, 10], **fields), Game.objects.count()) == (422, 0)
    assert told in sheet.note


def test_a_deal_is_dated_when_it_was_typed_however_wrong_the_phones_clock(club, match, scorer):
    sheet = OpenSheet(scorer, match)
    sheet.post(sheet.letter([0, 6, 10], typed_at=DAY_MS), **{"Korttikerho-Clock": str(3 * DAY_MS)})
    assert latest_game().evening.date == club.today() - timedelta(days=2)
    assert ScoreSheet(Sitting.objects.get()).likely_day == club.today()


def test_a_deal_that_another_voided_meanwhile_is_in_nobodys_way(match, scorer, organiser):
    late = OpenSheet(scorer, match)
    OpenSheet(organiser, match).send([0, 1, 1])
    change(organiser, latest_game(), "void/", reason="misdeal")
    assert ([late.send([0, 6, 10]), late.send([5, 0, 1])], totals()) == ([200, 200], (5, 6, 11))


def test_a_deal_after_the_match_has_ended_goes_back_to_the_phone(match, scorer):
    sheet = OpenSheet(scorer, match)
    assert [sheet.send([0, 100, 10]), sheet.send([5, 0, 1])] == [200, 422]
    assert "The match was over" in sheet.note


def test_the_same_points_twice_running_are_saved_and_pointed_out(match, scorer):
    sheet = OpenSheet(scorer, match)
    assert ([sheet.send([0, 6, 10]) for _ in range(2)], totals()) == ([200, 200], (0, 12, 20))
    assert "exactly the same points" in sheet.note


def test_numbers_are_not_saved_for_players_who_have_changed(match, members, scorer):
    sheet = OpenSheet(scorer, match)
    store.reseat(match, members[1:])
    assert (sheet.send([0, 6, 10]), Game.objects.count()) == (422, 0)


def test_a_mending_never_overwrites_one_it_has_not_seen_nor_what_is_no_longer_ones_own(match, scorer, organiser):
    own, leaders = OpenSheet(scorer, match), OpenSheet(organiser, match)
    own.send([0, 6, 10])
    assert [own.mend(latest_game(), [0, 7, 10]), leaders.mend(latest_game(), [0, 8, 10])] == [200, 422]
    assert "data-entered" in own.reply.text
    Result.objects.update(created_at=F("created_at") - timedelta(days=1))
    assert (own.mend(latest_game(), [0, 9, 10], version=2), totals()) == (422, (0, 7, 10))
    assert "data-entered" not in own.reply.text


def test_another_tables_game_cannot_be_mended_through_this_sheet(club, members, match, organiser):
    other = played(club, members[:3], [0, 1, 2], game_key="ristiseiska")
    assert (OpenSheet(organiser, match).mend(other, [0, 9, 9]), figures(other, "score")) == (422, [0, 1, 2])


def test_the_last_deals_way_is_remembered_unless_it_gives_a_match_no_points(club, match, scorer):
    def row():
        next_row = scorer.get(match.get_absolute_url()).context["row"]
        return next_row.way, next_row.chief

    set_rules(club, "ristiseiska", way="cards")
    assert row() == ("numbers", "cards")
    OpenSheet(scorer, match).send([], way="winner", winner=1)
    assert row() == ("numbers", "cards")
    match.update(target=None)
    assert row() == ("winner", "row")


def test_a_target_can_be_added_later_but_none_that_leaves_a_deal_out(match, scorer):
    match.update(target=None)
    sheet = OpenSheet(scorer, match)
    sheet.send([0, 110, 10])
    sheet.send([0, 5, 10])
    for target, stored in ((100, None), (200, 200), (200, 200)):
        scorer.post(f"{sheet.address}target/", {"target": target})
        assert Sitting.objects.get().target == stored


def test_a_match_ended_early_has_a_winner_in_the_league_and_can_be_taken_up_again(club, match, scorer):
    set_league(club, "ristiseiska", counts_matches=True)
    sheet, end = OpenSheet(scorer, match), f"{match.get_absolute_url()}end/"
    sheet.send([6, 0, 10])
    assert "was not ended" in text_of(scorer.post(end, {"deals_made": 0}, follow=True))
    assert standings(club, "ristiseiska") == []
    assert "was ended early" in text_of(scorer.post(end, {"deals_made": 1}, follow=True))
    assert ([row[1] for row in standings(club, "ristiseiska")], list(unfinished_matches(club))) == (
        ["Eino", "Aino", "Helmi"],
        [],
    )
    scorer.post(end, {"resume": ""})
    assert list(unfinished_matches(club)) == [match]


def test_the_home_page_lists_a_finished_match_by_its_winner_and_not_by_its_deals(club, members, match, scorer):
    played(club, members, [1, 2, 3, 0])
    sheet = OpenSheet(scorer, match)
    sheet.send([0, 60, 1])
    assert "Aino Esimerkki won" not in text_of(scorer.get("/c/kerho/"))
    sheet.send([9, 60, 0])
    latest = text_of(scorer.get("/c/kerho/")).partition("Latest games")[2]
    assert latest.count(" won") == 2
    assert latest.index("a match to 100") < latest.index("Helmi Mallinen won") < latest.index("Toivo Testilä won")


def test_a_sheet_begun_offline_is_made_once_and_only_of_the_clubs_own_players(members, scorer, outsider):
    letter = {"token": uuid4(), "game": "skip-bo", "target": 500, "player": [member.public_id for member in members]}

    def begin(client=scorer, slug="kerho", **fields):
        return client.post(f"/c/{slug}/sittings/begin/", letter | fields).status_code

    wrong = [begin(outsider, "other"), begin(target=7), begin(player=letter["player"][:1]), begin(player=["x", "y"])]
    assert (wrong, [begin(), begin()]) == ([422] * 4, [200, 200])
    assert (Sitting.objects.get().public_id, Sitting.objects.get().members) == (letter["token"], members)
