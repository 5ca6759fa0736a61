"""Keeps the Finnish catalogue in step with the source, with no need for gettext's programs."""

import ast
import io
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
PO_FILE = ROOT / "korttikerho/locale/fi/LC_MESSAGES/django.po"
MO_FILE = PO_FILE.with_suffix(".mo")
_APPS = ("clubs", "games", "korttikerho")
_FUNCTIONS = ("_", "gettext", "gettext_lazy", "ngettext")
_STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_CALL_IN_TEMPLATE = re.compile(rf"\b(?:n?gettext|_)\({_STRING}(?:, {_STRING}, count)?\)")


def current() -> Catalog:
    """The texts that the source has now, with the translations that the .po file has for them."""
    with PO_FILE.open("rb") as file:
        catalogue = pofile.read_po(file, locale="fi")
    in_source = {text if isinstance(text, str) else text[0]: text for text in _texts()}
    for message in list(catalogue):
        key = message.id if isinstance(message.id, str) else message.id[0]
        if key and key not in in_source:
            del catalogue[key]
    for key, text in in_source.items():
        if key not in catalogue:
            catalogue.add(text)
    return catalogue


def untranslated(catalogue: Catalog) -> list[object]:
    return [message.id for message in catalogue if message.id and not (message.string and all(message.string))]


def as_po(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    pofile.write_po(file, catalogue, width=0, no_location=True, sort_output=True)
    return file.getvalue()


def as_mo(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def _texts() -> Iterator[str | tuple[str, ...]]:
    sources = [path.read_text("utf-8") for app in _APPS for path in (ROOT / app).rglob("*.py")]
    for path in (ROOT / "templates").rglob("*.html"):
        sources += _CALL_IN_TEMPLATE.findall(templatize(path.read_text("utf-8")))
    # By the syntax tree, as the usual extractors miss a call inside an f-string.
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _FUNCTIONS:
            texts = tuple(str(argument.value) for argument in node.args if isinstance(argument, ast.Constant))
            yield texts if node.func.id == "ngettext" else texts[0]


if __name__ == "__main__":
    updated = current()
    PO_FILE.write_bytes(as_po(updated))
    MO_FILE.write_bytes(as_mo(updated))
    for missing in untranslated(updated):
        print(f"Not translated: {missing!r}")
