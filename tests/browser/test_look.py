"""Every kind of page: readable, tappable, within the screen, and clean by axe-core."""

import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.test.signals import template_rendered

from scoring import read_log
from tests.browser.every_page import walk
from tests.browser.looking import LAPTOP, NARROW, PHONE, SCROLLS, open_all
from tests.doing import stored_game
from tests.scoring.logs import in_turn, log_of

TEMPLATES = Path(__file__).parents[2] / "templates"
SIZES = {"narrow": NARROW, "laptop": LAPTOP}
# The usual rule at level AAA's ratios. Adding axe's "enhanced" rule would measure every text twice.
CONTRAST = {"contrastRatio": {"normal": {"expected": 7}, "large": {"expected": 4.5}}}
AXE_OPTIONS = {"resultTypes": ["violations"], "checks": {"color-contrast": {"options": CONTRAST}}}
VIOLATIONS = """async (options) =>
  (await axe.run(options)).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 100)}`)"""
FLAWS = """() => {
  const flaws = document.documentElement.scrollWidth > innerWidth ? ["wider than the screen"] : [];
  for (const element of document.querySelectorAll("body *")) {
    if (!element.checkVisibility() || element.closest(".unseen, .skip")) continue;
    const texts = [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
    if (texts.length && parseFloat(getComputedStyle(element).fontSize) < 19) flaws.push(`small: ${texts[0].data}`);
    for (const text of element.matches("code, textarea") ? [] : texts) {
      for (const { 0: word, index } of text.data.matchAll(/[\\p{L}\\d\\u00ad]+/gu)) {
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


def at_each_size(page):
    for name, viewport in SIZES.items():
        page.set_viewport_size(viewport)
        page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")  # scripts hear of it first
        yield name


def flaws_of(page):
    for size in at_each_size(page):
        open_all(page)
        for flaw in dict.fromkeys(page.evaluate(FLAWS) + page.evaluate(VIOLATIONS, AXE_OPTIONS)):
            yield f"{page.url} ({size}): {flaw}"


@pytest.mark.long
@pytest.mark.parametrize("language", ["fi", "en"], ids=["finnish", "english"])
def test_no_page_has_a_flaw(visit, live_server, organiser, members, settings, monkeypatch, pytestconfig, language):
    only, folder = pytestconfig.getoption("--pages"), pytestconfig.getoption("--screenshots")
    page, flaws, drawn, seen = visit("/c/kerho/", NARROW), [], set(), 0
    page.add_init_script(Axe().axe_script)
    page.context.add_cookies([{"name": "korttikerho_language", "value": language, "url": live_server.url}])

    def note(template, **_):
        drawn.add(template.name)

    template_rendered.connect(note)  # weakly, so it ends with the test
    is_wanted = re.compile(only or "").search
    for address in walk(page, live_server.url, organiser, members, settings, monkeypatch, is_wanted):
        seen += 1
        if folder:
            name = "-".join(re.findall(r"\b[a-z]+\b", address)[:8])
            for size in at_each_size(page):
                page.screenshot(path=folder / f"{seen:03}-{name}-{language}-{size}.png", full_page=True)
        flaws += flaws_of(page)
        page.set_viewport_size(NARROW)
    assert seen, f"No address of the walk has “{only}” in it."
    if not only:
        templates = {path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.rglob("*.html")}
        flaws += [f"never seen: {name}" for name in templates - drawn]
    assert not flaws, "\n".join(flaws)


@pytest.mark.parametrize("colour", ["#5b5b5b", "#bbb"], ids=["just under 7:1", "pale"])
def test_a_flaw_is_found_at_the_size_that_has_it(new_device, colour):
    page = new_device(NARROW)
    page.set_content("""<!doctype html><html lang="fi"><title>Koe</title>
      <style>* { font: 20px serif } @media (width > 700px) { h1 { color: var(--colour) } }</style>
      <main><h1 style="width: 400px">Koe</h1></main>""")
    page.add_style_tag(content=f"h1 {{ --colour: {colour} }}")
    page.evaluate(Axe().axe_script)
    assert [flaw.split(": ")[:2] for flaw in flaws_of(page)] == [
        ["about:blank (narrow)", "wider than the screen"],
        ["about:blank (laptop)", "color-contrast"],
    ]


def test_the_most_cards_that_four_players_can_have_left_fit_a_phone(visit, club, members):
    plays = "C7 C6 C8 C5 C4 C3 C9 C10 CJ CQ D7 D6 D8".replace(" ", " pass pass pass ")
    log = read_log(log_of("ristiseiska", *in_turn(plays, "ABCD"), players="A, B, C, D"))
    page = visit(f"{stored_game(club, members, log).get_absolute_url()}play/", PHONE)
    assert (page.locator(".leftovers .key").count(), page.evaluate(SCROLLS)) == (39, False)
