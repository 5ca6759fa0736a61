from datetime import UTC, date, datetime
from uuid import uuid4

import pytest
from django.db import IntegrityError, transaction

from clubs.files.dates import typed_day
from games.models import Evening, Game, Result, Seat
from tests.doing import by_seat, figures, latest_game, picks, record, set_rules, standings, text_of


def test_skip_bo_is_scored_from_the_cards_left(members, scorer):
    response = record(scorer, "skip-bo", members, [3, 0, 6, 3])
    game = latest_game()
    assert (figures(game, "score"), figures(game, "place")) == ([0, 85, 0, 0], [2, 1, 4, 2])
    assert (game.current_result().evidence, game.evening.date) == ("reported", date(2025, 9, 1))
    assert "1. Eino Kokeilu 85 2. Aino Esimerkki 3 cards left 0" in text_of(response)


def test_ristiseiska_adds_the_pantti(members, scorer):
    response = record(scorer, "ristiseiska", members, [0, 15, 14, 7], pantti=2)
    assert "4. Helmi Mallinen pantti 39" in text_of(response)


def test_the_cards_left_can_be_tapped_instead(members, scorer):
    record(scorer, "ristiseiska", members[:3], [["SK", "SQ"], [], ["HA"]], way="cards", pantti=2)
    assert (figures(latest_game(), "score"), latest_game().current_result().evidence) == ([25, 0, 26], "counted")


def test_only_the_order_or_only_the_winner_leaves_the_rest_unknown(members, scorer):
    record(scorer, "skip-bo", members, [2, 1, 2, 3], way="order")
    assert (figures(latest_game(), "place"), figures(latest_game(), "score")) == ([2, 1, 2, 4], [None] * 4)
    record(scorer, "ristiseiska", members, way="winner", winner=2)
    assert figures(latest_game(), "place") == [None, None, 1, None]


@pytest.mark.parametrize(
    ("values", "fields", "reason"),
    [
        (["0", "0", "17"], {}, "Only the winner can have 0, but these all do: Aino Esimerkki and Eino Kokeilu."),
        (["0", "31", "17"], {}, "Eino Kokeilu: the stock starts with 30 cards"),
        (["0", "", "17"], {}, "Write a number"),
        (["0", "3,5", "17"], {}, "Write a whole number"),
        (["0", "9" * 5000, "17"], {}, "Write a whole number"),
        (["0", "3", "17"], {"date": "31.2.2025"}, "no such day"),
        (["0", "3", "17"], {"date": "1.1.2999"}, "still to come"),
    ],
)
def test_a_refused_result_gives_the_reason_and_keeps_what_was_typed(members, scorer, values, fields, reason):
    response = record(scorer, "skip-bo", members[:3], values, **fields)
    assert reason in text_of(response)
    assert 'value="17"' in response.text
    assert not Game.objects.exists()


def test_a_form_sent_twice_saves_once(members, scorer):
    token = uuid4()
    for _ in range(2):
        response = record(scorer, "skip-bo", members[:2], [0, 3], token=token)
    assert "had been sent already" in text_of(response)
    record(scorer, "skip-bo", members[:2], [0, 3])
    assert list(Evening.objects.get().games.values_list("order", flat=True).order_by("order")) == [1, 2]


def test_coming_back_to_a_saved_form_offers_a_correction_not_an_empty_form(members, scorer):
    address = scorer.post(
        "/c/kerho/record/", {"game": "skip-bo", "player": [member.public_id for member in members[:2]]}
    ).url
    token = scorer.get(address).context["details"]["token"].value()
    scorer.post(address, {"token": token, "date": "1.9.2025", **by_seat([0, 3])})
    assert "This result is already saved" in text_of(scorer.get(address))


def test_the_same_numbers_for_the_same_players_get_a_warning(members, scorer):
    warning = "already have exactly this result"
    assert warning not in text_of(record(scorer, "skip-bo", members[:2], [0, 3]))
    assert warning not in text_of(record(scorer, "skip-bo", members[1::-1], [0, 3]))
    assert warning in text_of(record(scorer, "skip-bo", members[1::-1], [3, 0]))


def test_the_winners_box_may_be_left_empty(members, scorer):
    record(scorer, "skip-bo", members[:3], [4, "", 1])
    assert figures(latest_game(), "cards_left") == [4, 0, 1]


