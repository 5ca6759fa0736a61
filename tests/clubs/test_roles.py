import pytest
from django.test import Client

from clubs.models import Club, Invitation, Role, User
from tests.doing import text_of

ROLES = "/c/kerho/settings/roles/"
PASSWORD = {"password": "uusi salalause", "password_again": "uusi salalause"}


def invite(client, kind):
    return client.post(ROLES, {"invite": kind}).context["path"]


def of(client):
    return f"{ROLES}{client.user.public_id}/"


@pytest.mark.parametrize("kind", ["organiser", "scorer"])
def test_an_invitation_gives_its_role_once_and_leaves_the_others_alone(club, organiser, stranger, kind):
    link, another = invite(organiser, kind), invite(organiser, kind)
    stranger.post(link, {"username": "Apulainen", **PASSWORD})
    assert club.roles.get(user__username="apulainen", user__is_owner=False).kind == kind
    assert [Client().get(address).status_code for address in (link, another)] == [404, 200]


def test_on_a_laptop_the_invited_one_makes_an_account_there_and_no_address_is_offered(club, organiser, settings):
    page = organiser.post(ROLES, {"invite": "scorer"})
    assert ("Continue on this computer" in text_of(page), page.context["address"]) == (True, None)
    organiser.post(page.context["path"], {"username": "kirjuri", **PASSWORD})
    assert list(club.roles.order_by("pk").values_list("user__username", "kind")) == [
        ("leader", "organiser"),
        ("kirjuri", "scorer"),
    ]


def test_a_link_can_be_revoked_and_dies_with_its_makers_role(club, organiser, scorer):
    link = invite(organiser, "organiser")
    organiser.post(ROLES, {"revoke": Invitation.objects.get().secret_hash})
    organiser.post(of(scorer), {"kind": "organiser"})
    theirs = invite(scorer, "organiser")
    organiser.post(of(scorer), {"kind": "scorer"})
    assert [Client().get(address).status_code for address in (link, theirs)] == [404, 404]


@pytest.mark.parametrize("change", [{"remove": ""}, {"kind": "scorer"}])
def test_the_last_organiser_stays(club, organiser, scorer, change):
    assert "only organiser cannot be removed" in text_of(organiser.post(of(organiser), change))
    organiser.post(of(scorer), {"kind": "organiser"})
    organiser.post(of(organiser), change)
    assert [role.user for role in club.roles.filter(kind="organiser")] == [scorer.user]


def test_another_organiser_resets_a_password_which_signs_out_the_old_session(organiser, scorer, stranger):
    link = organiser.post(of(scorer), {"password": ""}).context["path"]
    assert stranger.get(link.replace("password", "welcome")).status_code == 404
    assert stranger.post(link, PASSWORD).url == "/c/kerho/"
    assert User.objects.get(username="scorer").check_password(PASSWORD["password"])
    assert (scorer.get("/c/kerho/").status_code, Client().get(link).status_code) == (302, 404)


@pytest.mark.parametrize("reaches_further", ["role", "owner"])
def test_a_reset_never_opens_a_club_that_the_organiser_does_not_lead(organiser, scorer, reaches_further):
    link = organiser.post(of(scorer), {"password": ""}).context["path"]
    other = Club.objects.create(slug="other")
    if reaches_further == "role":
        Role.objects.create(club=other, user=scorer.user, kind="scorer")
    else:
        User.objects.filter(username="scorer").update(is_owner=True)
    assert "only whoever runs the server" in text_of(organiser.post(of(scorer), {"password": ""}))
    assert Client().post(link, PASSWORD).status_code == 404


@pytest.mark.parametrize("kind", ["scorer", "organiser"])
def test_a_removed_scorer_comes_back_with_her_own_username_and_password(club, organiser, scorer, stranger, kind):
    scorer.user.set_password(PASSWORD["password"])
    scorer.user.save()
    organiser.post(of(scorer), {"remove": ""})
    link, wrong = invite(organiser, kind), dict.fromkeys(PASSWORD, "aivan toinen lause")
    assert "If it is yours, type its password" in text_of(stranger.post(link, {"username": "Scorer", **wrong}))
    assert not club.roles.filter(user=scorer.user).exists()
    stranger.post(link, {"username": "Scorer", **PASSWORD})
    assert (club.roles.get(user=scorer.user).kind, stranger.get("/c/kerho/").status_code) == (kind, 200)


def test_an_invitation_gives_no_more_guesses_at_a_password_than_signing_in(organiser, stranger, monkeypatch):
    monkeypatch.setattr("clubs.throttle.MOST_GUESSES", 1)
    link = invite(organiser, "scorer")
    pages = [text_of(stranger.post(link, {"username": "leader", **PASSWORD})) for _ in range(2)]
    assert ["Too many wrong passwords" in page for page in pages] == [False, True]


def test_an_author_from_a_clubs_file_does_not_hold_on_to_a_username(club, organiser, stranger):
    author = User.objects.create(username="maija", password="!")
    stranger.post(invite(organiser, "scorer"), {"username": "Maija", **PASSWORD})
    author.refresh_from_db()
    assert (club.roles.get(kind="scorer").user.username, author.username) == ("maija", "maija (2)")
