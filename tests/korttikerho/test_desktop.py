import plistlib
import shlex
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener, url2pathname

import pytest

from korttikerho.desktop import icons
from tests.korttikerho.running import environment, run


@pytest.fixture
def home(tmp_path):
    """A home folder whose browser only notes what it is asked to open."""
    script = "import sys; open(sys.argv[1], 'a').write(sys.argv[2] + chr(10))"
    browser = shlex.join([sys.executable, "-c", script, str(tmp_path / "opened")]) + " %s"
    return {
        "HOME": str(tmp_path),
        "XDG_DATA_HOME": "",
        "XDG_CONFIG_HOME": "",
        "XDG_DESKTOP_DIR": "",
        "BROWSER": browser,
    }


def opened(tmp_path, count):
    for _ in range(300):
        if len(lines := (tmp_path / "opened").read_text().split() if (tmp_path / "opened").exists() else []) >= count:
            return lines
        time.sleep(0.1)
    raise AssertionError("The browser was not opened.")


@pytest.mark.skipif(sys.platform != "linux", reason="It runs Linux's icon.")
def test_the_icon_starts_the_app_once_and_opens_the_browser_each_time(tmp_path, home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run(tmp_path / "omat tiedot", "desktop_icon", "--port", str(port), **home)
        entry = dict(
            line.split("=", 1) for line in (tmp_path / "Desktop/korttikerho.desktop").read_text().splitlines()[1:]
        )
        click = {"args": shlex.split(entry["Exec"]), "env": environment(tmp_path / "wrong", **home), "cwd": tmp_path}
        assert subprocess.run(**click).returncode == 1
    (explanation,) = opened(tmp_path, 1)
    assert f"Port {port} is in use by another program" in Path(url2pathname(urlsplit(explanation).path)).read_text()
    with subprocess.Popen(**click) as server:
        try:
            with build_opener(ProxyHandler({})).open(opened(tmp_path, 2)[1]) as page:
                assert "Tervetuloa" in page.read().decode()
            assert (subprocess.run(**click).returncode, server.poll()) == (0, None)
            assert f":{port}/welcome/" in opened(tmp_path, 3)[2]
        finally:
            server.terminate()
    assert (Path(entry["Icon"]).exists(), (tmp_path / "wrong").exists()) == (True, False)


def test_the_other_systems_icons_run_the_same_starter(tmp_path, monkeypatch):
    shortcuts = []
    monkeypatch.setenv("KORTTIKERHO_DATA", str(tmp_path))
    monkeypatch.setattr(icons, "user_desktop_path", lambda: tmp_path)
    monkeypatch.setattr(icons.subprocess, "run", lambda _command, env, check: shortcuts.append(env))
    contents = icons.make_icon(8000, "darwin") / "Contents"
    program = plistlib.loads((contents / "Info.plist").read_bytes())["CFBundleExecutable"]
    assert str(tmp_path / "start.pyw") in (contents / "MacOS" / program).read_text()
    assert icons.make_icon(8000, "win32") == Path(shortcuts[0]["KK_LINK"])
    assert (shortcuts[0]["KK_STARTER"], Path(shortcuts[0]["KK_ICON"]).exists()) == (f'"{tmp_path / "start.pyw"}"', True)
