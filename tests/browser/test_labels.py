import io

import pytest
from pypdf import PdfReader

from tests.doing import enrol

POINTS_A_MM = 72 / 25.4
FORGET_PAGE_RULES = """for (const sheet of document.styleSheets) for (const rule of sheet.cssRules)
  if (rule.cssRules?.[0] instanceof CSSPageRule) rule.deleteRule(0)"""


def streets(page):
    """Where each begins, in millimetres from the top left corner."""
    found = []

    def note(text, matrix, within, *_):
        if text.startswith("Koetie"):
            x, y = (matrix[4] + within[4] * matrix[0], matrix[5] + within[5] * matrix[3])
            found.append((x / POINTS_A_MM, 297 - y / POINTS_A_MM))

    page.extract_text(visitor_text=note)
    return found


@pytest.mark.parametrize("knows_page_rules", [True, False])
def test_each_address_is_in_the_middle_of_its_label(visit, club, knows_page_rules):
    for number in range(25):
        enrol(club, f"Jäsen {number}", street=f"Koetie {number}", postcode="00100")
    page = visit("/c/kerho/members/labels/")
    if not knows_page_rules:
        page.evaluate(FORGET_PAGE_RULES)
    full, rest = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages  # with no margins, as the page asks
    middles = [(7 + 70 * column, 20 + 37 * row) for row in range(8) for column in range(3)]
    assert streets(full) == [pytest.approx(middle, abs=1.5) for middle in middles]
    assert len(streets(rest)) == 1
