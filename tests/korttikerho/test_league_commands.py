import json

import pytest
from django.core.management import CommandError

from clubs.models import Member
from games.models import Game

FILE = """Päivä;Pöytä;Pelaaja;Pisteet
2.9.2025;1;Aino Esimerkki;0
2.9.2025;1;Åke Näyte;12
2.9.2025;1;Eino Kokeila;12
9.9.2025;1;Aino Esimerkki;31
9.9.2025;1;Åke Näyte;0
"""


@pytest.fixture
def bring(club, members, command, tmp_path):
    def import_results(*flags, text=FILE):
        (tmp_path / "results.csv").write_bytes(text.encode("cp1252"))
        return command("import_results", "kerho", tmp_path / "results.csv", "--game", "ristiseiska", *flags)

    return import_results


def table(command, *flags):
    rows = json.loads(command("standings", "kerho", "--game", "ristiseiska", "--json", *flags))
    return [tuple(row[key] for key in ("rank", "name", "games", "wins", "points")) for row in rows]


def test_import_results_tells_of_new_guests_and_adds_a_file_once(club, bring):
    assert bring("--dry-run").splitlines() == [
        "New guest: Eino Kokeila (not the same as Eino Kokeilu?)",
        "New guest: Åke Näyte",
        "Games to add: 2.",
    ]
    assert (Game.objects.count(), club.members.count()) == (0, 4)
    assert bring().endswith("Games added: 2.\n")
    assert bring() == "Games added: 0.\nAlready here, and left out: 2.\n"


def test_import_results_refuses_a_bad_row_or_a_namesake_and_adds_nothing(club, bring):
    with pytest.raises(CommandError, match=r"(?s)Rows 5–6: Nobody has 0.*--stopped"):
        bring(text=FILE.replace("Näyte;0", "Näyte;2"))
    second = Member.add(club, "Aino Esimerkki")
    with pytest.raises(CommandError, match="Row 2: Several members are called Aino Esimerkki"):
        bring()
    assert (Game.objects.count(), club.members.count()) == (0, 5)
    bring(text=FILE.replace("Esimerkki", "Esimerkki (2)"))
    assert Game.objects.first().sitting.members[0] == second


def test_standings_by_the_leagues_ranking_or_any_other(bring, command):
    bring()
    assert table(command) == [
        (1, "Åke Näyte", 2, 1, 12),
        (2, "Eino Kokeila", 1, 0, 12),
        (3, "Aino Esimerkki", 2, 1, 31),
    ]
    assert table(command, "--rank-by", "win-rate,games", "--min-games", "2") == [
        (1, "Aino Esimerkki", 2, 1, 31),
        (1, "Åke Näyte", 2, 1, 12),
        (None, "Eino Kokeila", 1, 0, 12),
    ]
    assert table(command, "--from", "3.9.2025") == [(1, "Åke Näyte", 1, 1, 0), (2, "Aino Esimerkki", 1, 0, 31)]
    assert table(command, "--to", "2025-09-01") == []
    assert command("standings", "kerho", "--game", "ristiseiska").splitlines()[2].split() == [
        "1.",
        "Åke",
        "Näyte",
        "6.0",
        "1",
        "2",
    ]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("standings muu --game skip-bo", "no club at /c/muu/"),
        ("standings kerho --game pokeri", "one of these: skip-bo, ristiseiska"),
        ("standings kerho --game ristiseiska --rank-by wins,cards-left", "cannot be ranked by “cards-left”"),
        ("standings kerho --game skip-bo --from eilen", "not a date"),
        ("standings kerho --game skip-bo --from 2.9.2025 --to 1.9.2025", "before the first"),
        ("import_results kerho missing.csv --game skippo", "Could not open missing.csv"),
    ],
)
def test_a_wrong_argument_is_named(club, command, arguments, reason):
    with pytest.raises(CommandError, match=reason):
        command(*arguments.split())
