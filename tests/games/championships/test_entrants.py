import re
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from clubs.files.dates import written
from clubs.members import consents
from clubs.models import Consent, Member
from games.championships.entrants.reading import lines_of, read_list
from games.models import Entrant
from tests.doing import agree, text_of
from tests.games.championships.holding import Secretary
from tests.tabs import Tab

TWO = [("Aino", "Mallinen", "Kuopio"), ("Eino", "Testinen", "Iisalmi")]


@pytest.mark.parametrize(
    "text",
    [
        "Aino Mallinen, Kuopio\nEino Testinen, Iisalmi",
        "1. Aino Mallinen (Kuopio)\n\n2. Eino Testinen – Iisalmi\n",
        "Mallinen Aino;Kuopio\nTestinen Eino;Iisalmi",
        "Mallinen, Aino, Kuopio\nTestinen, Eino, Iisalmi",
        "1\tAino\tMallinen\tKuopio\taino@example.org\n2\tEino\tTestinen\tIisalmi\teino@example.org",
        "Ilmoittautuneet\nSukunimi;Etunimi;Paikkakunta;Kerho\nMallinen;Aino;Muu;Kuopio\nTestinen;Eino;Muu;Iisalmi",
        "Nimi\nAino Mallinen, Kuopio\nEino Testinen, Iisalmi",
        "Kuopio:\nAino Mallinen\n\nIisalmi:\nEino Testinen",
    ],
)
def test_a_list_is_read_however_it_is_written(text):
    lines, problems = lines_of(read_list(text))
    assert ([line[1:] for line in lines], problems) == (TWO, [])


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Mallinen, Aino\nTestinen, Eino", [("Aino", "Mallinen", ""), ("Eino", "Testinen", "")]),
        ("Aino, Kuopio\nEino, Iisalmi", [("Aino", "", "Kuopio"), ("Eino", "", "Iisalmi")]),
        ("Aino Mallinen\nEino Testinen, Iisalmi", [("Aino", "Mallinen", ""), TWO[1]]),
        ("Aino Mallinen, Kuopio", TWO[:1]),
    ],
)
def test_a_comma_is_followed_by_a_club_or_by_a_first_name(text, read):
    assert [line[1:] for line in lines_of(read_list(text))[0]] == read


@pytest.fixture
def secretary(organiser, club):
    return Secretary(organiser, club)


def entered():
    return sorted(map(str, Entrant.objects.all()))


def test_a_file_is_read_and_what_is_left_out_is_told(secretary):
    rows = "Nimi;Seura;Maksu\nÅke Näyte;Närpiö;x\n;Kuopio;x\nÅke Näyte;NÄRPIÖ;\n".encode("cp1252")
    page = text_of(secretary.post("championship/entrants/add/", file=SimpleUploadedFile("lista.csv", rows)))
    told = ("1 new entrant", "Närpiö 1", "Row 3 has no name", "is on the list twice", "“Maksu” was not read")
    assert ([text for text in told if text not in page], Member.objects.count()) == ([], 0)


def test_a_list_sent_twice_enters_once_and_ticks_nobody_back(secretary):
    tab = secretary.preview("Aino Mallinen, Kuopio\nEino Testinen")
    for _ in range(2):
        tab.send("packed", stay=True, save="", agreed="all")
    secretary.leave(Member.objects.first())
    secretary.enter("Aino Mallinen, Kuopio\nEino Testinen\nHelmi Kokeilu, kuopio")
    assert entered() == ["Aino Mallinen, Kuopio", "Eino Testinen", "Helmi Kokeilu, Kuopio"]
    assert secretary.evening.attendances.count() == 2


def test_consent_is_asked_and_never_assumed(secretary, members):
    agree(members[0], "name")
    agree(members[1], "name")
    consents.withdraw(members[1], "name")
    text = f"{members[0]}\n{members[1]}\nUusi Tulokas"
    assert ("Answer this too." in text_of(secretary.enter(text, agreed="")), entered()) == (True, [])
    secretary.enter(text)
    in_force = {consent.member.name: consent.how for consent in Consent.objects.in_force("name")}
    assert (in_force.keys(), in_force["Uusi Tulokas"]) == ({members[0].name, "Uusi Tulokas"}, "entry")


