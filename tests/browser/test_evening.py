"""A whole evening: the leader at her laptop, and two tables' phones on plain HTTP."""

import re

from playwright.sync_api import expect

from clubs.models import Member
from games.models import Evening, Game, TableCard
from tests.browser.cottage import totals, type_deal
from tests.browser.looking import HALL, LAPTOP, NARROW, follow, press, rows
from tests.games.evenings.hosting import Host

NAMES = "Aino Eino Helmi Toivo Sirkka Väinö Kyllikki Åke Hilkka Reino Päivi Yrjö Maija Olavi Irja Tauno"
MORE_NAMES = "Anneli Lauri Marjatta Seppo Ulla Jorma Liisa Niilo"
COUNT_TAPS = "addEventListener('pointerdown', () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1), true)"


def counting_taps(page):
    page.add_init_script(COUNT_TAPS)
    page.reload()
    return lambda: int(page.evaluate("sessionStorage.taps ?? 0"))


def tick(page, members):
    for member in members:
        page.get_by_role("checkbox", name=member.name, exact=True).check()


def send_result(phone):
    follow(phone, "Kirjaa tulos")
    type_deal(phone, range(phone.locator(".numbers input").count()))
    expect(totals(phone).first).to_have_text("55")


def test_twenty_four_are_checked_in_and_seated_by_a_tap_each_and_two_more(visit, club):
    members = [Member.add(club, f"{name} Malli") for name in f"{NAMES} {MORE_NAMES}".split()]
    leader = visit("/c/kerho/", LAPTOP)
    taps = counting_taps(leader)
    press(leader, "Aloita pelikerta")
    tick(leader, members)
    press(leader, "Arvo Skip-Bo-pöydät")
    expect(leader.locator(".table-tile .seat")).to_have_count(24)
    assert taps() == 26

    follow(leader, "Kirjaa tulokset lapuista")
    expect(leader.locator(".slip .number").first).to_be_focused()
    leader.keyboard.type("0\n1\n2\n3\n" * 6 + "\n")
    expect(leader.get_by_text("Tallennettiin 6 tulosta")).to_be_visible()
    assert taps() == 27
    leader.get_by_role("button", name="Päätä pelikerta").click()  # there is only one
    expect(leader.get_by_role("link", name="Tulosta tulokset")).to_be_visible()
    assert taps() == 28


def test_each_games_draw_button_takes_two_lines_of_a_narrow_phone(visit, organiser, members):
    leader = visit(Host(organiser).address, NARROW)
    leader.evaluate("document.fonts.ready")
    heights = [button.bounding_box()["height"] for button in leader.locator(".draw-buttons .button").all()]
    assert len(heights) == 2
    assert max(heights) < 70  # three lines take 80


def test_an_evening_of_thirteen_with_a_guest_a_late_arrival_two_phones_and_two_rounds(
    visit, new_device, club, live_server
):
    *early, late = (Member.add(club, f"{name} Malli") for name in NAMES.split()[:12])
    leader = visit("/c/kerho/", LAPTOP)
    taps = counting_taps(leader)
    press(leader, "Aloita pelikerta")
    tick(leader, early)
    expect(leader.locator("#present-count")).to_have_text("11")
    leader.get_by_label("Vieraan nimi").click()
    leader.keyboard.type("Ville Vieras\n")
    expect(leader.locator("#present-count")).to_have_text("12")
    press(leader, "Arvo Skip-Bo-pöydät")
    assert taps() == 12 + 2

    screen = visit(f"{Evening.objects.get().get_absolute_url()}screen/", LAPTOP)
    hall = live_server.url.replace("localhost", HALL)
    scanned, typed, cards = new_device(), new_device(), TableCard.up_to(club, 3)
    scanned.goto(f"{hall}/t/{cards[1].secret}/")
    typed.goto(f"{hall}/t/")
    typed.get_by_label("Pöytäkortin koodi").fill(cards[2].spaced_code)
    press(typed, "Jatka")
    assert scanned.evaluate("isSecureContext") is False

    leader.get_by_text("Joku saapuu tai lähtee").click()
    tick(leader, [late])
    press(leader, "Sijoita pöytään 1")

    for number in (1, 2):
        for table, phone in ((2, scanned), (3, typed)):
            expect(phone.get_by_role("heading", level=1)).to_have_text(f"Pöytä {table}, kierros {number}")
        if number == 2:  # the table of five is now the last, and this time it logs its moves
            send_result(scanned)
            stop_after_one_move(typed)
        else:
            send_result(scanned)
            send_result(typed)
        expect(leader.get_by_text(re.compile(r"Tulos puuttuu pöydästä 1$"))).to_be_visible()
        expect(screen.locator(".table-status.done")).to_have_count(2)
        follow(leader, "Kirjaa tulokset lapuista")
        expect(leader.locator(".slip .number").first).to_be_focused()
        leader.keyboard.type("0\n1\n2\n3\n" + "4\n" * (number == 1) + "\n")
        press(leader, "Arvo Skip-Bo-pöydät" if number == 1 else "Päätä pelikerta")

    press(leader, "Kopioi teksti")
    expect(leader.get_by_text("Kopioitu.")).to_be_visible()
    assert "Mukana oli 13 osallistujaa." in leader.locator("#summary").input_value()
    assert (len(rows(leader)), {row[-1] for row in rows(leader)}, Game.objects.count()) == (13, {"2"}, 6)
    assert taps() == 22
    expect(scanned.get_by_role("heading", level=1)).to_have_text("Tämä pöytäkortti ei enää toimi")


