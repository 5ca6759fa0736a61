"""A club's year in small, in Finnish: fees, three evenings, the report and the public file, each counted by hand."""

import io
from datetime import UTC, datetime

import pytest
from django.utils import timezone
from openpyxl import load_workbook
from playwright.sync_api import expect

from clubs.models import Member
from games.fees.bank import references_of
from games.models import Payment
from tests.browser.looking import LAPTOP, follow, press, rows
from tests.doing import played
from tests.games.evenings.hosting import Host
from tests.games.fees.paying import tick, turn_on, untick

NAMES = ("Aino", "Eino", "Helmi", "Toivo", "Sirkka")


@pytest.fixture
def go_to(monkeypatch):
    def day(year, month, day):
        monkeypatch.setattr(timezone, "now", lambda: datetime(year, month, day, 12, tzinfo=UTC))

    return day


def box(page, name):
    return page.get_by_role("checkbox", name=name)


def turn_everything_on(leader):
    follow(leader, "Asetukset")
    follow(leader, "Maksut ja toimintakertomus")
    box(leader, "jäsenmaksun").check()
    leader.get_by_label("Kerhon tilinumero").fill("fi2112345600000785")
    leader.get_by_label("Tilin omistaja").fill("Koekerho ry")
    box(leader, "kahviraha").check()
    leader.get_by_label("Tavallinen maksu").fill("2,20")
    box(leader, "toimintakertomus").check()
    press(leader, "Tallenna")
    leader.get_by_label("Jäsenmaksu (€)").fill("12,50")
    press(leader, "Tallenna")


def collect_the_membership_fee(leader, members):
    for name in ("Aino", "Eino", "Helmi"):
        box(leader, name).check()
    press(leader, "Merkitse maksetuksi")
    press(leader, "Peru : Helmi")
    box(leader, "Toivo").check()
    press(leader, "Vapauta maksusta")
    expect(leader.locator("#collected")).to_have_text("Jäsenmaksun on maksanut 2 henkeä, yhteensä 25 €.")
    expect(leader.locator("legend")).to_have_text("Vielä maksamatta (2)")
    follow(leader, "Tulosta muistutukset")
    expect(leader.locator(".reminder strong")).to_have_text(["Helmi Malli", "Sirkka Malli"])
    expect(leader.locator(".reminder dd")).to_contain_text(
        ["Koekerho ry", "FI21 1234 5600 0007 85", references_of(members[2])[0], "12,50 €"]
    )


def hold_an_evening(leader, paying, unpaid=(), guest="", *, winner):
    """One table and one game. Returns what the tin should hold."""
    follow(leader, "Etusivu")
    press(leader, "Aloita pelikerta")
    if guest:
        leader.get_by_label("Vieraan nimi").fill(guest)
        press(leader, "Lisää vieraana")
    for name in paying:
        box(leader, f"{name} Malli on maksanut").check()  # which ticks them as here too
    for name in unpaid:
        leader.get_by_role("checkbox", name=f"{name} Malli", exact=True).check()
    expect(leader.locator("#tin-sum")).to_contain_text(f"({len(paying)} ×")
    leader.locator(".draw-buttons button", has_text="Skip-Bo").click()
    seated = leader.locator(".table-tile .seat")
    expect(seated).to_have_count(len(paying) + len(unpaid) + bool(guest))
    cards_left = ["0" if name.startswith(winner) else "5" for name in seated.all_inner_texts()]
    follow(leader, "Kirjaa tulokset lapuista")
    expect(leader.locator(".slip .number").first).to_be_focused()
    leader.keyboard.type("\n".join(cards_left) + "\n\n")
    press(leader, "Päätä pelikerta")
    return " ".join(leader.locator("#tin-sum strong").inner_text().split())


def read_the_report(leader):
    follow(leader, "Kalenteri")
    expect(leader.get_by_role("link", name="4.3.2025")).to_contain_text(["Mukana oli 4 osallistujaa. Voittaja: Eino"])
    follow(leader, "Toimintakertomus")
    leader.get_by_text("voi puuttua joku").click()
    leader.get_by_role("listitem").filter(has_text="Sirkka").get_by_role("button", name="Liittyi 2025").click()
    expect(leader.get_by_text("Tallennettu: Sirkka")).to_be_visible()
    assert rows(leader)[:10] == [
        "Pelikertoja 3 1",
        "Käyntikertoja 11 2",  # 4 + 4 + 3
        "Kävijöitä keskimäärin 3,7 2,0",
        "Eri henkilöitä 6 2",  # five members and Ville
        "Heistä vieraita 1 0",
        "Pelattuja pelejä 3 1",
        "Kilpailuja 1 1",
        "Uusia jäseniä 1 0",
        "Lopettaneita ja kuolleita 0 0",
        "Jäseniä vuoden lopussa 5 4",
    ]
    expect(leader.locator("#summary")).to_have_value(
        "Koekerho kokoontui vuonna 2025 yhteensä 3 kertaa. Käyntikertoja kertyi 11, ja paikalla oli keskimäärin "
        "3,7 henkeä. Mukana oli 6 eri henkilöä. Edellisenä vuonna pelikertoja oli 1 ja käyntikertoja 2. "
        "Kerhoon liittyi 1 uusi jäsen. Vuoden lopussa kerhossa oli 5 jäsentä. "
        "Kilpailujen voittajat: Aino Malli (Skip-Bo, Kevät 2025)."
    )