def test_visitors_are_found_again_next_year_and_not_asked_again(organiser, club):
    text = "Aino Mallinen, Kuopio\nAino Mallinen, Iisalmi"
    Secretary(organiser, club, text, date=written(club.today() - timedelta(days=365)))
    secretary = Secretary(organiser, club)
    tab = secretary.preview("Mallinen Aino, Iisalmi\nMallinen Aino, Kuopio")
    assert "agreed" not in tab.form_with("packed").values
    tab.send("packed", save="")
    assert (Member.objects.count(), len(set(entered())), len(entered())) == (2, 2, 4)


@pytest.mark.parametrize(("same", "people"), [([], 2), (["1"], 1)])
@pytest.mark.parametrize("line", ["Aino Mallinen, Iisalmi", "Aino Malinen, Kuopio"])
def test_a_namesake_from_elsewhere_or_a_look_alike_is_asked_about(secretary, line, same, people):
    secretary.enter("Aino Mallinen, Kuopio")
    tab = secretary.preview(line)
    assert ("Is this the same person?" in text_of(tab.response), tab.form_with("packed").values["same"]) == (True, [])
    tab.send("packed", save="", agreed="all", same=same)
    assert Member.objects.count() == len(entered()) == people


def test_a_preview_that_the_register_has_outdated_is_shown_again(secretary, club):
    tab = secretary.preview("Aino Mallinen, Kuopio")
    Member.add(club, "Aino Mallinen")
    assert "look at it once more" in text_of(tab.send("packed", save="", agreed="all"))
    tab.send("packed", save="", agreed="all")
    assert (Member.objects.count(), entered()) == (1, ["Aino Mallinen, Kuopio"])


def test_a_club_is_mended_and_a_wrong_entry_leaves_no_trace(secretary, members):
    secretary.enter(f"Aino Mallinen, Kuopio\nEino Testinen, Kuopoi\nVäärä Nimi, Kuopio\n{members[0]}, Oma")
    eino, wrong = (Member.objects.get(family_name=name) for name in ("Testinen", "Nimi"))
    field = f"team-{eino.public_id}"
    Tab(secretary.client, f"{secretary.address}championship/entrants/").send(field, **{field: "kuopio"})
    secretary.leave(wrong)
    secretary.leave(members[0])
    secretary.decide("entrants/remove")
    assert (entered(), Member.objects.count()) == (["Aino Mallinen, Kuopio", "Eino Testinen, Kuopio"], 6)


def test_too_long_a_list_is_refused(secretary):
    text = "\n".join(f"Pelaaja {number}x, Kerho" for number in range(400))
    assert "more than" in text_of(secretary.preview(text).response)


@pytest.mark.parametrize("row", ["Liisa Mäki\tNokia", "7.\tLiisa Mäki \t Nokia", "Liisa\tMäki\tNokia"])
def test_the_preview_shows_everyone_as_they_are_saved(secretary, row):
    typed = [f"{number}. Pelaaja{letter} Malli, Kuopio" for number, letter in enumerate("ABCDEF", 1)]
    tab = secretary.preview("\n".join([*typed, row]))
    page = text_of(tab.response).partition("Mend how it is read")[0]
    tab.send("packed", save="", agreed="all")
    assert (len(entered()), entered()[0], "1. PelaajaA" in page) == (7, "Liisa Mäki, Nokia", False)
    assert [entrant for entrant in entered() if entrant.replace(",", "") not in page] == []


def test_the_entrants_lead_to_where_a_name_is_mended(secretary):
    secretary.enter("Aino Malinen, Kuopio")
    page = secretary.client.get(f"{secretary.address}championship/entrants/").text
    [address] = re.findall(r'href="([^"]+)">Aino Malinen<', page)
    Tab(secretary.client, address).send("family_name", family_name="Mallinen")
    assert entered() == ["Aino Mallinen, Kuopio"]
