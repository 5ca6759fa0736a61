"""A page of the docs as HTML, in the reader's language."""

from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.text import slugify
from django.utils.translation import get_language
from markdown_it import MarkdownIt

GUIDE = {"fi": "opas.md", "en": "guide.md"}
HANDOVER = {"fi": "varavetajalle.md", "en": "handover.md"}
_HERE = Path(__file__).resolve().parent


class Page(NamedTuple):
    title: str
    sections: list[tuple[str, str]]  # each one's id and heading
    body: SafeString


def page_of(files: dict[str, str]) -> Page:
    return _read(files[get_language() or "fi"])


@cache
def _read(name: str) -> Page:
    folder = _HERE if (_HERE / name).exists() else _HERE.parents[1] / "docs"  # a wheel has them here
    markdown = MarkdownIt("commonmark", {"html": False})
    _opening, title, _closing, *tokens = markdown.parse((folder / name).read_text("utf-8"))
    sections = []
    for heading, text in pairwise(tokens):
        if heading.type == "heading_open":
            sections.append((slugify(text.content), text.content))
            heading.attrSet("id", sections[-1][0])
    return Page(title.content, sections, SafeString(markdown.renderer.render(tokens, markdown.options, {})))
