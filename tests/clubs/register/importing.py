"""Importing members on the page."""

from django.core.files.uploadedfile import SimpleUploadedFile

from clubs.models import MemberImport

IMPORT = "/c/kerho/members/imports/"


def preview(client, text):
    return client.post(IMPORT, {"file": SimpleUploadedFile("list.csv", text.encode("cp1252"))})


def send(client, page, **changes):
    """The preview's form as a browser would send it."""
    shown, rows = page.context["choices"], [line.proposal.key for line in page.context["lines"]]
    data = {"packed": page.context["packed"], "shown": shown.key, "offered": rows, "take": rows, "save": ""}
    data |= {f"column-{index}": field or "" for index, field in enumerate(shown.sheet.table.meanings)}
    data["order"] = "family" if shown.surname_first else "given"
    return client.post(IMPORT, data | changes, follow=True)


def undo(client):
    return client.post(f"{IMPORT}{MemberImport.objects.latest('pk').public_id}/undo/", follow=True)
