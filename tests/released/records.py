"""The club's games outside its evenings at the hall, its old book and its leagues."""

from dataclasses import replace
from datetime import date
from uuid import uuid4

from games.models import League
from scoring import write_log
from tests.doing import by_seat, change, latest_game, played, played_log, record, set_league, stored_game
from tests.games.imports import test_pages as importing
from tests.games.reviews.reviewing import reviewed_deals

BOOK = "Milloin;Nimi;Kortteja jäljellä\n4.2.2025;Aino Esimerkki;0\n4.2.2025;Sulo Haave;3\n"
TOTALS = "Päivä;Nimi;Pelit;Voitot;Pisteet\n11.2.2025;Eino Kokeilu;4;3;120\n"
PAIRS_LOG = played_log("skip-bo", in_pairs=True, stock=3)


def add_all(club, leader, members):
    for add in (_typed, _matches, _logged, _old_book, _leagues):
        add(club, leader, members)


def _typed(club, leader, members):
    aino, eino, helmi, toivo = members
    change(leader, played(club, members[:3], [0, 4, 9]), "result/", [4, 0, 9], reason="Väärä lappu")
    change(leader, played(club, members[:2], [0, 1]), "void/", reason="Kahdesti")
    seats = [member.public_id for member in (helmi, toivo)]
    change(leader, played(club, [helmi, aino], [0, 2]), "amend/", seats, date="9.9.2025", reason="Väärä rivi")
    record(leader, "ristiseiska", members[:3], [["SK", "SQ"], [], ["HA"]], way="cards", pantti=2)
    played(club, [aino, helmi, eino, toivo], [0, 3, 0, 5], "2025-09-16", in_pairs=True)


def _matches(club, leader, members):
    def match(numbers, day):
        return played(club, members[:3], numbers, day, "ristiseiska", target=100, request_token=uuid4()).sitting

    played(club, members[:3], [9, 50, 0], "2025-09-16", "ristiseiska", at=match([0, 60, 20], "2025-09-09"))
    leader.post(f"{match([30, 0, 12], '2025-09-23').get_absolute_url()}end/", {"deals_made": 1})
    leader.post(f"{match([5, 7, 0], '2025-09-24').get_absolute_url()}abandon/")


def _logged(club, leader, members):
    claims = {"claimed_winners": (0,), "claimed_scores": (1, 2, 3, 4), "remarks": {"note": "Ikkunapöytä"}}
    for log in (PAIRS_LOG, replace(played_log("ristiseiska", seed=2, slips=0.1), **claims)):
        seats = by_seat(member.public_id for member in members)
        leader.post("/c/kerho/record/log/", {"text": write_log(log), "token": uuid4(), "date": "30.9.2025", **seats})
    change(leader, latest_game(), "uphold/")
    reviewed_deals(members, 1)
    skip_bo = played_log("skip-bo", stock=5)
    change(leader, stored_game(club, members, replace(skip_bo, entries=skip_bo.entries[:8])), "tap/", undo=2)


def _old_book(club, leader, members):
    page = importing.answered(leader, importing.preview(leader, BOOK), **{"column-0": "date"})
    importing.answered(leader, page, save="")
    importing.answered(leader, importing.preview(leader, TOTALS), save="")


def _leagues(club, leader, members):
    """The spring is closed, and a penalty then puts its champion in doubt."""
    counted = {"evening_kinds": ["league", "friendly"], "min_games": 1, "best_evenings": 8, "first_games": 6}
    main = set_league(club, "skip-bo", place_points={"4": [5, 3, 1, 0]}, ranking=["wins", "points"], **counted)
    leader.post("/c/kerho/league/skip-bo/close/?period=2025-01-01..2025-07-31")
    entered = {"author": leader.user, "request_token": uuid4()}
    main.adjustments.create(member=members[1], date=date(2025, 2, 11), wins=-3, reason="Väärin laskettu", **entered)
    opening = {"games": 2, "wins": 1, "points": 40, "cards_left": 5, "place_points": 5}
    main.adjustments.create(member=members[2], date=date(2025, 8, 1), is_opening=True, **opening)
    leader.get("/c/kerho/")
    League.objects.create(club=club, game_key="skip-bo", name="Parisarja", pair_games="by-pair", term="winter")
    set_league(club, "ristiseiska", counts_matches=True, counts_guests=False, pair_games="left-out")
    leader.post("/c/kerho/league/ristiseiska/close/?period=2025-08-01..2025-12-31")
