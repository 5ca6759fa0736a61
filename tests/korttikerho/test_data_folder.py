import pytest

from korttikerho.data_folder import secret_key


@pytest.mark.parametrize("damage", [b"", b"\0" * 67, b"\xff\xfe" * 30, b"cut"])
def test_a_damaged_secret_key_is_made_anew_once(tmp_path, monkeypatch, caplog, damage):
    monkeypatch.setenv("KORTTIKERHO_DATA", str(tmp_path))
    (tmp_path / "secret-key").write_bytes(damage)
    key = secret_key.__wrapped__()
    assert (len(key), secret_key.__wrapped__()) == (67, key)
    assert caplog.text.count("secret-key was damaged") == 1
