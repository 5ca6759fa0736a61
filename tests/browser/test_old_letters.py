"""What a released version left in a phone's outbox arrives."""

import json

import pytest
from playwright.sync_api import expect

from clubs.models import Club
from games.models import Game, Sitting
from tests.browser.cottage import until
from tests.conftest import signed_in
from tests.doing import figures
from tests.released.freeze import HERE


@pytest.fixture(params=sorted(HERE.glob("*/letters.json")), ids=lambda file: file.parent.name)
def letters(request):
    return request.param


@pytest.fixture
def organiser(letters, live_server, command):
    command("restore", "--club", letters.with_name("club.zip"))
    return signed_in("later", Club.objects.get(), "organiser")


def test_each_kind_of_letter_is_delivered_and_a_draft_laid_out(letters, visit, live_server):
    kept, page = json.loads(letters.read_text("utf-8")), visit("/c/kerho/")
    for letter in kept.values():
        page.evaluate("(letter) => localStorage.setItem(`letter ${letter.id}`, JSON.stringify(letter))", letter)
    page.goto(live_server.url + kept["slips"]["page"])
    expect(page.locator("[name=t0-number-1]")).to_have_value("17")
    until(page, 'Object.keys(localStorage).filter((key) => key.startsWith("letter")).length === 1')

    def record_of(model, kind):
        return model.objects.get(public_id=kept[kind]["page"].split("/")[4])

    assert [len(record_of(Game, kind).entries()) for kind in ("tap", "notes")] == [1, 2]
    assert figures(record_of(Sitting, "deal").games.get(), "cards_left") == [0, 1, 2, 3]
    assert (record_of(Sitting, "sheet").target, len(record_of(Sitting, "sheet").members)) == (200, 3)
