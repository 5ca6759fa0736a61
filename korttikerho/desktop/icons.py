"""A desktop icon for each system. All three run the same small starter in the data folder."""

import os
import plistlib
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_data_path, user_desktop_path

from korttikerho.data_folder import make_data_folder

_NAME = "Korttikerho"
_HERE = Path(__file__).resolve().parent
_PACKAGE = _HERE.parent
_MAKE_SHORTCUT = (
    "$s = (New-Object -ComObject WScript.Shell).CreateShortcut($env:KK_LINK); $s.TargetPath = $env:KK_PYTHON; "
    "$s.Arguments = $env:KK_STARTER; $s.IconLocation = $env:KK_ICON; $s.Save()"
)


def make_icon(port: int, system: str = sys.platform) -> Path:
    """Raises `OSError` or `CalledProcessError`."""
    starter, desktop = _write_starter(port), user_desktop_path()
    desktop.mkdir(parents=True, exist_ok=True)
    make = {"win32": _shortcut, "darwin": _application}.get(system, _desktop_entry)
    return make(starter, desktop)


def _write_starter(port: int) -> Path:
    folder = make_data_folder()
    lines = [
        "import os, sys",
        f"os.environ['KORTTIKERHO_DATA'] = {str(folder)!r}",
        f"sys.stdout, sys.stderr = open(os.devnull, 'w'), open({str(folder / 'log.txt')!r}, 'a', 1, 'utf-8')",
        f"sys.path.insert(0, {str(_PACKAGE.parent)!r})",
        f"sys.argv = ['korttikerho', 'serve', '--open', '--port', '{port}']",
        "from korttikerho.cli import main",
        "main()",
    ]
    starter = folder / "start.pyw"
    starter.write_text("\n".join(lines) + "\n", "utf-8")
    return starter


def _shortcut(starter: Path, desktop: Path) -> Path:
    link, windowless = desktop / f"{_NAME}.lnk", Path(sys.executable).with_name("pythonw.exe")
    # By the environment, so that no character of a path means anything to PowerShell.
    values = {"KK_LINK": link, "KK_PYTHON": windowless, "KK_STARTER": f'"{starter}"', "KK_ICON": _HERE / "icon.ico"}
    command = ["powershell", "-NoProfile", "-NonInteractive", "-Command", _MAKE_SHORTCUT]
    subprocess.run(command, env=os.environ | {name: str(value) for name, value in values.items()}, check=True)
    return link


def _application(starter: Path, desktop: Path) -> Path:
    contents = desktop / f"{_NAME}.app" / "Contents"
    for folder in ("MacOS", "Resources"):
        (contents / folder).mkdir(parents=True, exist_ok=True)
    # In the background: macOS would not run a running application again, and so not open the browser.
    _write_program(
        contents / "MacOS" / "start",
        f"#!/bin/sh\nnohup {shlex.join([sys.executable, str(starter)])} >/dev/null 2>&1 &\n",
    )
    shutil.copyfile(_HERE / "icon.icns", contents / "Resources" / "icon.icns")
    about = {
        "CFBundleName": _NAME,
        "CFBundleExecutable": "start",
        "CFBundleIconFile": "icon",
        "CFBundlePackageType": "APPL",
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(about))
    return contents.parent


def _desktop_entry(starter: Path, desktop: Path) -> Path:
    fields = {
        "Type": "Application",
        "Name": _NAME,
        "Exec": " ".join(map(_quoted_for_an_entry, (sys.executable, str(starter)))),
        "Icon": _PACKAGE / "static/korttikerho/icon.svg",
        "Terminal": "false",
    }
    entry = "[Desktop Entry]\n" + "".join(f"{name}={value}\n" for name, value in fields.items())
    menu = user_data_path() / "applications"
    menu.mkdir(parents=True, exist_ok=True)
    for folder in (menu, desktop):
        _write_program(folder / "korttikerho.desktop", entry)
    return desktop / "korttikerho.desktop"


def _quoted_for_an_entry(argument: str) -> str:
    """Escaped twice: as an argument, and as the file's own text."""
    escaped = "".join(f"\\{char}" if char in '"`$\\' else char for char in argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'


def _write_program(path: Path, text: str) -> None:
    path.write_text(text, "utf-8")
    path.chmod(0o755)
