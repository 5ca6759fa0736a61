"""Games in pairs in league tables and on players' pages."""

import json

import pytest

from clubs.models import Member
from games.leagues.history import history_of
from games.leagues.players.career import Career
from games.leagues.seasons import titles
from games.members.merging import hand_over
from games.models import Partnership
from tests.doing import played, set_league, table_of, text_of
from tests.tabs import Tab

LEAGUE = "/c/kerho/league/skip-bo/"
AUTUMN = "?period=2025-08-01..2025-12-31"


@pytest.fixture
def games(club, members):
    """Aino & Helmi beat Eino & Toivo, Aino & Eino beat Helmi & Toivo, and Toivo wins alone."""
    aino, eino, helmi, toivo = members
    played(club, members, [0, 2, 0, 4], in_pairs=True)
    played(club, [helmi, aino, toivo, eino], [1, 0, 0, 0], day="2025-09-09", in_pairs=True)
    played(club, members, [3, 2, 1, 0], day="2025-09-09")


def rows(club):
    named = ((row, " ".join(word for word in str(row.member).split()[::3])) for row in table_of(club, "skip-bo").rows)
    return [(name, row.totals.games, row.totals.wins, row.totals.points) for row, name in named]


@pytest.mark.parametrize(
    ("pair_games", "expected"),
    [
        ("counted", [("Aino", 3, 2, 85), ("Helmi", 3, 1, 55), ("Toivo", 3, 1, 55), ("Eino", 3, 1, 30)]),
        ("left-out", [("Toivo", 1, 1, 55), ("Helmi", 1, 0, 0), ("Eino", 1, 0, 0), ("Aino", 1, 0, 0)]),
        ("only", [("Aino", 2, 2, 85), ("Helmi", 2, 1, 55), ("Eino", 2, 1, 30), ("Toivo", 2, 0, 0)]),
        (
            "by-pair",
            [("Aino Helmi", 1, 1, 55), ("Aino Eino", 1, 1, 30), ("Helmi Toivo", 1, 0, 0), ("Eino Toivo", 1, 0, 0)],
        ),
    ],
)
def test_a_league_counts_games_in_pairs_as_it_is_told(club, games, organiser, pair_games, expected):
    rows(club)  # stores totals under the usual settings
    Tab(organiser, f"{LEAGUE}settings/").send("pair_games", pair_games=pair_games)
    assert rows(club) == rows(club) == expected


def test_a_partner_is_not_an_opponent_on_any_page(club, members, organiser):
    aino, eino, helmi, _toivo = members
    played(club, members, [0, 2, 0, 4], in_pairs=True)
    table = table_of(club, "skip-bo")
    assert [table.competition.metrics["beaten"].figure(row.totals) for row in table.rows] == [1, 1, 0, 0]
    assert (table.competition.duel(aino.pk, helmi.pk), table.competition.duel(aino.pk, eino.pk)) == ((0, 0), (1, 0))
    career = Career(aino, history_of(club, "skip-bo"))
    assert (helmi.pk in career.records, career.form()[0].players) == (False, 2)
    for other, met in ((helmi, False), (eino, True)):
        assert (
            "2.9.2025" in text_of(organiser.get(f"/c/kerho/players/{aino.public_id}/against/{other.public_id}/"))
        ) is met
    page = text_of(organiser.get(f"{LEAGUE}players/{aino.public_id}/"))
    assert "Partner: Helmi Mallinen Eino Kokeilu & Toivo Testilä" in page


def test_a_match_in_pairs_counts_for_the_pair(club, members):
    first = played(club, members, [0, 30, 0, 30], in_pairs=True, target=500)
    played(club, members, [0, 30, 0, 10], in_pairs=True, at=first.sitting)
    set_league(club, "skip-bo", counts_matches=True, pair_games="by-pair")
    assert rows(club) == [("Aino Helmi", 1, 1, 550), ("Eino Toivo", 1, 0, 0)]


def test_every_page_of_a_league_of_pairs_names_them_and_closing_crowns_both(club, members, games, organiser, command):
    set_league(club, "skip-bo", pair_games="by-pair")
    name, pair = "Aino Esimerkki & Helmi Mallinen", table_of(club, "skip-bo").rows[0].member
    for page in ("", "race/", "grid/", "share/", "table.csv", "close/", f"players/{pair.public_id}/"):
        assert name in text_of(organiser.get(LEAGUE + page + AUTUMN))
    for page in ("bonuses/", "opening/"):
        assert "a table of pairs has none" in text_of(organiser.get(LEAGUE + page + AUTUMN, follow=True))
    first = json.loads(command("standings", "kerho", "--game", "skip-bo", "--json"))[0]
    assert (first["id"], first["name"], first["beaten"]) == (str(pair.public_id), name, 1)
    organiser.post(f"{LEAGUE}close/{AUTUMN}")
    assert {finish.member for finish in titles()} == {members[0], members[2]}


def test_a_pair_with_a_guest_is_left_out_with_the_guests(club, members, games):
    Member.objects.filter(pk=members[0].pk).update(is_guest=True)
    set_league(club, "skip-bo", pair_games="by-pair", counts_guests=False)
    assert [row[0] for row in rows(club)] == ["Helmi Toivo", "Eino Toivo"]


def test_a_merged_member_keeps_the_fixed_partner(club, members):
    Partnership.objects.create(one=members[0], other=members[1])
    hand_over(members[1], members[2])
    assert Partnership.objects.among(members) == [(members[0], members[2])]