def give_the_treasurer_the_year(leader):
    follow(leader, "Jäsenet")
    follow(leader, "Maksut")
    follow(leader, "2025")
    with leader.expect_download() as download:
        press(leader, "rahastonhoitajalle")
    *_rows, total = load_workbook(io.BytesIO(download.value.path().read_bytes())).active.values
    assert total[-1] == 44.8  # 2 × 12,50 + (4 + 2 + 3) × 2,20


def save_the_public_page(leader, reader, folder):
    follow(leader, "Asetukset")
    follow(leader, "Kerhon kotisivu")
    leader.get_by_label("Milloin ja missä").fill("Tiistaisin kylätalolla.")  # going on saves it
    for consent, name in (("Yhteyshenkilö", "Sirkka"), ("Nimet tuloksissa", "Aino")):
        press(leader, consent)
        leader.get_by_label("Suullisesti").check()
        box(leader, name).check()
        press(leader, "Tallenna")
    follow(leader, "Asetukset")
    follow(leader, "Kerhon kotisivu")
    leader.get_by_label("Milloin ja missä").fill("Tiistaisin kylätalolla. Tervetuloa!")
    with leader.expect_download() as download:
        leader.get_by_role("button", name="Tallenna sivu tiedostoksi").click()
    expect(leader.get_by_text("Muutokset on tallennettu")).to_be_visible()
    download.value.save_as(file := folder / download.value.suggested_filename)
    asked = []
    reader.on("request", lambda request: asked.append(request.url))
    reader.goto(file.as_uri())
    assert asked == [file.as_uri()]
    expect(reader.locator("header")).to_have_css("background-color", "rgb(18, 70, 58)")
    expect(reader.locator("main")).to_contain_text(
        "Tiistaisin kylätalolla. Tervetuloa! Soita ja kysy lisää Sirkka Malli"
    )
    expect(reader.locator("caption")).to_contain_text("Mestari: Aino Malli")
    first, *others = rows(reader)
    assert first == "1. Aino Malli 2 175 1,7 3"  # points 25 + 3 × 25 and 25 + 2 × 25; cards left 0, 5 and 0
    assert [row.split()[1] for row in others] == ["Pelaaja"] * 5


def test_a_year_in_small(visit, new_device, club, go_to, tmp_path):
    members = [Member.add(club, f"{name} Malli") for name in NAMES]
    played(club, members[:2], [0, 5], "2024-11-05")
    go_to(2025, 2, 4)
    leader = visit("/c/kerho/", LAPTOP)
    turn_everything_on(leader)
    collect_the_membership_fee(leader, members)
    assert hold_an_evening(leader, ["Aino", "Eino", "Helmi", "Toivo"], winner="Aino") == "8,80 €"
    go_to(2025, 3, 4)
    assert hold_an_evening(leader, ["Aino", "Eino"], ["Helmi"], "Ville Vieras", winner="Eino") == "4,40 €"
    go_to(2025, 4, 1)
    assert hold_an_evening(leader, ["Aino", "Toivo", "Sirkka"], winner="Aino") == "6,60 €"
    go_to(2026, 1, 15)
    follow(leader, "Sarjataulukko")
    follow(leader, "Päätä kausi")
    leader.locator("main .button.primary").first.click()
    read_the_report(leader)
    give_the_treasurer_the_year(leader)
    save_the_public_page(leader, new_device(LAPTOP), tmp_path)


def test_a_fee_that_did_not_reach_the_server_is_unticked_and_one_on_its_way_is_saved_by_the_draw(
    visit, club, members, organiser
):
    turn_on(club)
    leader = visit(Host(organiser).address)
    leader.route("**/paid/**", lambda route: route.abort())
    box(leader, "Aino Esimerkki on maksanut").click()
    expect(leader.locator("#present-count")).to_have_text("1")
    expect(box(leader, "Aino Esimerkki on maksanut")).not_to_be_checked()
    waiting = []
    leader.route("**/paid/**", lambda route: waiting.append(route))
    for name in ("Eino Kokeilu", "Helmi Mallinen"):
        box(leader, f"{name} on maksanut").check()
    leader.locator(".draw-buttons button", has_text="Skip-Bo").click()
    expect(leader.locator(".table-tile .seat")).to_have_count(3)
    assert sorted(Payment.objects.values_list("member__given_name", "cents")) == [("Eino", 250), ("Helmi", 250)]
    for route in waiting:
        route.abort()


def test_two_at_the_door_see_each_others_ticks_at_their_next_tap(visit, club, members, organiser):
    turn_on(club)
    host = Host(organiser)
    tick(host, members[3])
    leader = visit(host.address)
    host.post(f"present/{members[0].public_id}/", present=members[0].public_id)
    tick(host, members[0])
    untick(host, members[3])
    box(leader, "Eino Kokeilu on maksanut").check()
    expect(leader.locator("[name=present]:checked")).to_have_count(2)
    expect(box(leader, "Aino Esimerkki on maksanut")).to_be_checked()
    expect(box(leader, "Toivo Testilä on maksanut")).not_to_be_checked()
    box(leader, "Aino Esimerkki on maksanut").uncheck()
    expect(leader.locator("#tin-sum")).to_contain_text("(1 ×")
