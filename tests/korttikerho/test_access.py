"""Every address, opened by every member of the cast."""

import pytest

from clubs.models import Member
from games.models import Game, TableCard
from tests.doing import played_log, record, stored_game, text_of
from tests.korttikerho.addresses import CLUB_ROUTES, filled, routes


@pytest.fixture
def address(club, members, scorer):
    game = stored_game(club, members, played_log("ristiseiska"), scorer.user)
    game.evening.touch(round=1)
    TableCard.up_to(club, 1)
    return lambda route, slug="kerho": filled(route, game, game.sitting, slug)


def test_every_address_states_who_may_open_it():
    assert [route for route, rule in routes() if not rule] == []
    assert {rule for _, rule in CLUB_ROUTES} == {"table", "scorer", "organiser"}
    open_to_all = {route.split("/")[1] for route, rule in routes() if rule == "anyone"}
    assert open_to_all == {"", "t", "calendar", "welcome", "sign-in", "sign-out", "language"}


@pytest.mark.parametrize(("route", "rule"), CLUB_ROUTES)
def test_a_clubs_address_opens_only_for_its_own_people(route, rule, address, organiser, scorer, outsider, stranger):
    for method in ("get", "post"):
        assert getattr(stranger, method)(address(route)).url.startswith("/sign-in/")
        assert getattr(outsider, method)(address(route)).status_code == 404
        is_refused = getattr(scorer, method)(address(route)).status_code == 403
        assert is_refused == (rule == "organiser")
        if not route.endswith("switch/"):  # that one is for the server's own computer
            assert getattr(organiser, method)(address(route)).status_code in (200, 302, 405)
    if "<uuid" in route:
        assert outsider.post(address(route, slug="other")).status_code == 404


def test_another_clubs_members_cannot_be_seated_or_seen(club, members, organiser, outsider):
    foreign = Member.add(outsider.user.roles.get().club, "Vieras Toisaalta")
    record(organiser, "skip-bo", [members[0], foreign], [0, 3])
    assert not Game.objects.exists()
    record(organiser, "skip-bo", members[:2], [0, 3])
    for page in ("members/", "record/", "games/", "league/skip-bo/"):
        assert "Aino" not in text_of(outsider.get(f"/c/other/{page}"))
        assert "Aino" in text_of(organiser.get(f"/c/kerho/{page}"))


def test_a_swap_after_signing_out_leads_to_the_sign_in_page(club, stranger):
    response = stranger.get("/c/kerho/league/", headers={"HX-Request": "true"})
    assert (response.status_code, response["HX-Redirect"]) == (401, "/sign-in/?next=/")


def test_pages_load_nothing_from_elsewhere_and_are_not_kept(organiser):
    response = organiser.get("/c/kerho/")
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert response["Cache-Control"] == "no-store"
