from dataclasses import replace

from playwright.sync_api import expect

from clubs.files.dates import PartialDate
from clubs.members import register
from tests.doing import enrol

LIST = """Etunimi;Sukunimi;Puhelin;Postinumero;Syntymävuosi;Tila
Aino;Uusinimi;+46 70 174 06 05;00100;1948;Jäsen
Eino;Kokeilu;+46 70 174 06 06;00100;1946;Jäsen
Helmi;Mallinen;+46 70 174 06 07;;;Jäsen
Helmi;Mallinen;+46 70 174 06 07;;1950;Jäsen"""


def test_the_leader_answers_who_is_who_and_the_dead_stay_dead(club, visit):
    aino = enrol(club, "Aino Näyte", phones=("+46701740605",), postcode="00100", born=PartialDate(1948))
    eino = enrol(club, "Eino Kokeilu", phones=("+46701740606",), postcode="00100")
    register.save(aino, replace(register.person_of(aino), postcode="00200"))
    register.save(eino, replace(register.person_of(eino), status="deceased"))
    page = visit("/c/kerho/members/imports/")
    page.locator("textarea").evaluate("(box, text) => box.value = text", LIST)
    page.locator("main .button.primary").click()
    page.get_by_label("Kyllä: Aino Näyte").check()
    page.get_by_label("Kyllä, rivillä 4").check()
    page.get_by_role("button", name="Tallenna").click()
    expect(page.get_by_role("alert")).to_contain_text("Päätettävää on vielä")
    page.get_by_role("button", name="Tallenna").click()
    expect(page.get_by_text("Lisätty: 1.")).to_be_visible()
    assert [(person.name, person.postcode, person.born.year, person.status) for person in register.everyone(club)] == [
        ("Aino Uusinimi", "00200", 1948, "member"),
        ("Eino Kokeilu", "00100", 1946, "deceased"),
        ("Helmi Mallinen", "", 1950, "member"),
    ]
