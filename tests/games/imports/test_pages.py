import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from clubs.models import Member
from games.models import Adjustment, Evening, Game, ResultImport, Sitting
from tests.doing import change, played, record, set_league, standings, text_of

FILE = """Päivä;Kierros;Pöytä;Pelaaja;Kortteja jäljellä
2.9.2025;1;1;Esimerkki Aino;0
2.9.2025;1;1;Eino Kokelu;3
9.9.2025;1;1;Åke Näyte;0
9.9.2025;1;1;Eino Kokelu;1
"""
OPENING = "/c/kerho/league/ristiseiska/opening/?period=2025-08-01..2025-12-31"


def preview(client, text=FILE):
    return client.post(
        "/c/kerho/import/", {"game": "skip-bo", "file": SimpleUploadedFile("t.csv", text.encode("cp1252"))}
    )


def go_on(client, page, **fields):
    return client.post("/c/kerho/import/", {"game": "skip-bo", "packed": page.context["packed"], **fields}, follow=True)


def add(client, eino):
    page = preview(client)
    (doubtful,) = page.context["names"].doubtful()
    return lambda: go_on(client, page, save="", status="guest", **{doubtful.name: eino.public_id})


def test_the_preview_adds_nothing_and_asks_about_a_look_alike(club, members, organiser):
    page = preview(organiser)
    assert "2 new games , 2.9.2025–9.9.2025" in text_of(page)
    assert [
        [field.label for field in fields()]
        for fields in (page.context["names"].doubtful, page.context["names"].strangers)
    ] == [["Eino Kokelu"], ["Åke Näyte"]]
    assert "Choose who this is" in text_of(go_on(organiser, page, save="", status="guest"))
    assert "Row 3: Aino Esimerkki would be in this game twice" in text_of(add(organiser, members[0])())
    assert (Game.objects.count(), club.members.count()) == (0, 4)


def test_the_same_file_twice_adds_nothing_even_after_a_correction(club, members, organiser):
    send = add(organiser, members[1])
    assert "2 games are added" in text_of(send())
    assert [row[1:3] for row in standings(club, "skip-bo")] == [("Aino", "1"), ("Åke", "1"), ("Eino", "0")]
    change(organiser, Game.objects.first(), "result/", [2, 0], reason="Väärin")
    assert "2 games are here already" in text_of(send())
    assert (Game.objects.count(), club.members.filter(is_guest=True).get().name) == (2, "Åke Näyte")


def test_a_game_that_was_typed_in_is_not_added_again(club, members, organiser):
    played(club, [members[1], members[0]], [3, 0])
    add(organiser, members[1])()
    assert Game.objects.count() == 2


def test_a_game_typed_with_only_its_winner_is_not_added_again(club, members, organiser):
    record(organiser, "skip-bo", members[:3], way="winner", winner=0, date="2.9.2025")
    rows = [f"2.9.2025;{member.name};{left}" for member, left in zip(members, (0, 1, 2), strict=False)]
    assert "One game is here already" in text_of(preview(organiser, "\n".join(["Date;Player;Cards left", *rows])))


def test_a_mended_file_does_not_double_the_mended_game(members, organiser):
    right = FILE.replace("Kokelu", "Kokeilu")
    go_on(organiser, preview(organiser, right), save="", status="guest")
    page = text_of(preview(organiser, right.replace(";3", ";13")))
    assert ("Rows 2–3: This game was imported earlier with other figures" in page, "new game" in page) == (True, False)


def test_a_slip_is_asked_about_also_when_the_file_has_the_right_spelling(club, members, organiser):
    more = "16.9.2025;1;1;Eino Kokeilu;0\n16.9.2025;1;1;Näyte Åke;2\n"
    more += "16.9.2025;2;1;Åke Näytte;0\n16.9.2025;2;1;Eino Kokeilu;2"
    page = preview(organiser, FILE + more)
    answers = {field.name: field.field.choices[1][0] for field in page.context["names"].doubtful()}
    go_on(organiser, page, save="", status="member", **answers)
    assert [(row[1], row[-1]) for row in standings(club, "skip-bo")] == [("Åke", "3"), ("Aino", "1"), ("Eino", "4")]
    assert club.members.count() == 5


def test_one_bad_row_stops_the_whole_file(members, organiser):
    page = preview(organiser, FILE.replace(";1\n", ";yksi\n"))
    assert "Row 5: “yksi”" in text_of(go_on(organiser, page, save="", status="guest"))
    assert not Game.objects.exists()


