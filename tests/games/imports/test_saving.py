"""A file imported late, twice, or while others are at work."""

from datetime import date, timedelta

import pytest
from django.core.management import CommandError
from django.utils import translation

from clubs.files.errors import UnreadableFileError
from clubs.models import Member
from games.imports import saving
from games.imports.plan import Plan
from games.models import Adjustment, Evening, Game, HouseRules, ResultImport
from tests.doing import played, set_league, standings, text_of
from tests.games.imports.books import reading_of

TOTALS = "Päivä;Nimi;Pelit;Voitot;Pisteet\n2.9.2025;Aino Esimerkki;4;3;10\n2.9.2025;Uusi Tulokas;4;1;50\n"
DAYS = [date(2025, 1, 1) + timedelta(number) for number in range(60)]
LONG = "Päivä;Aino Esimerkki;Uusi Tulokas\n" + "".join(f"{day};0;7\n" for day in DAYS)


@pytest.fixture
def bring(club, members, command, tmp_path):
    def import_results(text, *flags):
        (tmp_path / "results.csv").write_text(text, "utf-8")
        return command("import_results", "kerho", tmp_path / "results.csv", "--game", "ristiseiska", *flags)

    return import_results


def plan_of(club, text):
    return Plan(HouseRules.of(club)["ristiseiska"], reading_of(text))


def test_a_merged_name_still_means_its_member(club, members, organiser, bring):
    first = "Päivä;Aino Esimerkki;Einari Kokeilunen\n2.9.2025;0;7\n"
    bring(first)
    organiser.post(f"{members[1].get_absolute_url()}merge/{Member.objects.latest('pk').public_id}/")
    assert "New guest" not in bring(first + "9.9.2025;4;0")
    assert [(row[1], row[-1]) for row in standings(club, "ristiseiska")] == [("Aino", "2"), ("Eino", "2")]
    namesake = Member.add(club, "Einari Kokeilunen")
    bring(first + "16.9.2025;4;0")
    assert Game.objects.latest("pk").sitting.members[1] == namesake


def test_totals_are_added_once_shown_apart_and_undone(club, members, organiser, bring):
    assert "Rows of totals added: 2." in bring(TOTALS)
    assert bring(TOTALS).endswith("Already here, and left out: 2.\n")
    assert "Row 3: Uusi Tulokas has other totals for 2.9.2025, which stay" in bring(TOTALS.replace("50", "55"))
    assert standings(club, "ristiseiska") == [(1, "Aino", "2,5", "3", "4"), (2, "Uusi", "12,5", "1", "4")]
    league = "/c/kerho/league/ristiseiska/"
    page = text_of(organiser.get(f"{league}players/{members[0].public_id}/"))
    assert "The evening’s totals 2.9.2025 wins 3, penalty points 10, games 4" in page
    assert organiser.get(f"{league}bonuses/").context["entries"] == []
    assert "Ristiseiska, 2 rows of totals 2.9.2025" in text_of(organiser.get("/c/kerho/import/"))
    organiser.post(f"/c/kerho/import/{ResultImport.objects.get().public_id}/undo/")
    assert (Adjustment.objects.count(), club.members.count()) == (0, 4)


def test_totals_and_games_of_one_evening_do_not_add_up_unseen(club, members, bring):
    played(club, members[:2], [0, 5], game_key="ristiseiska")
    assert "Row 2: Aino Esimerkki has games here on 2.9.2025 already" in bring(TOTALS)
    assert Adjustment.objects.get().member.given_name == "Uusi"
    assert "these games count twice" in bring("Päivä;Helmi Mallinen;Uusi Tulokas\n2.9.2025;0;7", "--dry-run")


def test_an_evenings_totals_can_be_among_the_dropped_evenings(club, members, bring):
    bring(TOTALS + "9.9.2025;Aino Esimerkki;4;0;90")
    set_league(club, "ristiseiska", best_evenings=1)
    assert standings(club, "ristiseiska")[0] == (1, "Aino", "2,5", "3", "4")


def test_totals_without_games_are_refused_where_they_would_spoil_an_average(bring):
    with pytest.raises(CommandError, match="An average needs the number of games"):
        bring("Nimi;2.9.2025\nAino Esimerkki;44", "--numbers", "evening-points")


def test_the_command_asks_by_naming_a_flag(bring):
    with pytest.raises(CommandError, match=r"has no year.*\nYou can tell it with --date "):
        bring(text := "Nimi;2.9.\nAino Esimerkki;0\nEino Kokeilu;4")
    assert bring(text, "--date", "2024").endswith("Games added: 1.\n")
    assert Evening.objects.get().date == date(2024, 9, 2)


def test_a_file_sent_twice_at_once_adds_each_game_and_person_once(club, members, monkeypatch):
    first, second = (saving.Saving(plan_of(club, LONG), None) for _ in range(2))
    waiting = [second]
    monkeypatch.setattr(saving, "sleep", lambda seconds: seconds and waiting and waiting.pop().run())
    added = first.run()
    assert 0 < len(added.deals) < added.already + len(added.deals) == len(DAYS)
    assert (Game.objects.count(), club.members.count()) == (len(DAYS), 5)


def test_an_import_cut_short_by_a_merge_is_finished_by_the_next(club, members, organiser, bring, monkeypatch):
    def merge(seconds):
        if seconds:
            organiser.post(f"{members[1].get_absolute_url()}merge/{members[0].public_id}/")

    with monkeypatch.context() as patch, translation.override("en"):
        patch.setattr(saving, "sleep", merge)
        with pytest.raises(UnreadableFileError, match="Import the file again"):
            saving.Saving(plan_of(club, LONG), None).run()
    assert 0 < Game.objects.count() < len(DAYS)
    bring(LONG)
    assert [(row[1], row[-1]) for row in standings(club, "ristiseiska")] == [("Eino", "60"), ("Uusi", "60")]


def test_a_long_import_is_undone_whole(club, members, bring, monkeypatch):
    bring(LONG)
    monkeypatch.setattr(saving, "_GAMES_AT_A_TIME", 30)
    saving.undo(ResultImport.objects.get())
    assert (Game.objects.count(), Evening.objects.count(), club.members.count()) == (0, 0, 4)


def test_a_typed_game_with_one_figure_differing_is_warned_of(club, members, bring):
    played(club, members[:2], [0, 4], game_key="ristiseiska")
    sheet = f"Päivä;{members[0]};{members[1]}\n2.9.2025;0;14\n"
    assert "it will count twice" in bring(sheet, "--dry-run")
    assert "count twice" not in bring(sheet + "2.9.2025;0;4\n")
