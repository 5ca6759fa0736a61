"""Our styles and scripts keep to what iOS 15.4 and Chrome 105 have."""

import re
from pathlib import Path

import pytest

from tests.old_browsers import scripts, styles
from tests.old_browsers.support import DATA

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def _data(lacking):
    if not DATA.exists():
        lacking("Old browsers were not checked for: install Debian's node-mdn-browser-compat-data.")


def ours(pattern):
    paths = [path for folder in ("korttikerho", "templates") for path in (ROOT / folder).rglob(pattern)]
    assert paths
    return {path: path.read_text("utf-8") for path in paths}


def test_our_styles():
    assert {path.name: found for path, source in ours("*.css").items() if (found := styles.too_new(source))} == {}


def test_our_scripts():
    sources = (re.sub(r"{%.*?%}|{{.*?}}", "", source) for source in ours("*.js").values())  # one is a template
    assert scripts.too_new(*sources) == []


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("a { mask: url(a.svg) }", "mask"),
        ('a::after { content: "P" / "" }', "alternative text in content"),
        ("a { print-color-adjust: exact }", "print-color-adjust"),
        ("a { view-transition-name: card }", "view-transition-name"),
        ("a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"),
        ("a { --pale: color-mix(in srgb, red, white) }", "color-mix()"),
        ("@media print { a { height: calc(2 * 1lh) } }", "the unit lh"),
        ("a:not(:user-invalid) { color: red }", ":user-invalid"),
        ("a { b { color: red } }", "nesting"),
        ("@media (width >= 40em) { a { color: red } }", "a range in a media query"),
        ("@container (min-width: 9em) { a { color: red } }", "@container"),
    ],
)
def test_a_new_style_is_found(source, found):
    assert styles.too_new(source) == [found]


def test_a_new_style_may_follow_an_old_one():
    assert styles.too_new('a { content: "P"; content: "P" / ""; -webkit-mask: none; mask: none }') == []


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("rows.toSorted()", "toSorted"),
        ("form.requestSubmit()", "requestSubmit"),
        ("AbortSignal.timeout(5)", "AbortSignal.timeout"),
        ("Object.groupBy(rows, String)", "Object.groupBy"),
        ("new CompressionStream('gzip')", "CompressionStream"),
        ("navigator.wakeLock", "wakeLock"),
        ("/(?<=a)b/.test(text)", "/(?<=a)b/"),
        ("class A { static {} }", "static {}"),
    ],
)
def test_something_new_in_a_script_is_found(source, found):
    assert found in scripts.too_new(source)
