"""A whole deal logged with no signal, or a poor one, ends as the same game as with a good one."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from games import store
from games.models import Game, LateArrival, TableCard
from tests.browser.looking import HALL, saved
from tests.browser.noting import as_tapped, is_caught_up, is_noting, note, note_entry, tap_entry
from tests.doing import figures, played_log, stored_game
from tests.games.evenings.hosting import Host

LOGS = {
    "ristiseiska": played_log("ristiseiska", seed=3),
    "skip-bo": played_log("skip-bo", seed=7, stock=2),
    "pairs": played_log("skip-bo", seed=36, stock=2, in_pairs=True),
}
SENT = """() => performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0)"""


class Scorer:
    """Goes through a log's entries, on any page."""

    def __init__(self, log):
        self.log, self.entries, self.step = log, as_tapped(log), 0

    @property
    def is_done(self):
        return self.step == len(self.entries)

    def tap(self, page):
        tap_entry(page, self.log.setup, self.entries[: self.step], self.entries[self.step])
        self.step += 1

    def note(self, page, count=None):
        is_noting(page)
        for entry in self.entries[self.step :][:count]:
            note_entry(page, entry)
            self.step += 1


def as_stored(game):
    game = Game.objects.get(pk=game.pk)
    result = game.results.values("evidence", "verdict", "ending", "token_seat", "is_current", "version").get()
    return game.entries(), game.fingerprint, result, [figures(game, name) for name in ("score", "place", "cards_left")]


def taken_back(game):
    logged = Counter(game.events.exclude(action="").values_list("action", flat=True))
    return logged - Counter(str(action) for _, action in game.entries())


@pytest.fixture
def games(club, members):
    """A game to be logged, and what it must become."""

    def make(log):
        whole = stored_game(club, members, replace(log, entries=tuple(as_tapped(log))))
        return stored_game(club, members, replace(log, entries=())), as_stored(whole)

    return make


def screen_of(game):
    return f"{game.get_absolute_url()}play/"


def test_the_logs_have_every_kind_of_note():
    spelled = {key: " ".join(str(action) for _, action in as_tapped(log)) for key, log in LOGS.items()}
    assert all(word in spelled["ristiseiska"] for word in ("pass", "close", "done", "left"))
    assert all(word in spelled["pairs"] for word in ("partner stock", "partner d", "SB", "> d"))


@pytest.mark.long
@pytest.mark.parametrize("log", LOGS.values(), ids=LOGS)
def test_a_whole_deal_outlives_a_reload_and_a_restarted_browser(own_phone, live_server, signal, games, log):
    (game, expected), scorer = games(log), Scorer(log)
    page = own_phone.install(address := live_server.url + screen_of(game))
    signal.is_on = False
    scorer.tap(page)
    scorer.note(page, 10)
    expect(page.get_by_text("vaikka suljet")).to_be_visible()
    page.reload()
    scorer.note(page, 10)
    page = own_phone.restart(address)
    scorer.note(page)
    assert game.entries() == []
    signal.is_on = True
    expect(page.get_by_role("heading", name="Peli päättyi")).to_be_visible()
    assert as_stored(game) == expected


@pytest.mark.long
@pytest.mark.parametrize("key", ["ristiseiska", "skip-bo"])
def test_two_phones_take_turns_while_requests_and_replies_are_lost_at_random(visit, signal, games, key):
    (game, expected), scorer = games(LOGS[key]), Scorer(LOGS[key])
    random, at_the_server = Random(16), Random(17)  # how often the server draws depends on timing
    phones = [visit(screen_of(game)), visit(screen_of(game))]
    while not scorer.is_done:
        phones.reverse()
        saved(page := phones[0], Game.objects.get(pk=game.pk).revision)
        signal.loses_reply = lambda: True
        scorer.tap(page)
        for _ in range(random.randrange(4, 20)):
            signal.is_on = random.random() < 0.6
            scorer.note(page, 1)
        signal.is_on, signal.loses_reply = True, lambda: at_the_server.random() < 0.5
        is_caught_up(page)
    for page in phones:
        expect(page.get_by_role("heading", name="Peli päättyi")).to_be_visible()
    assert as_stored(game) == expected
    # A king or an ace may reach the server before the tap that adds "close" to its note.
    assert taken_back(game) <= Counter(str(action)[:2] for _, action in scorer.entries if "close" in str(action))
    assert signal.replies_lost > 2


def test_a_card_that_the_server_has_is_closed_with_no_other_move_touched(visit, signal, club, members):
    log = LOGS["ristiseiska"]
    entries = as_tapped(log)
    closing = next(step for step, (_, action) in enumerate(entries) if "close" in str(action))
    game = stored_game(club, members, replace(log, entries=tuple(entries[: closing - 1])))
    page, card = visit(screen_of(game)), str(entries[closing].action)[:2]
    signal.loses_reply = lambda: True
    tap_entry(page, log.setup, entries[: closing - 1], entries[closing - 1])
    is_noting(page)
    note(page, card)
    while len(game.entries()) <= closing:
        page.wait_for_event("requestfailed")
    note(page, "close")
    signal.loses_reply = lambda: False
    is_caught_up(page)
    assert (game.entries(), taken_back(game)) == (entries[: closing + 1], Counter([card]))


@pytest.fixture
def at_an_evening(organiser, members, live_server, new_device):
    """A table's phone on the room's plain HTTP, at a game that it has begun."""
    host = Host(organiser)
    host.arrive(*members)
    host.draw()
    game = store.add_game(host.sittings()[0], host.evening, LOGS["skip-bo"].setup)
    page, hall = new_device(), live_server.url.replace("localhost", HALL)
    page.goto(f"{hall}/t/{TableCard.up_to(host.evening.club, 1)[0].secret}/")
    page.goto(hall + screen_of(game))
    assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    return host, game, page


@pytest.mark.long
def test_on_plain_http_the_tab_carries_on_and_its_notes_go_when_a_page_next_opens(at_an_evening, signal, games):
    (_, game, page), scorer = at_an_evening, Scorer(LOGS["skip-bo"])
    signal.is_on, address = False, page.url
    scorer.tap(page)
    scorer.note(page)
    expect(page.get_by_text("Pidä tämä sivu auki")).to_be_visible()
    page.goto("about:blank")
    assert game.entries() == []
    signal.is_on = True
    page.goto(address)
    expect(page.get_by_role("heading", name="Peli päättyi")).to_be_visible()
    assert as_stored(game) == games(scorer.log)[1]


def test_notes_that_come_after_the_evening_has_closed_wait_for_the_leader(at_an_evening, signal, visit):
    (host, game, page), scorer = at_an_evening, Scorer(LOGS["skip-bo"])
    signal.is_on = False
    scorer.tap(page)
    scorer.note(page, 3)
    host.post("close/")
    signal.is_on = True
    expect(page.get_by_text("Siirrot on lähetetty vetäjälle")).to_be_visible()
    assert (LateArrival.objects.get().game.entries(), game.entries()) == (scorer.entries[:4], [])
    expect(visit(host.address).get_by_text(str(LateArrival.Reason.CLOSED.label))).to_be_visible()


@pytest.mark.parametrize("log", LOGS.values(), ids=LOGS)
def test_the_table_screen_with_its_notepad_is_under_150_kb_on_a_first_visit(visit, games, log):
    page = visit(screen_of(games(log)[0]))
    page.wait_for_load_state("networkidle")
    assert 50_000 < page.evaluate(SENT) < 150_000
