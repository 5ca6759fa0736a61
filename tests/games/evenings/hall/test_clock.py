from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Evening, RoundClock
from tests.doing import text_of


@pytest.fixture
def wait(monkeypatch):
    """Time stands still but for this."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])
    return lambda minutes: now.insert(0, now[0] + timedelta(minutes=minutes))


@pytest.fixture
def press(host, wait):
    host.evening.update(kind="tournament")
    host.draw(rounds=2)
    return lambda button, value="", number=1, **data: text_of(
        host.post(f"rounds/{number}/clock/", **{button: value}, **data)
    )


def told(host, client=None):
    return (client or host.client).get(f"{host.address}clock/").json()


def test_a_weekly_evening_has_no_clock_anywhere(host):
    host.draw()
    assert "not being played" in text_of(host.post("rounds/1/clock/", start="", minutes=20))
    for address in (host.address, f"{host.address}screen/", host.sittings()[0].get_absolute_url()):
        assert "clock" not in host.client.get(address).text
    assert "clock" not in host.phone(1).get("/c/kerho/table/").text


def test_a_tables_phone_hears_the_time_left_of_its_own_evening_only(host, press, wait, club):
    phone = host.phone(1)
    assert told(host, phone) == {}
    press("start", minutes=20)
    wait(5)
    assert told(host, phone) == {"round": 1, "seconds": 15 * 60, "paused": False}
    for address in ("/c/kerho/table/", host.sittings()[0].get_absolute_url()):
        assert f'data-clock="{host.address}clock/" data-round="1"' in phone.get(address).text
    other = Evening.objects.create(club=club, date=club.today())
    assert phone.get(f"{other.get_absolute_url()}clock/").status_code == 404


def test_every_button_pressed_twice_acts_once(host, press, wait):
    for button, value, seconds, paused in (
        ("start", "", 19 * 60, False),
        ("pause", "", 19 * 60, True),
        ("extra_minutes", 5, 24 * 60, True),
        ("resume", "", 23 * 60, False),
    ):
        press(button, value, minutes=20)
        wait(1)
        press(button, value, minutes=20)
        assert told(host) == {"round": 1, "seconds": seconds, "paused": paused}
    press("remove")
    assert "has no clock" in press("remove")
    assert told(host) == {}


def test_time_added_after_the_end_begins_then(host, press, wait):
    press("start", minutes=20)
    wait(28)
    press("pause")
    assert told(host) == {"round": 1, "seconds": -8 * 60, "paused": False}
    press("extra_minutes", 5)
    assert told(host)["seconds"] == 5 * 60
    wait(16)
    assert told(host) == {}


def test_the_next_round_is_offered_the_same_minutes_and_an_old_page_cannot_touch_its_clock(host, press):
    press("start", minutes=25)
    press("extra_minutes", 5)
    assert 'name="minutes" value="25"' in host.post("rounds/2/begin/").text
    assert told(host) == {}
    press("start", number=2, minutes=25)
    assert "not being played" in press("pause")
    assert told(host) == {"round": 2, "seconds": 25 * 60, "paused": False}
    host.post("close/")
    assert told(host) == {}


@pytest.mark.parametrize("minutes", ["", "0", "241", "puoli tuntia"])
def test_bad_minutes_are_told(press, minutes):
    assert "The clock was not set. Write a whole number from 1 to 240." in press("start", minutes=minutes)
    assert not RoundClock.objects.exists()
