"""A score sheet with no signal, or a poor one, ends in the same games as with a good one."""

import json
from random import Random
from threading import Event

import pytest
from django.http import HttpResponse
from playwright.sync_api import expect

from games.models import Game, LateArrival, Sitting, TableCard
from korttikerho import web_app
from tests.browser.cottage import all_sent, totals, type_deal, type_numbers, until
from tests.browser.looking import HALL, SCROLLS, follow, press
from tests.browser.test_score_sheet import TO_200, table
from tests.doing import figures
from tests.games.evenings.hosting import Host

SCORES = [[0, 56, 12, 40], [22, 0, 9, 60], [5, 44, 0, 17], [43, 27, 30, 0], [0, 56, 12, 40], [22, 0, 9, 60]]
KEPT = """async () => JSON.stringify(localStorage) +
  await (await caches.match("/c/kerho/offline/", { ignoreVary: true }))?.text()"""


@pytest.fixture
def match(club, members):
    return table(club, members, target=200)


def scores():
    return [figures(game, "score") for game in Game.objects.order_by("deal_number")]


def as_stored(sitting):
    games = sitting.games.order_by("deal_number")
    about = ("evidence", "ending", "token_seat", "version", "author")
    return (
        sitting.members,
        sitting.target,
        [
            (
                game.evening,
                game.dealer,
                game.rules,
                game.results.values(*about).get(),
                *(figures(game, name) for name in ("score", "place")),
            )
            for game in games
        ],
    )


def test_a_whole_match_begun_offline_outlives_a_reload_and_a_restart(own_phone, live_server, signal, members, match):
    page = own_phone.install(live_server.url + match)
    for deal in TO_200:
        type_deal(page, *deal)
        all_sent(page)
    online = Sitting.objects.get()

    signal.is_on = False
    page = own_phone.restart(live_server.url)
    page.get_by_label("Ristiseiska: ottelu 200").check()
    press(page, "Jatka")
    expect(page.get_by_text("Valitse peli ja")).to_be_visible()
    for member in members:
        page.get_by_label(member.name).check()
    press(page, "Jatka")
    for deal in TO_200[:2]:
        type_deal(page, *deal)
    expect(totals(page)).to_have_text(["22?", "56?", "21?", "100?"])
    expect(page.get_by_text("vaikka suljet")).to_have_count(2)
    page.reload()
    for deal in TO_200[2:4]:
        type_deal(page, *deal)
    type_numbers(page, TO_200[4][0])
    page = own_phone.restart(live_server.url)
    follow(page, "Ristiseiska: ottelu 200")
    type_deal(page, [], TO_200[4][1])
    assert not page.evaluate(SCROLLS)
    type_deal(page, *TO_200[5])
    expect(totals(page)).to_have_text(["92?", "183?", "72?", "217?"])
    expect(page.get_by_text("Pisteraja näyttää täyttyneen")).to_be_visible()
    assert Sitting.objects.count() == 1

    signal.is_on = True
    expect(page.get_by_role("heading", name="Ottelu päättyi")).to_be_visible()
    assert as_stored(Sitting.objects.exclude(pk=online.pk).get()) == as_stored(online)
    assert len(as_stored(online)[2]) == 6


def test_a_sheet_opens_offline_as_it_last_was_and_a_new_version_sends_its_queue(
    own_phone, live_server, signal, match, monkeypatch
):
    page = own_phone.install(live_server.url + match)
    type_deal(page, *TO_200[0])
    all_sent(page)
    signal.is_on = False
    page.reload()
    type_deal(page, *TO_200[1])
    expect(totals(page)).to_have_text(["22?", "56?", "21?", "100?"])
    page.goto("about:blank")
    files, _ = web_app._files()
    monkeypatch.setattr(web_app, "_files", lambda: (files, "next"))
    signal.is_on = True
    page = own_phone.restart(f"{live_server.url}/c/kerho/")
    page.evaluate("navigator.serviceWorker.ready.then((own) => own.update()).then(() => null)")
    until(page, 'caches.keys().then((names) => names.sort().join() === "files next,pages")')
    until(page, '!Object.keys(localStorage).some((key) => key.startsWith("letter"))')
    signal.is_on = False
    expect(totals(own_phone.open(live_server.url + match))).to_have_text(["22", "56", "21", "100"])
    assert scores() == SCORES[:2]


def test_a_signal_too_weak_to_fail_is_not_waited_for(own_phone, live_server, organiser, settings, match, monkeypatch):
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, "club.localhost"]  # as secure as HTTPS, but not our own computer
    origin, released = live_server.url.replace("localhost", "club.localhost"), Event()
    own_phone.sign_in(organiser, origin)
    page = own_phone.install(origin + match)
    monkeypatch.setattr("games.deals.sittings.page.render", lambda *_: released.wait(60) and HttpResponse("Too late"))
    page.reload()
    released.set()
    type_deal(page, *TO_200[0])
    expect(totals(page)).to_have_text(["0", "56", "12", "40"])


def test_replies_lost_at_random_add_no_deal_twice(visit, signal, match):
    page, chance = visit(match), Random(4)
    signal.loses_reply = lambda: chance.random() < 0.6
    for deal in TO_200:
        type_deal(page, *deal)
    expect(page.get_by_role("heading", name="Ottelu päättyi")).to_be_visible(timeout=60_000)
    assert (scores(), signal.replies_lost > 3) == (SCORES, True)


