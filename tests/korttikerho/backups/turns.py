"""A deputy's turn on another computer, and the leader at the page that brings it back."""

from dataclasses import replace

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.test import override_settings

from clubs.members import register
from clubs.models import Member
from korttikerho.backups import erasures
from korttikerho.data_folder import data_folder
from tests.korttikerho.backups.clubs import AT_THE_LAPTOP

TAKE_BACK = "/c/kerho/settings/backups/take-back/"


def download(client):
    return client.post("/c/kerho/settings/backups/", {"download": ""}).content


def after_a_turn(client, work, hands_over=True):
    """The club's file after work that this computer knows nothing of."""
    if hands_over:
        download(client)
    remembered = erasures.remembered()
    with transaction.atomic(), override_settings(PUBLIC_URL="https://example.org"):  # which keeps no file here
        work()
        content = download(client)
        transaction.set_rollback(True)
    (data_folder() / "erasures.jsonl").unlink(missing_ok=True)
    erasures._remember(remembered)
    return content


def press(client, where=AT_THE_LAPTOP, **data):
    return client.post(TAKE_BACK, data, follow=True, **where)


def take_back(client, content, **data):
    return press(client, file=SimpleUploadedFile("kerho.zip", content), **data)


def answer(client, page, *answers):
    return press(
        client, asked="", **page.context["carried"], **dict(zip(page.context["form"].fields, answers, strict=True))
    )


def undo(client):
    return press(client, undo=client.get(TAKE_BACK, **AT_THE_LAPTOP).context["last"].before.name)


def person(member):
    return register.person_of(Member.objects.get(public_id=member.public_id))


def edit(member, **changes):
    register.save(Member.objects.get(public_id=member.public_id), replace(person(member), **changes))
