"""Every kind of page: readable, tappable, within the screen, and clean by axe-core."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.test.signals import template_rendered

from clubs.models import Member
from scoring import read_log
from tests.browser.every_page import cut_short, walk
from tests.browser.looking import LAPTOP, NARROW, PHONE, SCROLLS, open_all
from tests.doing import played_log, stored_game
from tests.scoring.logs import in_turn, log_of

TEMPLATES = Path(__file__).parents[2] / "templates"
AXE_OPTIONS = {"resultTypes": ["violations"], "rules": {"color-contrast-enhanced": {"enabled": True}}}
FLAWS = """() => {
  const flaws = document.documentElement.scrollWidth > innerWidth ? ["wider than the screen"] : [];
  for (const element of document.querySelectorAll("body *")) {
    if (!element.checkVisibility() || element.closest(".unseen, .skip")) continue;
    const texts = [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
    if (texts.length && parseFloat(getComputedStyle(element).fontSize) < 19) flaws.push(`small: ${texts[0].data}`);
    for (const text of element.matches("code, textarea") ? [] : texts) {
      for (const { 0: word, index } of text.data.matchAll(/[\\p{L}\\d]+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].map((box) => box.top)).size;
        // A long surname may have no other way to fit.
        if (lines > 1 && word.length < 12) flaws.push(`broken in two: ${word}`);
        const frame = element.closest(".button")?.getBoundingClientRect(), box = range.getBoundingClientRect();
        if (frame && Math.min(box.left - frame.left, frame.right - box.right) < 4) flaws.push(`cramped: ${word}`);
      }
    }
    if (!element.matches("a, button, summary, select, textarea, input")) continue;
    const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
    if (Math.min(width, height) < 47.5) flaws.push(`small target: ${element.outerHTML.slice(0, 80)}`);
  }
  return flaws;
}"""


@pytest.mark.parametrize("language", ["fi", "en"])
@pytest.mark.parametrize("viewport", [NARROW, LAPTOP], ids=["narrow", "laptop"])
def test_no_page_has_a_flaw(visit, live_server, organiser, members, settings, monkeypatch, viewport, language):
    page, axe, flaws, drawn = visit("/c/kerho/", viewport), Axe(), [], set()
    page.context.add_cookies([{"name": "korttikerho_language", "value": language, "url": live_server.url}])

    def note(template, **_):
        drawn.add(template.name)

    template_rendered.connect(note)  # weakly, so it ends with the test
    for _ in walk(page, live_server.url, organiser, members, settings, monkeypatch):
        open_all(page)
        violations = axe.run(page, options=AXE_OPTIONS).response["violations"]
        found = page.evaluate(FLAWS) + [f"{own['id']}: {own['nodes'][0]['html'][:100]}" for own in violations]
        flaws += [f"{page.url}: {flaw}" for flaw in dict.fromkeys(found)]
    templates = {path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.rglob("*.html")}
    flaws += [f"never seen: {name}" for name in templates - drawn]
    assert not flaws, "\n".join(flaws)


def test_the_most_cards_that_four_players_can_have_left_fit_a_phone(visit, club, members):
    plays = "C7 C6 C8 C5 C4 C3 C9 C10 CJ CQ D7 D6 D8".replace(" ", " pass pass pass ")
    log = read_log(log_of("ristiseiska", *in_turn(plays, "ABCD"), players="A, B, C, D"))
    page = visit(f"{stored_game(club, members, log).get_absolute_url()}play/", PHONE)
    assert (page.locator(".leftovers .key").count(), page.evaluate(SCROLLS)) == (39, False)


@pytest.mark.parametrize(("card_game", "players"), [("ristiseiska", 8), ("skip-bo", 6)])
def test_the_largest_table_fits_a_phone_too(visit, club, card_game, players):
    members = [Member.add(club, f"Sirkka-Liisa {letter}") for letter in "ABCDEFGH"[:players]]
    game = stored_game(club, members, cut_short(played_log(card_game, "ABCDEFGH"[:players]), 30))
    page = visit(f"{game.get_absolute_url()}play/", PHONE)
    page.wait_for_selector("[data-panel=table]")
    assert not page.evaluate(SCROLLS)
