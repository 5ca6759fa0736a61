import os
from pathlib import Path

import pytest

from korttikerho import data_folder
from korttikerho.data_folder import secret_key

NEW, OLD = "korttikerho-data", "AppData/Local/korttikerho"
STORE = "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/korttikerho"


@pytest.mark.parametrize(
    ("files", "found"),
    [
        ([], NEW),
        ([f"{OLD}/log.txt"], NEW),
        ([f"{OLD}/korttikerho.sqlite3", f"{NEW}/log.txt"], OLD),
        ([f"{OLD}/backups/one.zip"], OLD),
        ([f"{OLD}/korttikerho.sqlite3", f"{STORE}/korttikerho.sqlite3"], STORE),
        ([f"{NEW}/korttikerho.sqlite3", f"{STORE}/korttikerho.sqlite3"], NEW),
    ],
)
def test_on_windows_new_data_goes_where_it_lasts_and_older_data_is_found(tmp_path, monkeypatch, files, found):
    home = tmp_path / "Aino Esimerkki"
    monkeypatch.setattr(Path, "home", lambda: home)
    monkeypatch.setattr(data_folder, "user_data_path", lambda *name, **options: home / OLD)
    for age, name in enumerate(files, 1):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).touch()
        os.utime(home / name, (age, age))
    folder = data_folder._usual_folder.__wrapped__("win32")
    monkeypatch.setenv("KORTTIKERHO_DATA", str(folder))
    assert (folder, NEW in data_folder.warning_about_folder()) == (home / found, found == STORE)


@pytest.mark.parametrize("damage", [b"", b"\0" * 67, b"\xff\xfe" * 30, b"cut"])
def test_a_damaged_secret_key_is_made_anew_once(tmp_path, monkeypatch, caplog, damage):
    monkeypatch.setenv("KORTTIKERHO_DATA", str(tmp_path))
    (tmp_path / "secret-key").write_bytes(damage)
    key = secret_key.__wrapped__()
    assert (len(key), secret_key.__wrapped__()) == (67, key)
    assert caplog.text.count("secret-key was damaged") == 1
