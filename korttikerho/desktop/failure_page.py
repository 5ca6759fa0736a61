"""Showing the leader, in her browser, why the app cannot start."""

import webbrowser

from django.conf import settings
from django.utils import translation
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _

from korttikerho.data_folder import make_data_folder

_HEAD = '<!doctype html><meta charset="utf-8"><title>Korttikerho</title><body style="font: 22px sans-serif">'


def show_failure(cause: str) -> None:
    """There is no terminal to print to."""
    paragraphs = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            advice = _("Restart the computer and try again. If that does not help, show this to whoever installed it.")
            paragraphs.append((language, _("Korttikerho could not start"), advice))
    told = format_html_join("", '<h1 lang="{0}">{1}</h1><p lang="{0}">{2}</p>', paragraphs)
    page = make_data_folder() / "could-not-start.html"
    page.write_text(_HEAD + format_html("{}<hr><p>{}</p>", told, cause), "utf-8")
    webbrowser.open(page.as_uri())