def test_a_deal_mended_after_its_reply_was_lost_is_corrected_and_not_added(visit, signal, match):
    page = visit(match)
    signal.loses_reply = lambda: True
    type_deal(page, [None, 13, 12, 40], 1)
    expect(page.get_by_text("Ei yhteyttä", exact=True)).to_be_visible()
    assert scores() == [[0, 38, 12, 40]]
    page.locator("tr.is-unsent").click()
    type_deal(page, TO_200[0][0])
    signal.loses_reply = lambda: False
    all_sent(page)
    assert scores() == SCORES[:1]


def test_a_refused_deal_comes_back_with_its_numbers_and_the_rest_wait_behind_it(visit, signal, match):
    page = visit(match)
    signal.is_on = False
    for deal in (TO_200[0], ([22, None, 900, 35], 3), TO_200[2]):
        type_deal(page, *deal)
    signal.is_on = True
    expect(page.locator("#refusal")).to_contain_text("Jako 2: ")
    page.reload()
    expect(page.locator("[name=seat-2]")).to_have_value("900")
    assert scores() == SCORES[:1]
    page.locator("[name=seat-2]").fill("9")
    press(page, "Tallenna")
    all_sent(page)
    assert scores() == SCORES[:3]


@pytest.mark.parametrize(("answer", "added"), [("Sama jako", []), ("Lisää eri jakona", [[22, 0, 19, 60]])])
def test_two_phones_on_one_sheet_count_each_deal_once(visit, match, answer, added):
    first, second = visit(match), visit(match)
    second.context.set_offline(True)
    for deal in TO_200[:2]:
        type_deal(first, *deal)
    all_sent(first)
    for deal in (TO_200[0], ([22, None, 19, 35], 3), TO_200[2]):
        type_deal(second, *deal)
    second.context.set_offline(False)
    expect(second.get_by_text("Jako 1 oli jo kirjattu")).to_be_visible()
    expect(second.locator("#refusal")).to_contain_text("eri tavalla")
    press(second, answer)
    all_sent(second)
    assert scores() == [*SCORES[:2], *added, SCORES[2]]
    expect(totals(first)).to_have_text(totals(second).all_inner_texts())


def test_a_deal_that_another_phone_saves_during_the_typing_counts_once(visit, match):
    first, second = visit(match), visit(match)
    type_numbers(second, TO_200[0][0])
    type_deal(first, *TO_200[0])
    expect(totals(second)).to_have_text(["0", "56", "12", "40"])
    expect(second.locator("[name=seat-3]")).to_be_focused()
    type_deal(second, [], 1)
    expect(second.get_by_text("Jako 1 oli jo kirjattu")).to_be_visible()
    assert scores() == SCORES[:1]


def test_on_plain_http_a_tables_deal_outlives_the_browser_and_waits_for_the_leader(
    own_phone, visit, live_server, signal, members, organiser, settings
):
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, HALL]
    host, hall = Host(organiser), live_server.url.replace("localhost", HALL)
    host.arrive(*members)
    host.draw()
    page = own_phone.open(f"{hall}/t/{TableCard.up_to(members[0].club, 1)[0].secret}/")
    follow(page, "Kirjaa tulos")
    assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    sheet, signal.is_on = page.url, False
    type_deal(page, [None, 1, 2, 3])
    expect(page.get_by_text("Pidä tämä sivu auki").first).to_be_visible()
    expect(totals(page)).to_have_text(["55?", "0?", "0?", "0?"])
    with pytest.raises(Exception, match="net::ERR"):
        page.reload()
    host.slips(1, [0, 1, 2, 4])
    host.post("close/")

    signal.is_on = True
    page = own_phone.restart(sheet)
    expect(page.get_by_text("odottaa vetäjän päätöstä")).to_be_visible()
    leader = visit(host.address)
    press(leader, "Laske puhelimen peli tämän tilalle")
    expect(leader.get_by_text("Puhelimen peli lasketaan")).to_be_visible()
    assert [figures(game, "cards_left") for game in Game.objects.not_voided()] == [[0, 1, 2, 3]]
    assert not LateArrival.objects.exists()


def test_signing_out_warns_of_what_is_unsent_and_leaves_no_name(own_phone, live_server, match, members):
    page = own_phone.install(live_server.url + match)
    type_deal(page, [None, 900, 1, 1], 1)
    expect(page.locator("#refusal")).to_be_visible()
    page.goto(f"{live_server.url}/c/kerho/games/")
    expect(page.get_by_role("link", name="Ei vielä tallessa")).to_contain_text("Eino 900")
    assert "Aino Esimerkki" in page.evaluate(KEPT)
    press(page, "Kirjaudu ulos")
    expect(page.get_by_role("alert")).to_contain_text("Eino 900")
    press(page, "Kirjaudu silti ulos")
    page.wait_for_url("**/sign-in/")
    assert page.evaluate(KEPT) == "{}undefined"


def test_the_browser_finds_the_app_installable(own_phone, live_server):
    page = own_phone.install(f"{live_server.url}/c/kerho/")
    manifest = own_phone.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], '"standalone"' in manifest["data"]) == ([], True)
    width = "(src) => new Promise((done) => Object.assign(new Image(), { src, onload() { done(this.width) } }))"
    icons = json.loads(manifest["data"])["icons"]
    assert [page.evaluate(width, icon["src"]) for icon in icons] == [192, 512]
