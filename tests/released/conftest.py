import json

import pytest

from tests.released.freeze import HERE

_NAMES = sorted(file.parent.name for file in HERE.glob("*/expected.json"))

since_the_second = pytest.mark.parametrize("release", [name for name in _NAMES if name != "format-1"], indirect=True)


@pytest.fixture(params=_NAMES)
def release(request, tmp_path, monkeypatch):
    monkeypatch.setenv("KORTTIKERHO_DATA", str(tmp_path))
    return HERE / request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text("utf-8"))
