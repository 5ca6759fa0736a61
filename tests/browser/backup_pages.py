"""The look test's way to the pages that need a deputy's file, or a lost database."""

from tempfile import TemporaryDirectory

from django.utils import timezone

from clubs import invitations
from korttikerho.backups import copies, recovery, stick
from tests.browser.looking import open_all
from tests.doing import played
from tests.korttikerho.backups.turns import after_a_turn, download, edit

_TAKE_BACK = "/c/kerho/settings/backups/take-back/"


def steps(page, origin, organiser, members, monkeypatch, is_wanted):
    if is_wanted(_TAKE_BACK):
        yield from _taking_back(page, origin, organiser, members, monkeypatch)
    with monkeypatch.context() as patch:
        patch.setattr(recovery, "offer", lambda: recovery.Offer(None, timezone.now(), ["Koekerho"]))
        for address in filter(is_wanted, ("/recover/", invitations.new_link())):
            page.goto(origin + address)
            yield address


def _taking_back(page, origin, organiser, members, monkeypatch):
    club = members[0].club
    organiser.cookies.clear()  # the browser shares its session, and has had it renewed
    organiser.force_login(organiser.user)

    def work(phone, numbers):
        edit(members[0], phones=(phone,))
        played(club, members, numbers, "2025-10-07")

    with monkeypatch.context() as patch, TemporaryDirectory() as folder:
        patch.setattr("django.conf.settings.PUBLIC_URL", "")
        copies.choose(club, folder)
        own, deputys = download(organiser), after_a_turn(organiser, lambda: work("+46701740611", [0, 1, 2, 3]))
        stick.file_in(copies.folder_of(club), club).write_bytes(deputys)
        work("+46701740612", [0, 1, 2, 13])
        page.goto(origin + _TAKE_BACK)
        yield _TAKE_BACK
        with page.expect_navigation():
            page.locator("[name=stick]").click()
        yield _TAKE_BACK
        copies.choose(club, None)
    page.goto(origin + _TAKE_BACK)
    page.locator("[type=file]").set_input_files({"name": "kerho.zip", "mimeType": "application/zip", "buffer": own})
    with page.expect_navigation():
        page.locator("main .button.primary").click()
    yield _TAKE_BACK
    open_all(page)
    with page.expect_navigation():
        page.locator("[name=compare]").click()
    yield _TAKE_BACK