@pytest.mark.parametrize(
    ("wrong", "right", "answer"), [("Kortteja jäljellä", "Pisteet", "as-cards"), ("Aino;0", "Aino;1", "stopped")]
)
def test_a_refusal_offers_the_likely_explanation(members, organiser, wrong, right, answer):
    page = preview(organiser, FILE.replace(wrong, right))
    assert f'<button class="button" name="{answer}">' in page.text
    assert "2 new games" in text_of(go_on(organiser, page, **{answer: ""}))


def test_undo_takes_back_all_that_nothing_else_needs(club, members, organiser):
    add(organiser, members[1])()
    kept = played(club, members[2:], [0, 1], "2025-09-09")
    standings(club, "skip-bo")
    organiser.post(f"/c/kerho/import/{ResultImport.objects.get().public_id}/undo/")
    assert [list(model.objects.all()) for model in (Game, Sitting, Evening)] == [[kept], [kept.sitting], [kept.evening]]
    assert (list(club.members.all()), [row[1] for row in standings(club, "skip-bo")]) == (members, ["Helmi", "Toivo"])


def test_undo_keeps_a_guest_who_has_played_since(club, members, organiser):
    add(organiser, members[1])()
    played(club, [members[0], Member.objects.latest("pk")], [0, 1], "2025-10-01")
    organiser.post(f"/c/kerho/import/{ResultImport.objects.get().public_id}/undo/")
    assert (Game.objects.count(), club.members.count()) == (1, 5)


def test_undo_keeps_someone_whose_details_were_edited(club, members, organiser):
    add(organiser, members[1])()
    organiser.post(
        f"{Member.objects.latest('pk').get_absolute_url()}edit/",
        {"given_name": "Åke", "born": "1950", "status": "member"},
    )
    organiser.post(f"/c/kerho/import/{ResultImport.objects.get().public_id}/undo/")
    assert club.members.count() == 5


def test_saving_balances_after_seasons_were_made_longer_moves_and_loses_none(club, members, organiser):
    organiser.post(OPENING, balances(members[0], games=4, points=9))
    organiser.post(OPENING.replace("08-01..2025-12", "01-01..2025-07"), balances(members[0], games=10, points=9))
    set_league(club, "ristiseiska", term="year")
    before = list(Adjustment.objects.values_list("date", "games"))
    organiser.post(OPENING.replace("08-01", "01-01"), balances(members[0], games=10, points=9))
    assert list(Adjustment.objects.values_list("date", "games")) == before


def test_balances_can_be_saved_after_two_who_both_had_one_are_merged(members, organiser):
    both = balances(members[0], games=4, points=9) | balances(members[1], games=2, points=5)
    organiser.post(OPENING, both)
    organiser.post(f"{members[0].get_absolute_url()}merge/{members[1].public_id}/")
    organiser.post(OPENING, balances(members[0], games=7, points=9))
    assert list(Adjustment.objects.values_list("games", flat=True)) == [7, 2]


def test_two_pasted_columns_of_one_meaning_are_refused(members, organiser):
    pasted = "Nimi;Pelit;Pisteet;Pisteet (ka.)\nAino Esimerkki;10;120;12"
    assert "Two columns both mean" in text_of(organiser.post(OPENING, {"text": pasted}))


def balances(member, **figures):
    return {f"{name}-{member.public_id}": figure for name, figure in figures.items()}


def test_opening_balances_add_to_the_games_and_are_shown_apart(club, members, organiser):
    played(club, members[:2], [0, 20], game_key="ristiseiska")
    assert "needs the number of games" in text_of(organiser.post(OPENING, balances(members[0], points=30)))
    assert "more wins than games" in text_of(organiser.post(OPENING, balances(members[0], games=3, wins=4)))
    for _ in range(2):
        organiser.post(
            OPENING, balances(members[0], games=3, wins=1, points=60) | balances(members[1], games=4, points=30)
        )
    assert standings(club, "ristiseiska") == [(1, "Eino", "10,0", "0", "5"), (2, "Aino", "15,0", "2", "4")]
    page = text_of(organiser.get(f"/c/kerho/league/ristiseiska/players/{members[0].public_id}/"))
    assert "Opening balance wins 1, penalty points 60, games 3" in page
    organiser.post(OPENING, {})
    assert not Adjustment.objects.exists()


