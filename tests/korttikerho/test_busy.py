from contextlib import ExitStack
from threading import Timer

import pytest

from clubs.models import Member
from korttikerho.server import busy
from tests.korttikerho.locking import long_job, on_sqlite

pytestmark = [on_sqlite, pytest.mark.django_db(transaction=True)]

ADD, OURS = "/c/kerho/members/add/", {"Origin": "http://testserver"}


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(busy, "PATIENCE", 0.01)


def test_a_form_is_told_to_wait_with_what_was_typed_and_pages_are_still_read(club, organiser):
    with long_job():
        page = organiser.post(ADD, {"names": "Aino"}, headers=OURS)
        assert organiser.get(ADD).status_code == 200
    assert (page.status_code, page["Korttikerho-Failure"], page["Retry-After"]) == (503, "busy", "1")
    assert not club.members.exists()
    organiser.post(ADD, dict(page.context["fields"]), headers=OURS)
    assert club.members.count() == 1


def test_looking_at_a_merge_a_role_or_the_imports_waits_for_no_writer(members, organiser):
    merge = f"members/{members[0].public_id}/merge/{members[1].public_id}/"
    with long_job():
        for page in (merge, f"settings/roles/{organiser.user.public_id}/", "members/imports/"):
            assert organiser.get(f"/c/kerho/{page}").status_code == 200, page


def test_a_form_that_no_browser_could_send_again_waits(club, organiser):
    with long_job() as job:
        Timer(0.3, job.rollback).start()
        assert organiser.post(ADD, {"names": "Aino", "password": "-"}, headers=OURS).status_code == 302


def test_a_request_that_has_saved_something_is_never_told_to_come_again(club, rf):
    def view(request):
        Member.add(club, "Aino")
        Timer(0.3, jobs.enter_context(long_job()).rollback).start()
        Member.add(club, "Eino")

    with ExitStack() as jobs:
        busy.BusyMiddleware(view)(rf.get("/"))
    assert club.members.count() == 2
