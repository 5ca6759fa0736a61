"""Every address, opened by every member of the cast."""

from dataclasses import replace
from itertools import product

import pytest
from django.db import transaction

from clubs.members import register
from clubs.models import Club, Member
from games.models import Game, TableCard
from tests.doing import agree, by_link, played, played_log, record, stored_game, text_of
from tests.korttikerho.addresses import CLUB_ROUTES, filled, routes

LET_IN = {
    "organiser": {"organiser"},
    "scorer": {"organiser", "scorer"},
    "table": {"organiser", "scorer"},
    "reader": {"organiser", "scorer", "member"},
    "table-or-reader": {"organiser", "scorer", "member"},
    "member": {"member"},
    "visitor": {"organiser", "scorer"},
}
SECRETS = {
    "phones": ("+46701740605",),
    "emails": ("salainen@example.org",),
    "street": "Salainen tie",
    "notes": "salainen",
}


def was_let_in(answer):
    assert answer.status_code in (200, 302, 400, 403, 404, 405, 422)
    return answer.status_code in (200, 400, 405, 422) or (
        answer.status_code == 302 and not answer.url.startswith("/sign-in/")
    )


@pytest.fixture
def address(club, members, scorer):
    game = stored_game(club, members, played_log("ristiseiska"), scorer.user)
    game.evening.update(round=1)
    TableCard.up_to(club, 1)
    return lambda route, slug="kerho": filled(route, game, game.sitting, slug)


def test_every_address_states_who_may_open_it():
    assert [route for route, rule in routes() if not rule] == []
    assert {rule for _, rule in CLUB_ROUTES} == set(LET_IN)
    open_to_all = {route.split("/")[1] for route, rule in routes() if rule == "anyone"}
    assert open_to_all == {
        "",
        "t",
        "m",
        "calendar",
        "welcome",
        "recover",
        "password",
        "sign-in",
        "sign-out",
        "language",
        "manifest.webmanifest",
        "service-worker.js",
    }


@pytest.mark.parametrize(("route", "rule"), CLUB_ROUTES)
def test_a_clubs_address_opens_only_for_those_its_rule_names(
    route, rule, address, club, members, organiser, scorer, outsider, stranger
):
    cast = {"stranger": stranger, "outsider": outsider, "member": by_link(members[0]), "scorer": scorer}
    if not route.endswith("switch/"):  # that one is for the server's own computer
        cast["organiser"] = organiser
    path = address(route)
    is_club_page = rule == "visitor" or route == "/c/<slug:slug>/"
    # Turning the page on must open nothing else, so it is tried on every address.
    for is_published, has_page in ((False, False), (True, False), (False, True)):
        Club.objects.update(is_published=is_published, has_page=has_page)
        for (who, client), method in product(cast.items(), ("get", "post")):
            may_only_read = who not in ("scorer", "organiser") and ("reader" in rule or is_club_page)
            is_public = (is_published and "reader" in rule) or (has_page and is_club_page)
            expected = who in LET_IN[rule] or (is_public and may_only_read)
            with transaction.atomic():
                answer = getattr(client, method)(path)
                transaction.set_rollback(True)
            assert was_let_in(answer) == expected, (who, method, is_published, has_page)
            if expected and may_only_read and method == "post":
                assert answer.status_code == 405
    if "<uuid" in route:
        assert outsider.post(address(route, slug="other")).status_code == 404


@pytest.mark.parametrize("route", [route for route, rule in CLUB_ROUTES if rule != "organiser"])
def test_no_page_but_an_organisers_has_anothers_contacts_and_no_public_one_an_unagreed_name(
    route, address, club, members, scorer, stranger
):
    for member in members[1:]:
        register.save(member, replace(register.person_of(member), **SECRETS))
    agree(members[1], "name")
    Game.objects.update(note="Aino voitti")
    Club.objects.update(is_published=True, has_page=True)
    played(club, members, [4, 3, 0, 9], "2025-01-07", "ristiseiska")
    for client in (scorer, by_link(members[0]), stranger):
        page = client.get(address(route), {"period": "all"}, follow=True).content.decode()
        assert [secret for secret in ("1740605", "174\u00a006", "salainen", "Salainen") if secret in page] == []
    assert [name for name in ("Aino", "Esimerkki", "Helmi", "Mallinen", "Toivo", "Testil") if name in page] == []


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
