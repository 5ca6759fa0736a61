import doctest
import re
from pathlib import Path

import scoring

ROOT = Path(__file__).parents[1]


def test_the_api_page_is_true_and_whole():
    page = ROOT / "docs/api.md"
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted > 0) == (0, True)
    assert [name for name in scoring.__all__ if f"`{name}" not in page.read_text("utf-8")] == []


def test_links_lead_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []
