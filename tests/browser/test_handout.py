"""The rules as a newcomer gets them."""

import re

import pytest

from scoring.options import Choice
from scoring.registry import GAMES
from tests.browser.looking import LAPTOP
from tests.doing import agree, enrol, set_rules


def wordiest_rules(game_key):
    def length(rules):
        return sum(
            len(rule.text.fi)
            for _title, rules_of_section in GAMES[game_key].rulebook(rules)
            for rule in rules_of_section
        )

    rules = {}
    for option in GAMES[game_key].options:
        if isinstance(option, Choice):
            rules = max((rules | {option.key: value} for value in option.values), key=length)
    return rules


@pytest.mark.parametrize("game_key", GAMES)
def test_the_longest_rules_fit_one_sheet_with_the_picture_and_two_contacts(visit, club, game_key):
    for name in ("Sirkka-Liisa Ala-Mallinen", "Toivo Testilä"):
        agree(enrol(club, name, phones=("+46701740605",)), "contact-person")
    set_rules(club, game_key, rules=wordiest_rules(game_key), partners="drawn")
    page = visit(f"/c/kerho/rules/{game_key}/", LAPTOP)
    page.emulate_media(media="print")
    assert page.locator(".table-picture .card:visible").count() > 10
    assert page.locator(".contacts").is_visible()
    page.evaluate("document.querySelector('.contacts').style.paddingBottom = '15mm'")  # printers differ a little
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1
