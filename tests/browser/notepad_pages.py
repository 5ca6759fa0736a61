"""The look test's way to the notepad and the mending of its notes."""

from dataclasses import replace

from games import store
from tests.browser.noting import as_tapped, is_noting, note, tap_entry
from tests.doing import played_log, stored_game

_FAULTS = {"ristiseiska": "C7", "skip-bo": "d4 12 > b1"}


def steps(page, origin, members, is_wanted):
    if not is_wanted("play/#notepad"):
        return
    for game_key, fault in _FAULTS.items():
        log = played_log(game_key, in_pairs=game_key == "skip-bo")
        game = stored_game(members[0].club, members, replace(log, entries=()))
        page.goto(origin + (address := f"{game.get_absolute_url()}play/#notepad"))
        page.context.set_offline(True)
        tap_entry(page, log.setup, [], as_tapped(log)[0])
        is_noting(page)
        note(page, fault)
        yield address
        page.context.set_offline(False)
        page.wait_for_selector("#mending")
        yield address
        store.add_version(game, is_void=True)
        page.context.set_offline(True)
        page.click("[data-mend=change]")
        note(page, str(as_tapped(log)[1].action))
        page.context.set_offline(False)
        page.wait_for_selector("#screen .onwards")
        yield address
        page.evaluate("localStorage.clear()")  # or every later page would tell of it
