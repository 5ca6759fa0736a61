from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.db import transaction
from django.db.models import F
from django.test import Client

from clubs.models import Guess
from clubs.throttle import MOST_GUESSES
from games.evenings.phones.room import ENVIRON_KEY
from games.models import ClubSettings, Evening, Game, TableCard
from tests.doing import change, latest_game, standings, text_of
from tests.games.evenings.hosting import Host, send_result
from tests.korttikerho.addresses import CLUB_ROUTES, filled

TABLE = "/c/kerho/table/"


@pytest.fixture
def drawn(host, monkeypatch):
    monkeypatch.setattr("games.evenings.seating.draw.EFFORT", 100)  # twelve cannot all meet strangers twice
    host.draw(rounds=2)
    return host


def requires(club, approver):
    ClubSettings.objects.update_or_create(club=club, defaults={"approver": approver})


def test_a_table_records_game_after_game_with_no_account(club, drawn):
    phone, sitting = drawn.phone(2), drawn.sittings()[1]
    assert sitting.names[0] in text_of(phone.get("/", follow=True))
    send_result(phone, sitting)
    send_result(phone, sitting)
    assert standings(club, "skip-bo")[0][1:3] == (sitting.members[0].given_name, "2")
    assert "the table’s phone" in text_of(drawn.client.get(latest_game().get_absolute_url()))


def test_a_pass_reaches_only_its_own_table(drawn, subtests):
    drawn.slips(1, [0, 1, 2, 3], [0, 1, 2, 3])
    for route, rule in CLUB_ROUTES:
        with subtests.test(route), transaction.atomic():
            try_with_the_first_tables_pass(route, rule, drawn)
            transaction.set_rollback(True)


def try_with_the_first_tables_pass(route, rule, drawn):
    phone, (own, other, _) = drawn.phone(1), drawn.sittings()

    def answers(sitting):
        address = filled(route, sitting.games.first() or own.games.get(), sitting)
        return [phone.get(address), phone.post(address)]

    if rule == "member":
        assert {answer.status_code for answer in answers(own)} == {404}
    elif not rule.startswith("table"):
        assert all(answer.url.startswith("/sign-in/") for answer in answers(own))
    elif route.endswith("/clock/"):  # the whole room's
        assert phone.get(filled(route, own.games.get(), own)).status_code == 200
    elif "<uuid" in route:
        assert {answer.status_code for answer in answers(other)} <= {404, 405}
        assert 404 not in {answer.status_code for answer in answers(own)}
        if "sittings" in route:
            assert {answer.status_code for answer in answers(drawn.sittings(2)[0])} - {405} == {404}


def test_a_pass_shows_no_details_and_nobody_who_is_absent_or_at_another_table(drawn, members):
    type(members[0]).objects.update(birth_year=1947)
    phone, sitting = drawn.phone(1), drawn.sittings()[0]
    send_result(phone, sitting)
    game = latest_game().get_absolute_url()
    pages = [phone.get(address).text for address in (TABLE, sitting.get_absolute_url(), game, f"{game}result/")]
    pages.append(phone.get(f"{TABLE}players/").text)
    assert not any(name in page for page in pages for name in drawn.sittings()[1].names)
    assert not any(secret in page for page in pages for secret in ("Aino", ">1947", "/members/"))


@pytest.mark.parametrize("ending", ["closed", "replaced", "forgotten", "next evening"])
def test_a_pass_ends(club, drawn, ending):
    phone, sitting = drawn.phone(1), drawn.sittings()[0]
    if ending == "closed":
        drawn.post("close/")
    elif ending == "replaced":
        drawn.client.post("/c/kerho/phones/cards/1/replace/")
    else:
        Evening.objects.update(date=club.today() - timedelta(days=7))
    if ending == "next evening":
        Host(drawn.client)
        assert send_result(drawn.phone(1), sitting).status_code == 404
    assert (phone.get(TABLE).status_code, send_result(phone, sitting).status_code) == (403, 403)
    assert not Game.objects.exists()


def test_a_pass_is_nothing_in_another_club(drawn, outsider):
    assert drawn.phone(1).get("/c/other/table/").url.startswith("/sign-in/")


def test_guessing_is_throttled_but_the_qr_code_and_other_phones_still_work(club, drawn, stranger):
    card = TableCard.up_to(club, 1)[0]
    for _ in range(MOST_GUESSES):
        assert "No table has this code" in text_of(stranger.post("/t/", {"code": "1"}))
    assert stranger.post("/t/", {"code": card.code}).status_code == 429
    assert Client(REMOTE_ADDR="127.0.0.9").post("/t/", {"code": card.spaced_code}).url == TABLE
    assert stranger.get(f"/t/{card.secret}/").url == TABLE
    Guess.objects.update(at=F("at") - timedelta(minutes=11))
    assert stranger.post("/t/", {"code": card.code}).url == TABLE