def stop_after_one_move(phone):
    follow(phone, "Kirjaa tulos")
    press(phone, "Siirrot")
    for name in ("seat-0", "stock", "b1"):
        phone.locator(f'[data-key="{name}"]').click()
    phone.wait_for_selector('[data-state="saved"] [data-revision="1"]')
    follow(phone, "Ohje ja lopetus")
    press(phone, "Aika loppui")
    follow(phone, "Takaisin omaan pöytään")


def test_tables_that_formed_themselves_are_typed_in_without_the_mouse(visit, club, members):
    page = visit("/c/kerho/record/round/?game=ristiseiska", LAPTOP)
    expect(page.locator(".slip .name").first).to_be_focused()
    page.keyboard.type("ai\n0\nei\n5p\n\nhe\n7\nto\n\n\n")
    expect(page.locator(".slip .name").first).to_have_value("Aino Esimerkki")
    page.keyboard.type("\n\n")
    expect(page.get_by_text("Tallennettiin 2 tulosta")).to_be_visible()
    assert rows(page) == [
        "1. Aino Esimerkki 0,0 1 1",
        "1. Toivo Testilä 0,0 1 1",
        "3. Helmi Mallinen 7,0 0 1",
        "4. Eino Kokeilu 30,0 0 1",
    ]


def test_names_can_be_tapped_and_a_reload_loses_nothing(visit, club, members):
    page = visit("/c/kerho/record/round/")
    page.get_by_label("Pelipäivä").fill("1.9.2025")
    follow(page, "Ristiseiska")
    press(page, "Valitse nimet luettelosta")
    for name in ("Helmi", "Aino", "Eino", "Aino", "Toivo"):  # the second tap on a name takes it off
        press(page, name)
    for field, points in zip(page.locator(".slip .number").all(), "059", strict=False):
        field.fill(points)
    page.reload()
    press(page, "Tallenna tulokset")
    expect(page.get_by_role("heading", level=1)).to_have_text("Pelikerta 1.9.2025")
    assert Game.objects.get().sitting.members == [members[2], members[3], members[1]]


def test_two_players_swap_in_two_taps(visit, club, organiser):
    members = [Member.add(club, name) for name in NAMES.split()[:8]]
    address = organiser.post("/c/kerho/evenings/tonight/").url
    organiser.post(f"{address}rounds/1/draw/", {"game": "skip-bo", "present": [member.public_id for member in members]})
    page = visit(f"{address}rounds/1/")
    first, second = (sitting.names[0] for sitting in Evening.objects.get().sittings.order_by("table"))
    follow(page, first)
    press(page, second)
    expect(page.locator(".table-tile").first).to_contain_text(second)


def test_a_slow_press_is_not_lost_to_an_update(visit, members, organiser):
    host = Host(organiser)
    host.arrive(*members)
    host.draw()
    page = visit(host.address, LAPTOP)
    page.get_by_role("link", name="Kirjaa tulokset lapuista").hover()
    page.mouse.down()
    with page.expect_response(lambda reply: "seen=" in reply.url and reply.status == 200) as update:
        host.evening.save()
    update.value.finished()
    page.mouse.up()
    expect(page.get_by_role("heading", level=1)).to_have_text("Kierroksen 1 tulokset")
