"""Results as clubs and other programs keep them, each with its right tables."""

import json
from pathlib import Path

import pytest

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = [json.loads(line) for line in (SAMPLES / "expected.jsonl").read_text("utf-8").splitlines()]

pytestmark = pytest.mark.usefixtures("workbooks_in_process")


@pytest.mark.parametrize("sample", EXPECTED, ids=lambda sample: sample["file"])
def test_a_sample_gives_its_tables_also_when_imported_twice(club, command, sample):
    def by_name(rows):
        return {row["name"]: [row[key] for key in ("games", "wins", "points", "rank")] for row in rows}

    for _ in range(2):
        assert "the sheet’s total" not in command(
            "import_results", "kerho", SAMPLES / sample["file"], "--game", sample["game"]
        )
        for table in sample["tables"]:
            flags = "--game", sample["game"], "--rank-by", table["rank_by"], "--min-games", table["min_games"], "--json"
            assert by_name(json.loads(command("standings", "kerho", *flags))) == by_name(table["rows"])
