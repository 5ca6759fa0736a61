import unicodedata

import pytest

from scoring import Verdict, read_log, verify, verify_file
from tests.scoring.logs import codes, messages

CLEAN = "game = ristiseiska\nplayers = Väinö, Åke K.\non-pass = give\nVäinö: C7\nÅke K.: pass gets H10\nstop\n"
HEADER = "game = ristiseiska\nplayers = A, B\n"


def test_a_windows_letter_is_not_taken_for_a_macintoshs():
    assert read_log(HEADER.replace("A", "Šarka").encode("cp1252")) == read_log(HEADER.replace("A", "Šarka"))


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        CLEAN.encode("windows-1252"),
        CLEAN.replace("\n", "\r\n") + "\x1a",
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\u2028"),
        CLEAN.replace(" ", "\u00a0\t "),
        CLEAN.replace("\n", "  # so: it = was\n\n"),
        CLEAN.replace("Väinö: C7", "VÄINÖ :7♣\ufe0f,").replace("game = ristiseiska", "GAME=Ristiseiska"),
        unicodedata.normalize("NFD", CLEAN),
        "pelaajat = Väinö; Åke K.\non-pass = GIVE\npeli = ristiseiska\n"
        "väinö: risti7\nåke k.: ohi saa 10hertta\nkeskeytys",
    ],
)
def test_however_it_was_saved_or_typed_it_reads_the_same(saved):
    assert read_log(saved) == read_log(CLEAN)


@pytest.mark.parametrize(
    "typed",
    [
        "käsi W->k1; p2 3 → K4, kääntää *, ohi",
        "HAND sb>b1,d2 3>b4,shows w,pass",
        "hand*>b 1, d 2 3 > b4, showsSB, pass",
    ],
)
def test_skip_bo_spellings(typed):
    log = read_log(f"peli = Skippo\npelaajat = A, B\npöytäpino = 9\nA: {typed}")
    assert [str(action) for _, action in log.entries] == ["hand SB > b1", "d2 3 > b4", "shows SB", "pass"]
    assert log.setup.rules == {"stock": 9}


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("", None, "bad-header"),
        ("game = ristiseiska\nA: C7", None, "bad-header"),
        ("game = ristiseiska\nA: C7\nplayers = A, B", 3, "bad-header"),
        ("game = poker\nplayers = A, B", 1, "bad-header"),
        ("game = skip-bo\nplayers = A", 2, "bad-header"),
        ("game = skip-bo\nplayers = A, B, C, D, E, F, G", 2, "bad-header"),
        ("game = skip-bo\nplayers = A, a", 2, "bad-header"),
        ("game = skip-bo\nplayers = A, , B", 2, "bad-header"),
        ("game = skip-bo\nplayers = A, B:C", 2, "bad-header"),
        ("game = skip-bo\nplayers = A, B\ndealer = A", 3, "bad-header"),
        (HEADER + "stock = 5", 3, "bad-header"),
        (HEADER + "peli = ristiseiska", 3, "bad-header"),
        (HEADER + "ace = middle", 3, "bad-header"),
        (HEADER + "ace-value = 101", 3, "bad-header"),
        (HEADER + "ace-value = ²", 3, "bad-header"),
        (HEADER + "format = 2", 3, "bad-header"),
        (HEADER + "format = 0", 3, "bad-header"),
        (HEADER + "score = 1", 3, "bad-header"),
        (HEADER + "score = 1, " + "9" * 5000, 3, "bad-header"),
        (HEADER + "winner = A, A", 3, "bad-header"),
        (HEADER + "A: C7\nnote = late", 4, "bad-header"),
        (HEADER + "winner = Z", 3, "unknown-player"),
        (HEADER + "dealer = Z", 3, "unknown-player"),
        (HEADER + "Z: what", 3, "unknown-player"),
        (HEADER + "coffee", 3, "syntax"),
        (HEADER + "A:", 3, "syntax"),
        (HEADER + ": C7", 3, "syntax"),
        (HEADER + "A: C 7", 3, "syntax"),
        (HEADER + "A: stop", 3, "syntax"),
        (HEADER + "A: H7\nB: hand 1 > b1", 4, "syntax"),
        ("game = skip-bo\nplayers = A, B\nA: d12 > b1", 3, "syntax"),
        # The earliest line wins, though its fault shows only once a later line is read.
        ("winner = Z\ncoffee\n" + HEADER, 1, "unknown-player"),
        ("ace = low\nnonsense = 1\ngame = skip-bo\nplayers = A, B", 1, "bad-header"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_the_first_fault_is_the_only_finding(text, line, code):
    judgement = verify(text)
    assert judgement.verdict is Verdict.UNREADABLE
    assert [(finding.line, finding.code) for finding in judgement.findings] == [(line, code)]


def test_a_mistyped_rule_gets_a_suggestion():
    assert messages(verify(HEADER + "openning = free")) == [
        "“openning” is not a known setting. Did you mean “opening”?"
    ]


def test_free_text_may_hold_anything_but_a_comment():
    assert read_log(HEADER + "huom = klo 12:30 = {lunch}, # no").remarks == {"note": "klo 12:30 = {lunch},"}


def test_a_quoted_line_is_short_and_harmless():
    assert messages(verify("\x1b[2J" + "x" * 500))[0].startswith(f"“ [2J{'x' * 56}…”")


def test_the_limits_are_exact():
    assert codes(verify(HEADER.ljust(1_000_000))) == []
    assert codes(verify(HEADER.ljust(1_000_001))) == ["too-large"]
    assert len(read_log(HEADER + "A: pass\n" * 20_000).entries) == 20_000
    assert codes(verify(HEADER + "A: " + "pass," * 20_001)) == ["too-large"]


def test_a_file_that_cannot_be_opened(tmp_path):
    assert codes(verify_file(tmp_path / "missing.txt")) == codes(verify_file(tmp_path)) == ["cannot-open"]
    assert codes(verify_file("no\0path")) == ["cannot-open"]
