import json

import pytest

from tests.doing import log_text
from tests.korttikerho.running import run


@pytest.fixture
def logs(tmp_path):
    texts = {
        "judged": log_text("ristiseiska"),
        "gifts": log_text("ristiseiska", on_pass="give"),
        "skip-bo": log_text("skip-bo"),
        "unfinished": "game = ristiseiska\nplayers = A, B\nA: C7",
        "junk": "junk",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text, "utf-8")
    return {name: str(tmp_path / name) for name in texts}


def test_review_prints_one_json_line_a_file_with_no_database_or_folder(tmp_path, logs):
    done = run(tmp_path / "data", "review", "--json", *logs.values(), DATABASE_URL="nonsense://")
    judged, gifts, skip_bo, unfinished, junk = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr, (tmp_path / "data").exists()) == (2, "", False)
    assert [appraisal["penalty"] for appraisal in judged["appraisals"]] == judged["scores"]
    choice, first = judged["appraisals"][0]["costliest"], judged["story"][0]
    assert log_text("ristiseiska").splitlines()[choice["line"] - 1] == f"Aino: {choice['played']}"
    assert (first["code"], first["player"], judged["counts"]["passes"]) == ("held-back", "Aino", [1, 1, 2, 2])
    assert (gifts["appraisals"], gifts["not_appraised"]["code"]) == (None, "not-judged")
    assert (skip_bo["appraisals"], skip_bo["not_appraised"], skip_bo["story"][-1]["code"]) == (None, None, "wild-cards")
    assert (unfinished["story"], junk["story"], junk["verdict"]) == (None, None, "unreadable")


def test_review_tells_it_in_words(tmp_path, logs):
    done = run(tmp_path, "review", "--lang", "fi", logs["judged"], logs["unfinished"])
    for words in ("mutta panttasi sitä 5 vuoroa", "Toivo: tällaisen käden sakko", "sääntöjen mukainen ja päättynyt"):
        assert words in done.stdout
    assert done.returncode == 1
