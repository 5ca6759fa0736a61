"""A phone whose signal comes and goes, and typing deals into its score sheet."""

import socket
import time
from contextlib import suppress

from django.core.servers.basehttp import WSGIRequestHandler
from playwright.sync_api import expect

from tests.browser.looking import PHONE


class Signal:
    """Cut at the server's end, so that a service worker has none either."""

    def __init__(self, live_server, monkeypatch):
        self.is_on, self.loses_reply, self.replies_lost = True, lambda: False, 0
        self._app, get_environ = live_server.thread.httpd.get_app(), WSGIRequestHandler.get_environ
        monkeypatch.setattr(
            WSGIRequestHandler, "get_environ", lambda handler: get_environ(handler) | {"line": handler.connection}
        )
        monkeypatch.setattr(live_server.thread.httpd, "application", self._answer)

    def _answer(self, environ, start_response):
        if self.is_on and not (environ["REQUEST_METHOD"] == "POST" and self.loses_reply()):
            return self._app(environ, start_response)
        if self.is_on:
            self._app(environ, lambda *_: None).close()
            self.replies_lost += 1
        with suppress(OSError):
            environ["line"].shutdown(socket.SHUT_RDWR)
        raise ConnectionAbortedError


class Phone:
    def __init__(self, browser_type, launching, profile):
        self._launch = lambda: browser_type.launch_persistent_context(
            profile, viewport=PHONE, locale="fi-FI", **launching
        )
        self.errors = []
        self._start()

    def _start(self):
        self.context = self._launch()
        self.page = self.context.new_page()
        self.page.on("pageerror", self.errors.append)

    def sign_in(self, client, origin):
        session = client.cookies["korttikerho_session"].value
        self.context.add_cookies(
            [{"name": "korttikerho_session", "value": session, "url": origin, "expires": time.time() + 3600}]
        )

    def open(self, address):
        self.page.goto(address)
        return self.page

    def install(self, address):
        self.open(address).wait_for_selector("html[data-case=app]")
        return self.page

    def restart(self, address):
        self.context.close()
        self._start()
        return self.open(address)


def type_numbers(page, numbers):
    for seat, number in enumerate(numbers):
        page.locator(f"[name=seat-{seat}]").fill("" if number is None else str(number))


def type_deal(page, numbers, pantti=None):
    type_numbers(page, numbers)
    if pantti is not None:
        page.locator(f'[name=pantti][value="{pantti}"]').click()
    page.locator("#save").click()


def totals(page):
    return page.locator("[data-part=totals] td")


def all_sent(page):
    expect(page.locator(".sheet-page")).to_have_attribute("data-state", "saved", timeout=30_000)


def until(page, condition):
    for _ in range(150):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(100)
    raise TimeoutError(condition)
