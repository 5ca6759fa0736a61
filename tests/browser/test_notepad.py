"""With no answer from the server, the table screen takes notes, and they end as the same game."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from scoring import read_log
from tests.browser.looking import key, press, saved
from tests.browser.noting import is_caught_up, is_noting, note, note_key
from tests.doing import stored_game

OPENED = read_log("game = ristiseiska\nplayers = A, B, C, D\nA: C7\nB: C6\nC: C8")


@pytest.fixture
def game(club, members):
    return stored_game(club, members, OPENED)


@pytest.fixture
def page(visit, game):
    """Offline, with Toivo's ♣5 as its first note."""
    page = visit(f"{game.get_absolute_url()}play/")
    page.context.set_offline(True)
    key(page, "C-low").click()
    is_noting(page)
    return page


def moves(game):
    return ", ".join(f"{seat}:{action}" for seat, action in game.entries()[3:])


def is_stopped_at(page, label):
    expect(page.get_by_role("radio", name=label)).to_be_checked()


def test_a_server_that_is_only_silent_does_not_lock_the_keys(visit, game):
    page, held = visit(f"{game.get_absolute_url()}play/"), []
    page.route("**/tap/", lambda route: held.append(route))
    key(page, "C-low").click()
    note(page, "pass", "H7")
    is_caught_up(page)
    assert moves(game) == "3:C5, 0:pass, 1:H7"


def test_undo_goes_back_through_the_notes_and_into_the_saved_moves(page, game):
    expect(note_key(page, '[data-word="C8"]')).to_have_count(0)
    note(page, "H7")
    for _ in range(3):
        press(page, "Peru")
    note(page, "D7", "C8")
    page.context.set_offline(False)
    is_caught_up(page)
    assert [f"{seat}:{action}" for seat, action in game.entries()[2:]] == ["2:D7", "3:C8"]


@pytest.mark.parametrize(
    ("noted", "at", "mend", "then", "ends"),
    [
        ("pass S4 C3", "♠4", "Vaihda", ["C4"], "0:pass, 1:C4, 2:C3"),
        ("pass C3 H7", "♣3", "Lisää edelle", ["C4"], "0:pass, 1:C4, 2:C3, 3:H7"),
        ("pass S4 C4", "♠4", "Poista", [], "0:pass, 1:C4"),
    ],
)
def test_the_first_note_that_cannot_be_is_mended_and_the_rest_are_kept(page, game, noted, at, mend, then, ends):
    note(page, *noted.split())
    page.context.set_offline(False)
    is_stopped_at(page, at)
    page.reload()
    expect(page.locator("[data-why]")).to_contain_text("Eino")
    page.get_by_role("button", name=mend, exact=True).click()
    note(page, *then)
    is_caught_up(page)
    assert moves(game) == f"3:C5, {ends}"


def test_noting_goes_on_past_a_fault_and_an_earlier_note_can_be_the_one_to_mend(page, game):
    note(page, "C4", "C3", "C2", "CA")
    note(page, "S2")
    page.context.set_offline(False)
    is_stopped_at(page, "♠2")
    press(page, "Korjaa myöhemmin")
    note(page, "H7")
    press(page, "Merkintä odottaa korjausta")
    page.get_by_role("radio", name="Helmi: ♣2").check()
    press(page, "Vaihda")
    press(page, "Kaato")
    is_stopped_at(page, "♣A")
    page.get_by_text("Hylkää loput merkinnät").click()
    press(page, "Poista valittu")
    is_caught_up(page)
    assert moves(game) == "3:C5, 0:C4, 1:C3, 2:C2 close"


@pytest.mark.parametrize(
    ("choice", "ends"), [("Omani ovat oikein", "0:H7, 1:pass"), ("Lisää omani perään", "0:C9, 1:H7, 2:pass")]
)
def test_where_two_phones_differ_the_scorer_decides(page, visit, game, choice, ends):
    note(page, "H7", "pass")
    other = visit(f"{game.get_absolute_url()}play/")
    key(other, "C-low").click()
    saved(other, 4)
    key(other, "C-high").click()
    saved(other, 5)
    page.context.set_offline(False)
    expect(page.locator("[data-why]")).to_contain_text("Aino: ♣9")
    press(page, choice)
    is_caught_up(page)
    assert moves(game) == f"3:C5, {ends}"
    saved(other, game.events.last().revision)


def test_with_the_first_move_undone_the_notepad_asks_who_starts(visit, club, members):
    game = stored_game(club, members, replace(OPENED, entries=OPENED.entries[:1]))
    page = visit(f"{game.get_absolute_url()}play/")
    page.context.set_offline(True)
    press(page, "Peru")
    press(page, "Helmi")
    note(page, "C7", "pass")
    page.context.set_offline(False)
    is_caught_up(page)
    assert [f"{seat}:{action}" for seat, action in game.entries()] == ["2:C7", "3:pass"]


def test_the_suits_are_fetched_before_any_card_is_shown(visit, club, members):
    page = visit(f"{stored_game(club, members, replace(OPENED, entries=())).get_absolute_url()}play/")
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert sum("/suits/" in name for name in fetched) == 4