@pytest.mark.parametrize(
    "pasted",
    [
        "Sija\tNimi\tSakkopisteet\tPelit\tVoitot\n1.\tAino Esimerkki\t60\t3\t1\n2.\tUusi Tulokas\t9\t1\t0\nYht",
        "1. Aino Esimerkki 3 1 60\n2. Uusi Tulokas  1 0 9",
        "Esimerkki Aino;3;1;60\nUusi Tulokas;1;0;9",
    ],
)
def test_pasted_totals_fill_the_form_and_a_stranger_is_asked_about(club, members, organiser, pasted):
    def filled(page):
        return {row.member.given_name: [field.value() for field in row.fields] for row in page.context["form"].rows()}

    page = organiser.post(OPENING, {"text": pasted, "paste": ""})
    assert (filled(page)["Aino"], [stranger.name for stranger in page.context["strangers"]]) == (
        ["3", "1", "60"],
        ["Uusi Tulokas"],
    )
    page = organiser.post(OPENING, {"text": pasted, "add-strangers": ""})
    assert (filled(page)["Uusi"], page.context["pasted"], Adjustment.objects.count()) == (["1", "0", "9"], "", 0)


def answered(client, page, **changes):
    """Sends the preview as a browser would."""
    sheet = page.context["sheet"]
    fields = {f"column-{index}": meaning or "" for index, meaning in enumerate(sheet.table.meanings)}
    fields |= {field.name: field.value() for field in page.context["questions_form"]}
    return go_on(client, page, **fields | {"seen": page.context["seen"], "status": "guest"} | changes)


def test_a_mended_column_is_shown_before_it_is_saved_and_then_remembered(club, members, organiser, command, tmp_path):
    text = "Milloin;Nimi;Sija;Kahvit\n2.9.2025;Aino Esimerkki;1;x\n2.9.2025;Eino Kokeilu;2\n"
    page = preview(organiser, text)
    assert "No date was found" in text_of(page)
    page = answered(organiser, page, date="1.9.2025")
    assert "The column “Milloin” was not read. The column “Kahvit” was not read." in text_of(page)
    page = answered(organiser, page, save="", **{"column-0": "date"})
    assert ("now read as you changed it" in text_of(page), Game.objects.count()) == (True, 0)
    answered(organiser, page, save="")
    (file := tmp_path / "a.csv").write_text(text.replace("2.9.", "9.9."), "utf-8")
    assert "as you chose for this layout" in command("import_results", "kerho", file, "--game", "skip-bo")
    assert [evening.date.day for evening in Evening.objects.all()] == [2, 9]


def test_an_answer_about_the_numbers_is_remembered(members, organiser):
    text = "Päivä;Aino Esimerkki;Eino Kokeilu\n2.9.2025;0;30"
    page = preview(organiser, text)
    assert "What are the numbers? Points of one game Cards left Continue" in text_of(page)
    answered(organiser, answered(organiser, page, numbers="cards-left"), save="")
    (deal,) = preview(organiser, text.replace("2.9.", "9.9.")).context["sifted"].deals
    assert deal.outcome.left == (0, 30)


def test_who_is_who_stays_answered_when_the_file_is_read_again(members, organiser):
    page = preview(organiser)
    answer = {page.context["names"].doubtful()[0].name: str(members[1].public_id)}
    assert f'{members[1].public_id}" selected' in answered(organiser, page, names="given-first", **answer).text


def test_a_difference_from_the_sheets_total_is_shown(members, organiser):
    page = preview(organiser, "Päivä;Aino Esimerkki;Eino Kokeilu\n2.9.2025;0;3\nYhteensä;0;4")
    assert "Row 3: Eino Kokeilu: the sheet’s total is 4, but the games add up to 3." in text_of(page)


def test_totals_are_listed_by_name_and_are_not_called_games(members, organiser):
    page = text_of(preview(organiser, "Päivä;Nimi;Pelit;Voitot\n2.9.2025;Aino Esimerkki;4;3"))
    assert "Totals to be added Aino Esimerkki 2.9.2025 · Games 4 · Wins 3" in page
    assert ("Add the results" in page, "Add the games" in page) == (True, False)


def test_a_mended_file_is_told_once_how_to_replace_the_earlier_import(members, organiser):
    right = FILE.replace("Kokelu", "Kokeilu")
    go_on(organiser, preview(organiser, right), save="", status="guest")
    page = preview(organiser, right.replace(";3", ";13").replace("Kokeilu;1\n", "Kokeilu;2\n"))
    assert [text_of(page).count(text) for text in ("with other figures", "undo the earlier import")] == [2, 1]
    assert 'href="/c/kerho/import/#earlier"' in page.text
