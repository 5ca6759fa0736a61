import pytest
from django.utils import timezone

from clubs import invitations
from clubs.models import Club, Invitation, User
from tests.doing import text_of

ACCOUNT = {"username": "Aino", "password": "seitsemän ristiä", "password_again": "seitsemän ristiä"}
ANSWERS = {"name": "Ämmälän Skippo", **ACCOUNT}


def test_the_link_makes_an_account_and_a_club_once(stranger, client):
    link, older = invitations.new_link(), invitations.new_link()
    response = stranger.post(link, ANSWERS, follow=True)
    assert response.redirect_chain[-1][0] == "/c/ammalan-skippo/settings/"
    assert not invitations.server_is_unclaimed()
    for used in (link, older):
        assert client.post(used, {**ANSWERS, "username": "other"}).status_code == 404
    assert (User.objects.count(), Club.objects.count()) == (1, 1)


def test_nobody_claims_the_server_without_a_live_link(stranger):
    link = invitations.new_link()
    assert link.split("/")[2] not in Invitation.objects.get().secret_hash
    assert link not in stranger.get("/", follow=True).text
    assert stranger.post("/welcome/guess/", ANSWERS).status_code == 404
    assert stranger.post("/welcome/guess/demo/").status_code == 404
    Invitation.objects.update(expires_at=timezone.now())
    assert stranger.post(link, ANSWERS).status_code == 404
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("slip", "reason"),
    [
        ({"name": " "}, "Give the club a name"),
        ({"username": "DEMO"}, "This username is taken"),
        ({"password": "lyhyt"}, "too short"),
        ({"password_again": "jotain muuta"}, "The two passwords differ"),
    ],
)
def test_a_slip_keeps_the_link_and_what_was_typed(stranger, slip, reason):
    link = invitations.new_link()
    response = stranger.post(link, {**ANSWERS, **slip})
    assert reason in text_of(response)
    assert 'value="seitsemän ristiä"' in response.text
    assert stranger.post(link, ANSWERS).status_code == 302


def test_signing_in_ignores_the_case_of_the_username(stranger, client):
    stranger.post(invitations.new_link(), ANSWERS)
    assert client.post("/sign-in/", {"username": "AINO ", "password": ACCOUNT["password"]}).status_code == 302
    assert client.post("/sign-in/", {"username": "aino", "password": "väärä"}).status_code == 200


def test_the_demo_spends_the_link_and_leaves_only_that_browser_a_way_to_its_own_club(stranger, client):
    link = invitations.new_link()
    assert "Start your own club" in text_of(stranger.post(f"{link}demo/", follow=True))
    assert client.get(link).status_code == 404
    assert stranger.get("/clubs/new/").status_code == 403
    assert stranger.post(stranger.session["welcome_link"], ANSWERS).url == "/c/ammalan-skippo/"
    assert stranger.get("/c/demo/").status_code == 404
    assert stranger.post("/clubs/practice/", follow=True).context["club"].is_demo
    assert stranger.get("/").url == "/c/ammalan-skippo/"


def test_a_clubs_link_gives_that_club_but_not_the_server(club, stranger):
    link = invitations.new_link(club)
    assert stranger.post(f"{link}demo/").status_code == 404
    assert stranger.post(link, ACCOUNT).url == "/c/kerho/"
    assert invitations.server_is_unclaimed()


def test_a_leader_takes_on_another_club_with_the_same_account(club, outsider):
    outsider.post(invitations.new_link(club))
    assert outsider.get("/", follow=True).context["clubs"] == [club, Club.objects.get(slug="other")]


def test_the_owner_adds_clubs_and_each_gets_its_own_address(stranger):
    stranger.post(invitations.new_link(), ANSWERS)
    assert stranger.post("/clubs/new/", {"name": "Ämmälän skippo"}).url == "/c/ammalan-skippo-2/"
    assert "already have a club" in text_of(stranger.post("/clubs/new/", {"name": "Ämmälän skippo"}))
    assert stranger.post("/clubs/new/", {"name": "♣"}).url == "/c/kerho/"
