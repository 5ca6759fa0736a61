"""A district's championship of 80 players from 12 clubs, from pasting the entrants to printing the diplomas."""

from itertools import product

from playwright.sync_api import expect

from games.leagues.championship_results import ChampionshipResults
from games.models import Championship, Sitting
from tests.browser.looking import LAPTOP, follow, press
from tests.browser.test_evening import counting_taps

GIVEN_NAMES = "Aino Eino Helmi Toivo Sirkka Väinö Kyllikki Åke Hilkka Reino"
FAMILY_NAMES = "Esimerkki Kokeilu Mallinen Testilä Harjoitus Näyte Keksitty Luonnos"
TOWNS = "Alakylä Yläkylä Itäkylä Länsikylä Koekylä Mallila Näytelä Kuvittela Leikkilä Oletus Satula Tarula"
CLUB_SIZES = (9, 8, 8, 7, 7, 7, 6, 6, 6, 6, 5, 5)


def entry_list():
    towns = (town for town, size in zip(TOWNS.split(), CLUB_SIZES, strict=True) for _ in range(size))
    people = product(FAMILY_NAMES.split(), GIVEN_NAMES.split())
    return "\n".join(f"{given} {family}, {town}" for (family, given), town in zip(people, towns, strict=True))


def type_slips(page, *tables):
    follow(page, "Kirjaa tulokset lapuista")
    expect(page.locator(".slip .number").first).to_be_focused()
    page.keyboard.type("".join(f"{left}\n" for table in tables for left in table) + "\n")
    expect(page.locator(".notice.success")).to_contain_text("allennett")


def look_and_go_back(page, name, text):
    """The browser's Back is a tap too, though no page hears of it."""
    follow(page, name)
    expect(page.locator("main")).to_contain_text(text)
    page.evaluate("sessionStorage.taps++")
    page.go_back()


def test_the_whole_day_takes_the_organiser_under_thirty_taps(visit, club, members):
    page = visit("/c/kerho/evenings/", LAPTOP)
    taps = counting_taps(page)
    follow(page, "Järjestä mestaruuskilpailu")
    page.get_by_label("Kilpailun nimi").click()
    page.keyboard.type("Piirinmestaruus")
    press(page, "Jatka osallistujiin")
    expect(page.get_by_label("Liitä tai kirjoita osallistujat")).to_be_focused()
    page.keyboard.insert_text(entry_list())
    press(page, "Näytä esikatselu")
    expect(page.get_by_role("heading", level=1)).to_have_text("80 uutta osallistujaa")
    page.get_by_label("Kyllä, kaikki suostuivat").check()
    press(page, "Lisää kilpailuun")
    expect(page.get_by_role("button", name="Arvo pöydät")).to_be_in_viewport()
    press(page, "Arvo pöydät")
    for name in ("Kirjaa tulokset lapuista", "Tulosta, kuka istuu missä"):
        expect(page.get_by_role("link", name=name)).to_be_in_viewport()
    look_and_go_back(page, "Tulosta, kuka istuu missä", "Kierros 4")

    for number in range(1, 5):
        type_slips(page, *([0, 1 + table, 2 + number, 9] for table in range(20)))
        if number < 4:
            press(page, f"Aloita kierros {number + 1}")

    follow(page, "4 parasta finaaliin")
    if lots := page.get_by_role("button", name="Ratkaise arvalla").count():
        press(page, "Ratkaise arvalla")
    press(page, "Kutsu heidät pelaamaan")
    finalists = Sitting.objects.get(round=5).members
    type_slips(page, [9, 5, 2, 0])
    press(page, "Päätä kilpailu ja julista voittajat")
    expect(page.locator(".notice.champion")).to_contain_text(f"Mestari: {finalists[3]}")
    look_and_go_back(page, "Tulosta tulokset", "Finaali")
    follow(page, "Tulosta kunniakirjat")
    expect(page.locator("article")).to_contain_text([*(member.name for member in finalists[:0:-1]), "Voittajajoukkue"])
    assert taps() == 23 + lots

    results = ChampionshipResults(Championship.objects.get())
    assert ([row.member for row in results.rows[:4]], len(results.rows), len(results.teams)) == (
        finalists[::-1],
        80,
        12,
    )
    qualifying = Sitting.objects.filter(round__lt=5).prefetch_related("seats")
    assert [len({results.team_of(member.pk) for member in table.members}) for table in qualifying] == [4] * 80
