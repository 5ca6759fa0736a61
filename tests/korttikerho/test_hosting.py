from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from django.test import Client

from clubs.models import Club, User
from tests.doing import text_of
from tests.korttikerho.running import run, serving

HOSTED = {"KORTTIKERHO_URL": "https://kerho.example.org"}


def test_a_hosted_server_passes_the_deployment_check(tmp_path):
    assert run(tmp_path, "check", "--deploy", "--fail-level", "WARNING", **HOSTED).returncode == 0
    assert run(tmp_path, "check", "--deploy", "--fail-level", "WARNING").returncode == 1


def test_behind_a_proxy_it_wants_https_and_its_own_name(empty_data):
    with serving(empty_data, **HOSTED) as (link, front):

        def get(host="kerho.example.org", scheme="https"):
            connection = HTTPConnection("127.0.0.1", urlsplit(front).port)
            connection.request("GET", urlsplit(link).path, headers={"Host": host, "X-Forwarded-Proto": scheme})
            with closing(connection):
                return connection.getresponse()

        assert [response.status for response in (get(), get(scheme="http"), get("muu.example.org"))] == [200, 301, 400]
        assert (link.startswith("https://kerho.example.org/welcome/"), "Secure" in get().headers["Set-Cookie"]) == (
            True,
            True,
        )


def test_the_owner_invites_a_new_clubs_leader_and_does_not_see_the_club(organiser, scorer, settings):
    settings.PUBLIC_URL = "https://kerho.example.org"
    User.objects.filter(username="leader").update(is_owner=True)
    first = organiser.post("/clubs/new/", {"name": "Torstaikerho", "invite": ""}).context["address"]
    assert "Waiting for their leader Torstaikerho" in text_of(organiser.get("/clubs/"))
    assert scorer.post("/clubs/invite/", {"invite": "torstaikerho"}).status_code == 404
    second = organiser.post("/clubs/invite/", {"invite": "torstaikerho"}).context["address"]
    assert Client().get(urlsplit(first).path).status_code == 404
    Client().post(
        urlsplit(second).path, {"username": "uusi", "password": "pitkä salalause", "password_again": "pitkä salalause"}
    )
    assert Club.objects.get(slug="torstaikerho").roles.get().user.username == "uusi"
    assert organiser.get("/c/torstaikerho/").status_code == 404
