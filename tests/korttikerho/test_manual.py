import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from korttikerho.manual.pages import GUIDE, HANDOVER
from tests.doing import by_link, set_rules, text_of
from tests.games.evenings.hosting import Host

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("language", ["fi", "en"])
@pytest.mark.parametrize("files", [GUIDE, HANDOVER], ids=["guide", "handover"])
def test_whatever_is_in_bold_is_on_some_page_in_those_words(files, language):
    with (ROOT / "korttikerho/locale/fi/LC_MESSAGES/django.po").open("rb") as file:
        texts = [message.string if language == "fi" else message.id for message in read_po(file)]
    labels = {re.split("[:,]? %", text)[0] for text in texts if isinstance(text, str)} | {"Korttikerho"}
    page = " ".join((ROOT / "docs" / files[language]).read_text("utf-8").split())
    named = re.findall(r"\*\*(.+?)\*\*", page)
    assert len(named) > 10
    assert [name for name in named if name not in labels] == []
    assert "](" not in page  # a link to another page of the docs would lead nowhere in the app


def test_the_guide_is_in_the_readers_language_and_its_contents_lead_to_its_headings(scorer):
    assert "Mending a mistake" in text_of(scorer.get("/c/kerho/help/"))
    scorer.cookies["korttikerho_language"] = "fi"
    page = scorer.get("/c/kerho/help/").text
    assert re.findall('<h2 id="(.+?)">', page) == re.findall('<li><a href="#(.+?)">', page) != []
    assert "Virheen korjaaminen" in page


def test_the_handover_has_the_clubs_own_facts_and_says_what_is_still_to_do(club, organiser, scorer, settings):
    set_rules(club, "skip-bo", is_played=False)
    page = text_of(organiser.get("/c/kerho/help/deputy/"))
    assert "Games played: Ristiseiska Organisers’ usernames: leader The computer" in page
    assert ("needs a login" in page, "not copied" in page) == (True, True)
    club.add_organiser(scorer.user)
    settings.PUBLIC_URL = "https://kerho.example.org"
    page = text_of(organiser.get("/c/kerho/help/deputy/"))
    assert "https://kerho.example.org/c/kerho/" in page
    assert ("needs a login" in page, "not copied" in page) == (False, False)


def test_a_tables_phone_opens_the_rules_of_its_own_game(members, organiser):
    host = Host(organiser)
    host.arrive(*members)
    host.draw(game="ristiseiska")
    assert "Ristiseiska: the rules" in text_of(host.phone(1).get("/c/kerho/rules/"))


def test_the_rules_are_the_clubs_own_and_say_which_it_has_changed(club, members, organiser):
    set_rules(club, "ristiseiska", rules={"pantti-value": 10, "opening": "strict"})
    for client in (organiser, by_link(members[0]), Host(organiser).phone(1)):
        page = text_of(client.get("/c/kerho/rules/ristiseiska/"))
        assert ("pays 10 more. House rule" in page, page.count("House rule")) == (True, 1)
    assert "a stock of 30 cards, or 20" in text_of(organiser.get("/c/kerho/rules/"))
    set_rules(club, "skip-bo", rules={"stock": 30})
    page = text_of(organiser.get("/c/kerho/rules/skip-bo/"))
    assert ("a stock of 30. House rule" in page, "At most 4 can play" in page) == (True, True)
    assert organiser.get("/c/kerho/rules/shakki/").status_code == 404
