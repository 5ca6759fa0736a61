"""Answering a page's script, which keeps what it sends in an outbox until it hears from us."""

from http import HTTPStatus
from urllib.parse import quote

from django.http import HttpResponse


def answer(html: str = "", status: int = HTTPStatus.OK, note: str = "") -> HttpResponse:
    """From status 400 up the letter is refused, and stays on the phone. A `note` is shown there until it is read."""
    # The first header tells our answer from a guest network's sign-in page.
    headers = {"Korttikerho-Screen": "1", **({"Korttikerho-Note": quote(note)} if note else {})}
    return HttpResponse(html, status=status, headers=headers)