def test_a_card_does_nothing_with_no_evening_open(club, stranger):
    assert "No evening is open" in text_of(stranger.get(f"/t/{TableCard.up_to(club, 1)[0].secret}/"))


def test_figures_typed_before_a_swap_are_not_given_to_the_wrong_player(drawn):
    phone, (sitting, other, _) = drawn.phone(1), drawn.sittings()
    seated = phone.get(f"{sitting.get_absolute_url()}deal/1/0/").context["details"]["seated"].value()
    drawn.post("rounds/1/", player=sitting.members[0].public_id, at=sitting.public_id, swap=other.members[0].public_id)
    assert "players at this table have changed" in text_of(send_result(phone, sitting, seated=seated))
    assert not Game.objects.exists()


def test_a_table_can_form_itself_but_only_of_those_who_are_here(host, players, members):
    phone = host.phone(3)
    for seated in ([players[0], members[0]], players[1::-1]):
        phone.post(f"{TABLE}players/", {"game": "ristiseiska", "player": [member.public_id for member in seated]})
    assert (host.tables(), host.evening.round) == ({3: players[1::-1]}, 1)


def test_a_second_player_approves_but_not_the_winner(club, drawn):
    requires(club, "player")
    phone, sitting = drawn.phone(1), drawn.sittings()[0]
    assert "awaits approval" in text_of(send_result(phone, sitting))
    game = latest_game()
    assert (change(phone, game, "approve/", seat=0).status_code, standings(club, "skip-bo")) == (403, [])
    change(phone, game, "approve/", seat=2)
    assert standings(club, "skip-bo")
    assert f"{sitting.names[2]} Recorded" in text_of(drawn.client.get(game.get_absolute_url()))
    assert change(phone, game, "void/", reason="lost").status_code == 403


def test_the_leader_approves_only_the_result_she_saw(club, drawn):
    requires(club, "leader")
    phone = drawn.phone(1)
    send_result(phone, drawn.sittings()[0])
    game = latest_game()
    seen = game.revision
    assert change(phone, game, "approve/", seat=1).status_code == 403
    change(phone, game, "result/", [1, 0, 2, 3], reason="typo")
    assert "was changed just now" in text_of(change(drawn.client, game, "approve/", revision=seen))
    assert standings(club, "skip-bo") == []
    change(drawn.client, game, "approve/")
    assert standings(club, "skip-bo")


def test_cards_carry_an_address_that_phones_can_reach_and_an_old_one_is_warned_of(drawn, settings):
    origins = ["http://192.0.2.10:8000"]
    room = SimpleNamespace(is_open=True, is_always_open=False, origins=lambda: origins)
    drawn.client.defaults |= {"HTTP_HOST": "127.0.0.1:8000", ENVIRON_KEY: room}
    cards = drawn.client.post("/c/kerho/print/cards/", {"tables": 3}, follow=True)
    assert text_of(cards).count("http://192.0.2.10:8000/t/") == cards.text.count("<svg") == 3
    assert "old address" not in drawn.page()
    origins[0] = "http://192.0.2.77:8000"
    assert "old address" in drawn.page()


@pytest.mark.parametrize("typed", ["101", "0", "", "viisi"])
def test_a_number_of_cards_that_cannot_be_printed_is_told_and_not_guessed(organiser, settings, typed):
    settings.PUBLIC_URL = "https://kerho.example.org"
    page = organiser.post("/c/kerho/print/cards/", {"tables": typed}, follow=True)
    assert "How many tables? Write a whole number from 1 to 100." in text_of(page)
    assert not TableCard.objects.exclude(printed_for="").exists()


def test_a_hall_of_more_than_a_hundred_tables_gets_a_card_for_each(drawn, settings):
    settings.PUBLIC_URL = "https://kerho.example.org"
    drawn.evening.sittings.filter(table=1).update(table=101)
    drawn.client.post("/c/kerho/print/cards/", {"tables": 101})
    assert TableCard.objects.exclude(printed_for="").count() == 101


def test_only_the_servers_own_computer_can_open_the_room(organiser):
    room = SimpleNamespace(set=lambda **changes: pytest.fail("The room was opened."))
    for sender in ({"REMOTE_ADDR": "192.0.2.5", "HTTP_HOST": "localhost"}, {"HTTP_HOST": "testserver"}):
        assert (
            organiser.post("/c/kerho/phones/switch/", {"open": "yes"}, **sender, **{ENVIRON_KEY: room}).status_code
            == 403
        )


def test_signing_out_ends_a_pass_and_a_forged_one_never_began(host):
    phone, forger = host.phone(1), host.phone(1)
    assert phone.get("/c/kerho/table/").status_code == 200
    phone.post("/sign-out/")
    forger.cookies["korttikerho_table"] = forger.cookies["korttikerho_table"].value[:-4]
    assert [client.get("/c/kerho/table/").url.partition("?")[0] for client in (phone, forger)] == ["/sign-in/"] * 2
