import doctest
import re
from pathlib import Path

import pytest
from django.core.management import BaseCommand, get_commands, load_command_class

import scoring

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
DOCS = sorted(ROOT.glob("docs/*.md"))
OWN_COMMANDS = sorted(name for name, app in get_commands().items() if app == "korttikerho" and name != "migrate")


def found(pattern, page):
    return re.findall(pattern, page.read_text("utf-8"), re.MULTILINE)


def anchors(page):
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in found("^#+ (.+)", page)}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


def flags(parser):
    return set(re.findall(r"--[a-z-]+", parser.format_usage()))


def test_the_api_page_is_true_and_whole():
    page = ROOT / "docs/api.md"
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted > 0) == (0, True)
    assert [name for name in scoring.__all__ if f"`{name}" not in page.read_text("utf-8")] == []


@pytest.mark.parametrize("name", OWN_COMMANDS)
def test_a_command_is_listed_with_its_flags(name):
    [usage] = found(rf"^\| `{name}\b(.*?)`", ROOT / "docs/commands.md")
    its_flags = flags(load_command_class("korttikerho", name).create_parser("korttikerho", name))
    djangos = flags(BaseCommand().create_parser("korttikerho", name))
    assert set(re.findall(r"--[a-z-]+", usage)) == its_flags - djangos


def test_links_lead_somewhere():
    links = [(page, link) for page in (README, *DOCS) for link in found(r"\]\(([^)]+)", page)]
    assert links
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []


def test_the_readme_leads_to_every_page():
    assert set(found(r"\]\(docs/([\w-]+\.md)\)", README)) == {page.name for page in DOCS}


def test_the_source_files_that_are_named_exist():
    source = r"`((?:benchmarks|clubs|games|korttikerho|scoring|tests)/[\w/-]+\.py)`"
    named = [(page.name, path) for page in DOCS for path in found(source, page)]
    assert named
    assert [(page, path) for page, path in named if not (ROOT / path).exists()] == []
