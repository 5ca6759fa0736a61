"""Which tests are run again on PostgreSQL, and how a parallel run is dealt to its workers."""

import pytest


def _uses_browser(item):
    return bool({"browser", "window"} & set(item.fixturenames))


def pytest_itemcollected(item):
    """A test with no database cannot tell one from another, and a page looks and acts the same from either."""
    uses_database = item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames)
    if uses_database and not _uses_browser(item):
        item.add_marker("postgres")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Each worker is given an equal run of the tests. The slow ones begin those runs, so that none is left last."""
    workers = getattr(config, "workerinput", {}).get("workercount", 0)
    slow = sorted(filter(_uses_browser, items), key=lambda item: not item.get_closest_marker("long"))
    if workers:
        count, items[:] = len(items), [item for item in items if not _uses_browser(item)]
        for worker in range(workers):
            start = worker * count // workers
            items[start:start] = slow[worker::workers]