def test_the_preview_computes_but_saves_nothing(members, scorer):
    address = f"/c/kerho/record/result/?{picks('skip-bo', members[:2])}"
    data = {**by_seat([0, 3]), "token": uuid4(), "date": "1.9.2025"}
    assert "1. Aino Esimerkki 40" in text_of(scorer.post(address, data, headers={"HX-Request": "true"}))
    assert not Game.objects.exists()


def test_players_are_seated_in_the_order_tapped(members, scorer):
    ids = [str(member.public_id) for member in members]
    response = scorer.post("/c/kerho/record/", {"game": "skip-bo", "player": ids[:3], "order": f"{ids[2]} {ids[0]}"})
    assert picks("skip-bo", [members[2], members[0], members[1]]) in response.url


def test_a_guest_is_added_without_losing_the_picks(club, members, scorer):
    data = {"game": "skip-bo", "player": [members[1].public_id], "guest": "Ville Vieras"}
    response = scorer.post("/c/kerho/record/", data, follow=True)
    guest = club.members.get(status="guest")
    assert response.context["form"].picked == [str(members[1].public_id), str(guest.public_id)]
    assert "already on the list" in text_of(scorer.post("/c/kerho/record/", data))


def test_a_table_too_small_or_a_stock_too_large_is_explained(club, members, scorer):
    assert "Skip-Bo takes 2 to 6 players, not 1" in text_of(record(scorer, "skip-bo", members[:1]))
    set_rules(club, "skip-bo", rules={"stock": 50})
    assert "from 1 to 35" in text_of(record(scorer, "skip-bo", members))


def test_changing_the_house_rules_rewrites_nothing(club, members, organiser):
    record(organiser, "ristiseiska", members[:2], [0, 5], pantti=1)
    first = latest_game()
    usual = {key: value for key, value in first.rules.items() if isinstance(value, str)}
    organiser.post("/c/kerho/settings/rules/ristiseiska/", {**usual, "pantti-value": "10"})
    record(organiser, "ristiseiska", members[:2], [0, 5], pantti=1)
    assert (figures(first, "score"), figures(latest_game(), "score")) == ([0, 30], [0, 15])
    assert (len(first.rules), first.rules["pantti-value"], latest_game().rules["pantti-value"]) == (10, 25, 10)


def test_set_up_picks_the_form_and_the_ranking(club, members, organiser):
    organiser.post("/c/kerho/settings/", {"name": "Koekerho", "played": "skip-bo", "way-skip-bo": "winner"})
    assert "Who won?" in text_of(organiser.get(f"/c/kerho/record/result/?{picks('skip-bo', members)}"))
    assert "Ristiseiska" not in text_of(organiser.get("/c/kerho/record/"))
    record(organiser, "skip-bo", members[:2], way="winner", winner=1)
    assert standings(club, "skip-bo") == [(1, "Eino", "1", "100\u00a0%", "1"), (2, "Aino", "0", "0\u00a0%", "1")]


def test_playing_for_places_asks_for_the_order(club, members, scorer):
    set_rules(club, "ristiseiska", rules={"finish": "places"})
    assert "Tap each player’s place" in text_of(scorer.get(f"/c/kerho/record/result/?{picks('ristiseiska', members)}"))


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("3.5.2026", date(2026, 5, 3)),
        (" 03. 05. 26", date(2026, 5, 3)),
        ("2026-05-03", date(2026, 5, 3)),
        ("3,5", date(2026, 5, 3)),
        ("24.12.", date(2025, 12, 24)),
        ("5/3/2026", None),
        ("3.5.202", None),
    ],
)
def test_dates_as_people_type_them(typed, day):
    assert typed_day(typed, today=date(2026, 6, 1)) == day


@pytest.mark.parametrize(("hour_in_utc", "day"), [(22, 1), (2, 1), (3, 2)])
def test_an_evening_keeps_its_date_past_midnight(club, monkeypatch, hour_in_utc, day):
    now = datetime(2026, 1, 1 if hour_in_utc > 12 else 2, hour_in_utc, 30, tzinfo=UTC)
    monkeypatch.setattr("django.utils.timezone.now", lambda: now)
    assert club.today() == date(2026, 1, day)


def test_the_database_holds_the_invariants(members, scorer):
    record(scorer, "skip-bo", members[:2], [0, 3])
    with pytest.raises(IntegrityError), transaction.atomic():
        Result.objects.create(game=latest_game(), version=2, engine_version=1)
    with pytest.raises(IntegrityError), transaction.atomic():
        Seat.objects.create(sitting=latest_game().sitting, number=2, member=members[0])
