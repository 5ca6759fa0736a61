"""The largest tables on the smallest phones: every key in sight, on the usual screen and on the notepad."""

from dataclasses import replace

import pytest

from clubs.models import Member
from tests.browser.looking import PHONE, SCROLLS
from tests.browser.noting import as_tapped, is_noting, tap_entry
from tests.doing import played_log, stored_game

SIZES = (PHONE, {"width": 320, "height": 568}, {"width": 667, "height": 320})
OUT_OF_SIGHT = """() => [...document.querySelectorAll(".key, .chair")].filter((part) => {
  if (!part.checkVisibility({ visibilityProperty: true })) return false;
  const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
  const isCovered = !part.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  const isSmall = part.matches(".key") && Math.min(width, height) < 47.5;
  return isCovered || isSmall || Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0;
}).map((part) => part.textContent.trim())"""


def at_each_size(page, check):
    found = []
    for size in SIZES:
        page.set_viewport_size(size)
        found.append(page.evaluate(check))
    return found


@pytest.mark.parametrize(
    ("card_game", "players", "in_pairs"), [("ristiseiska", 8, False), ("skip-bo", 6, False), ("skip-bo", 6, True)]
)
@pytest.mark.parametrize("steps", [0, 30])
def test_the_largest_table_fits(visit, club, card_game, players, in_pairs, steps):
    members = [Member.add(club, f"Sirkka-Liisa {letter}") for letter in "ABCDEFGH"[:players]]
    log = played_log(card_game, "ABCDEFGH"[:players], in_pairs=in_pairs)
    *earlier, entry = as_tapped(log)[: steps + 1]
    page = visit(f"{stored_game(club, members, replace(log, entries=tuple(earlier))).get_absolute_url()}play/")
    page.wait_for_selector("[data-panel]:not([hidden])")
    assert (at_each_size(page, SCROLLS), at_each_size(page, OUT_OF_SIGHT)) == ([False] * 3, [[]] * 3)
    page.context.set_offline(True)
    tap_entry(page, log.setup, earlier, entry)
    is_noting(page)
    assert at_each_size(page, OUT_OF_SIGHT) == [[]] * 3
