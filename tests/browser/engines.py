"""One small way to use Chromium, Firefox and WebKitGTK. Playwright drives only the first as Debian builds it."""

import base64
import os
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from playwright.sync_api import Error as PlaywrightError
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.proxy import Proxy
from urllib3.exceptions import HTTPError

from tests.browser.looking import HALL

PATIENCE_SECONDS = 30
ENTER = "\ue007"
# No session bus to wait for, and no emulated graphics card to draw through.
_NO_DESKTOP = {
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
}
FIND = """([selector, words]) => document.readyState === "complete" && [...document.querySelectorAll(selector)].find(
  (one) => one.checkVisibility({ visibilityProperty: true }) && !one.ariaDisabled
    && one.innerText.replace(/\\s+/g, " ").includes(words))"""


class Window:
    """Each step waits for its element, and is tried again if the page changes under it.

    WebKit's driver does not wait for the page that a press asks for, so the next step must name something only it has.
    """

    def see(self, selector, words=""):
        self._with(selector, words, lambda _: None)

    def press(self, words="", selector="a, button, label"):
        self._with(selector, words, lambda element: element.click())

    def type(self, selector, keys):
        self._with(selector, "", lambda element: self._send(element, keys))

    def _with(self, selector, words, action):
        deadline, fault = time.monotonic() + PATIENCE_SECONDS, None
        while time.monotonic() < deadline:
            try:
                if element := self._find(selector, words):
                    return action(element)
            except (MarionetteException, PlaywrightError, WebDriverException) as error:
                fault = error
            time.sleep(0.05)
        raise AssertionError(f"No {selector} with {words!r} in:\n{self.read('document.body.innerText')}") from fault


class Chromium(Window):
    def __init__(self, page):
        self.page, self.open, self.back, self.read = page, page.goto, page.go_back, page.evaluate

    def resize(self, size):
        self.page.set_viewport_size(size)

    def pdf(self):
        return self.page.pdf(prefer_css_page_size=True)

    def _find(self, selector, words):
        return self.page.evaluate_handle(FIND, [selector, words]).as_element()

    def _send(self, element, keys):
        element.type(keys)


class _WebDriven(Window):
    """Marionette and Selenium agree on this much."""

    def read(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def resize(self, size):
        self.driver.set_window_rect(**size)

    def _find(self, selector, words):
        return self.read(f"({FIND})({[selector, words]})")

    def _send(self, element, keys):
        element.send_keys(keys.replace("\n", ENTER))


class Firefox(_WebDriven):
    def __init__(self, driver):
        self.driver, self.open, self.back = driver, driver.navigate, driver.go_back

    def pdf(self):
        a4 = {"width": 21.0, "height": 29.7}
        return base64.b64decode(self.driver.client.request("WebDriver:Print", {"page": a4}).result["value"])


class WebKit(_WebDriven):
    pdf = None  # its driver cannot print

    def __init__(self, driver):
        self.driver, self.open, self.back = driver, driver.get, driver.back


@contextmanager
def firefox(program, folder):
    preferences = {"network.dns.localDomains": HALL, "network.proxy.type": 0, "intl.accept_languages": "fi"}
    driver = Marionette(
        bin=program, port=0, headless=True, prefs=preferences, workspace=str(folder), gecko_log=str(folder)
    )
    try:
        driver.start_session()
        yield Firefox(driver)
    finally:
        driver.cleanup()


@contextmanager
def webkit(program, folder, server):
    """WebKit cannot be told where a name is, so it finds the hall by having the app's server as its proxy."""
    options = webdriver.WebKitGTKOptions()
    options.proxy = Proxy({"httpProxy": server, "noProxy": ["localhost", "127.0.0.1"]})
    # Without -noreset the screen restarts, and refuses all, whenever its last client has gone.
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11", "HOME": str(folder)}
            with _started_webkit(program, options, os.environ | _NO_DESKTOP | environment) as driver:
                yield WebKit(driver)
        finally:
            screen.terminate()


def _started_webkit(program, options, environment):
    """Its driver waits for ever for a browser that failed to start, as one may on a busy machine."""
    usual = socket.getdefaulttimeout()
    socket.setdefaulttimeout(90)  # which is where selenium takes its own from
    try:
        for _ in range(2):
            with suppress(HTTPError, WebDriverException):
                return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=environment))
        return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=environment))
    finally:
        socket.setdefaulttimeout(usual)
