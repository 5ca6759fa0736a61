import gzip
import sqlite3
from contextlib import closing

from tests.korttikerho.running import run
from tests.released.freeze import HERE


def test_ratings_that_the_release_stored_by_its_own_model_are_dropped(tmp_path):
    def stored():
        with closing(sqlite3.connect(database)) as connection:
            return connection.execute("SELECT count(*) FROM games_ratedevening").fetchone()[0]

    database = tmp_path / "korttikerho.sqlite3"
    database.write_bytes(gzip.decompress((HERE / "format-1/korttikerho.sqlite3.gz").read_bytes()))
    assert stored() > 0
    run(tmp_path, "standings", "kerho", "--game", "skip-bo")
    assert stored() == 0
