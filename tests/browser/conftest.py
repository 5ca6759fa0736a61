import os
import shutil
from pathlib import Path

import pytest
from django.core.handlers.wsgi import WSGIHandler
from playwright.sync_api import sync_playwright

from tests.browser.cottage import Phone, Signal
from tests.browser.looking import HALL, PHONE

# The shell draws pages as Chromium does, but has no window to build: it opens one in a fifth of the time.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-sync",
    "--js-flags=--no-maglev --no-turbofan --single-threaded-gc",  # no page lives long enough to repay optimising
    "--no-first-run",
    "--no-proxy-server",
]


@pytest.fixture(scope="session")
def launching(lacking):
    found = [os.environ.get("KORTTIKERHO_BROWSER"), *map(shutil.which, _NAMES), *_PLACES]
    program = next((path for path in found if path and Path(path).exists()), None)
    if not program:
        lacking("Browser tests were not run: no Chromium or Chrome was found. Set KORTTIKERHO_BROWSER to its path.")
    return {"executable_path": program, "args": [*_QUIET, f"--host-resolver-rules=MAP {HALL} 127.0.0.1"]}


@pytest.fixture(scope="session")
def browser(launching):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launching)


@pytest.fixture(scope="session")
def live_server(live_server):
    """With the app's own serving of static files, which a browser may keep, in place of Django's for tests."""
    live_server.thread.httpd.set_app(WSGIHandler())
    return live_server


@pytest.fixture
def new_device(browser):
    """Opens a page in a browser of its own. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def open_page(viewport=PHONE):
        contexts.append(browser.new_context(viewport=viewport, locale="fi-FI", service_workers="block"))
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def visit(browser, live_server, organiser, new_device):
    """Opens an address as the organiser, in Finnish."""

    def open_address(address, viewport=PHONE):
        page = new_device(viewport)
        session = organiser.cookies["korttikerho_session"].value
        page.context.add_cookies([{"name": "korttikerho_session", "value": session, "url": live_server.url}])
        page.goto(live_server.url + address)
        return page

    return open_address


@pytest.fixture
def signal(live_server, monkeypatch):
    return Signal(live_server, monkeypatch)


@pytest.fixture
def own_phone(browser, launching, live_server, organiser, tmp_path):
    """The organiser's, with a service worker, and a browser that can be closed and started again."""
    phone = Phone(browser.browser_type, launching, tmp_path / "profile")
    phone.sign_in(organiser, live_server.url)
    yield phone
    phone.context.close()
    assert phone.errors == []
