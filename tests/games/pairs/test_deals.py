"""One table in pairs: typed, tapped, logged and in a match."""

from uuid import uuid4

import pytest

from games.deals.recording.table_rules import partners_key
from games.models import Game, Sitting
from scoring import verify, write_log
from tests.doing import by_seat, change, figures, latest_game, picks, played, played_log, set_rules, text_of
from tests.tabs import Tab

RECORD, START = "/c/kerho/record/result/?", "/c/kerho/sittings/start/?"


def in_pairs(members, **more):
    """The first two against the last two."""
    return picks("skip-bo", members, partners=partners_key([members[:2], members[2:]]), **more)


def record(client, query, values=(), **fields):
    return client.post(RECORD + query, {"token": uuid4(), "date": "1.9.2025", **by_seat(values), **fields}, follow=True)


def sides_of(sitting):
    return {frozenset(side) for side in sitting.sides.grouped(sitting.members)}


def test_partners_and_a_stock_are_chosen_for_one_result(club, members, organiser):
    page = text_of(organiser.get(RECORD + picks("skip-bo", members, rules="")))
    assert "Aino Esimerkki & Eino Kokeilu Helmi Mallinen & Toivo Testilä" in page
    page = text_of(record(organiser, in_pairs(members, stock=10), ["", "", 1, 4]))
    assert "Write a number" in page
    page = text_of(record(organiser, in_pairs(members, stock=10), ["", 3, "", 4]))
    assert "1. Aino Esimerkki & Eino Kokeilu 60 2. Helmi Mallinen & Toivo Testilä 7 cards left 0" in page
    game = latest_game()
    assert (game.sitting.members, game.rules) == ([members[seat] for seat in (0, 2, 1, 3)], {"stock": 10})
    assert (figures(game, "place"), figures(game, "cards_left")) == ([1, 2, 1, 2], [0, 3, 0, 4])


@pytest.mark.parametrize(
    ("way", "values", "fields", "places"),
    [("order", [2, 1], {}, [2, 1, 2, 1]), ("winner", [], {"winner": 1}, [None, 1, None, 1])],
)
def test_a_pair_has_one_place(members, organiser, way, values, fields, places):
    record(organiser, in_pairs(members, way=way), values, **fields)
    assert figures(latest_game(), "place") == places


def test_a_correction_keeps_the_pairs(club, members, organiser):
    game = played(club, members, [0, 2, 0, 0], in_pairs=True)
    assert "No pair has 0" in text_of(change(organiser, game, "result/", [0, 0, 1, 1], reason="Väärin"))
    change(organiser, game, "result/", [3, 0, 0, 0], reason="Väärin")
    assert figures(game, "score") == [0, 40, 0, 40]


def test_a_club_that_plays_in_pairs_is_shown_them_and_saves_what_it_was_shown(club, members, organiser):
    set_rules(club, "skip-bo", partners="drawn")
    tab = Tab(organiser, RECORD + picks("skip-bo", members))
    assert "Aino Esimerkki & Helmi Mallinen Eino Kokeilu & Toivo Testilä" in text_of(tab.response)
    set_rules(club, "skip-bo", partners="none")
    organiser.post(tab.response.redirect_chain[-1][0], {"token": uuid4(), "date": "1.9.2025", **by_seat([0, 1, 0, 2])})
    assert figures(latest_game(), "place") == [1, 2, 1, 2]


def test_partners_of_other_players_are_refused(members, organiser):
    query = picks("skip-bo", members, partners=partners_key([members[:2]]))
    assert ("The players have changed" in text_of(record(organiser, query, [0, 1, 2, 3])), Game.objects.count()) == (
        True,
        0,
    )


def test_a_match_in_pairs_has_a_column_for_each_and_keeps_its_rules(club, members, organiser):
    start = {"token": uuid4(), "deals_made": 0, "dealer": 3, "way": "numbers", "target": 500}
    organiser.post(START + in_pairs(members, stock=35), start)
    sitting = Sitting.objects.get()
    for number, left in enumerate([(0, 35, 0, 35), (1, 0, 0, 0), (0, 30, 0, 0)], start=1):
        deal = {"token": uuid4(), "date": "1.9.2025", **by_seat(left)}
        organiser.post(f"{sitting.get_absolute_url()}deal/{number}/3/", deal)
    page = text_of(organiser.get(sitting.get_absolute_url()))
    assert "1. Aino Esimerkki & Eino Kokeilu 550 2. Helmi Mallinen & Toivo Testilä 30" in page
    assert "Aino & Eino Helmi & Toivo" in page
    assert "A match keeps" in text_of(organiser.get(f"{sitting.get_absolute_url()}rules/", follow=True))


def test_a_table_that_changes_partners_goes_on_at_one_new_sitting(club, members, organiser):
    first = played(club, members, [0, 1, 2, 3], str(club.today()), round=1, table=2).sitting
    key = partners_key([members[:2], members[2:]])
    for _twice in range(2):
        organiser.post(f"{first.get_absolute_url()}rules/", {"partners": key, "stock": 12})
    before, after = Sitting.objects.order_by("pk")
    assert (before.in_pairs, before.members, before.rules) == (False, members, {})
    assert (after.at_table, after.rules) == ({"round": 1, "table": 2}, {"stock": 12})
    assert sides_of(after) == {frozenset(members[:2]), frozenset(members[2:])}


def test_the_partners_piles_are_tapped_and_replayed(members, organiser):
    start = {"token": uuid4(), "deals_made": 0, "dealer": 3, "way": "moves", "target": 0}
    organiser.post(START + in_pairs(members, stock=1), start)
    game = latest_game()
    assert 'data-key="partner stock"' in organiser.get(f"{game.get_absolute_url()}play/").text
    for action in ("partner stock 1 > b1", "stock 2 > b1"):
        change(organiser, game, "tap/", seat=1, action=action)
    assert figures(game, "score") == [0, 35, 0, 35]
    page = text_of(organiser.get(f"{game.get_absolute_url()}replay/1/"))
    assert "Helmi: 1 from the partner’s stock" in page
    assert "Partner: Toivo" in page
    assert verify(organiser.get(f"{game.get_absolute_url()}log.txt").content).outcome.winners == (1, 3)


def save_log(client, log, members, **fields):
    seats = by_seat(member.public_id for member in members)
    data = {"text": write_log(log), "token": uuid4(), "date": "2.9.2025", **seats, **fields}
    return client.post("/c/kerho/record/log/", data, follow=True)


def test_a_log_in_pairs_is_attached_only_to_a_game_of_the_same_pairs(club, members, organiser):
    log = played_log("skip-bo", in_pairs=True, stock=3)
    alone = played(club, members, [0, 1, 2, 3])
    assert "other partners" in text_of(save_log(organiser, log, members, same_as=alone.public_id))
    typed = played(club, members[::-1], [0, 1, 0, 3], in_pairs=True)
    save_log(organiser, log, members, same_as=typed.public_id)
    assert Game.objects.get(pk=typed.pk).log().entries == log.entries


def test_a_log_in_pairs_is_saved_as_one(members, organiser):
    log = played_log("skip-bo", in_pairs=True, stock=3)
    save_log(organiser, log, members)
    assert (latest_game().setup, sorted(figures(latest_game(), "place"))) == (log.setup, [1, 1, 2, 2])
