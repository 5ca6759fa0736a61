"""Entering a log's moves on whichever of the table screen's two keypads is shown."""

from playwright.sync_api import expect

from scoring import replay
from scoring.keypad import CardPick
from tests.browser.looking import key


def note_key(page, selector):
    return page.locator(f"#notepad {selector}:visible")


def note(page, *notes):
    """Each is an action as a log spells it."""
    for words in notes:
        card, arrow, pile = words.partition(" > ")
        source, _, card = card.rpartition(" ")
        if arrow:
            keys = [*([source] if source != "hand" else []), card, f"> {pile}"]
        else:
            keys = words.replace("done", "pass").split()
        for word in keys:
            note_key(page, f'[data-word="{word}"]').click()


def note_entry(page, entry, *, is_first=False):
    seat, action = entry
    if not action.is_move and note_key(page, "[data-hand]").count():
        note_key(page, "[data-hand]").click()
    if is_first or not action.is_move:
        note_key(page, f'[data-seat="{seat}"]').click()
    note(page, str(action).removeprefix("left "))
    if not action.is_move:
        note_key(page, "[data-done]").click()


def tap_entry(page, setup, earlier, entry):
    asked = setup.game.keypad(replay(setup, earlier).table)
    for name in str(entry.action).split()[1:] if isinstance(asked, CardPick) else asked.keys_for(entry):
        key(page, name).click()


def as_tapped(log):
    """The entries that the usual keypad makes of a log: its moves, and the hands that are asked for."""
    entries = [entry for entry in log.entries if entry.action.is_move]
    while asked := log.setup.game.keypad(replay(log.setup, entries).table):
        entries.append(next(entry for entry in reversed(log.entries) if entry.seat == asked.seat))
    return entries


def is_noting(page):
    expect(page.locator("#notepad")).to_be_visible()


def is_caught_up(page):
    expect(page.locator('[data-state="saved"][data-view="screen"]')).to_be_visible()
