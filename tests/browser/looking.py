"""Using a page by what it shows."""

from playwright.sync_api import Error, expect

HALL = "hall.test"  # the browser finds this at loopback, but treats it as insecure, like a laptop on a room's Wi-Fi
NARROW = {"width": 320, "height": 640}
PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1280, "height": 800}
SCROLLS = "document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth"

expect.set_options(timeout=15_000)


def go_on_to(page, url):
    """The page that is left may be watching an evening that has just changed, and reload itself in between."""
    try:
        page.goto(url)
    except Error:
        page.wait_for_load_state()
        page.goto(url)


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    page.wait_for_load_state()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
    page.wait_for_load_state()


def open_all(page):
    page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")


def key(page, name):
    return page.locator(f'[data-key="{name}"]:visible')


def saved(page, revision):
    page.wait_for_selector(f'[data-state="saved"] [data-revision="{revision}"]')


def rows(page):
    return [" ".join(row.split()) for row in page.locator("tbody tr").all_inner_texts()]
