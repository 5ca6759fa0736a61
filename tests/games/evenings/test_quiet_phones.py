import re
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.models import PhoneSignal
from tests.doing import text_of

POLL = {"HX-Request": "true"}


@pytest.fixture
def phone(host, members):
    host.arrive(*members)
    host.draw()
    return host.phone(1)


def poll(phone):
    return phone.get("/c/kerho/table/?seen=0", headers=POLL)


def next_poll(page):
    return re.search(r'id="live" hx-get="(.*?)"', page.text)[1].replace("&amp;", "&")


def test_many_polls_make_one_write_and_raise_no_revision(host, phone):
    revision = host.evening.revision
    with CaptureQueriesContext(connection) as queries:
        assert {poll(phone).status_code for _ in range(5)} == {200}
    assert sum(query["sql"].startswith(("INSERT", "UPDATE")) for query in queries) == 1
    assert host.evening.revision == revision


def test_the_leaders_open_page_tells_when_a_phone_goes_quiet_and_when_it_is_back(host, phone):
    poll(phone)
    page = host.client.get(host.address)
    assert "gone quiet" not in text_of(page)
    assert host.client.get(next_poll(page), headers=POLL).status_code == 204

    since = timezone.now() - timedelta(minutes=3)
    PhoneSignal.objects.update(heard_at=since)
    page = host.client.get(next_poll(page), headers=POLL)
    local = since.astimezone(ZoneInfo("Europe/Helsinki"))
    assert f"Table 1, last heard at {local.hour}.{local:%M}" in text_of(page)
    assert host.client.get(next_poll(page), headers=POLL).status_code == 204

    cache.clear()
    poll(phone)
    page = host.client.get(next_poll(page), headers=POLL)
    assert (page.status_code, "gone quiet" in text_of(page)) == (200, False)
