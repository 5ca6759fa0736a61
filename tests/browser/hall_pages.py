"""The walk through what a championship's hall sees and prints."""

from django.utils import timezone

from games.models import Evening, RoundClock
from tests.browser.looking import go_on_to
from tests.doing import agree
from tests.games.evenings.hall.filling import crown, play_round, seat_final, with_a_hall
from tests.games.evenings.hosting import Host


def steps(page, origin, organiser, club, is_wanted):
    Evening.objects.create(club=club, date=club.today(), status="open", kind="tournament")
    organiser.cookies.clear()  # the browser shares its session, and has had it renewed
    organiser.force_login(organiser.user)
    host = Host(organiser)

    def show(*paths, once=""):
        for address in (path if path.startswith("/") else host.address + path for path in paths):
            if is_wanted(address):
                go_on_to(page, origin + address)
                page.wait_for_selector(once or "main")
                yield address

    championship = with_a_hall(host, 28)
    host.draw()
    host.post("rounds/1/clock/", start="", minutes=30)
    yield from show("screen/", "", host.sittings()[0].get_absolute_url(), once=".clock:visible")
    play_round(host)
    RoundClock.objects.update(ends_at=timezone.now())
    yield from show("screen/?show=tables", "screen/?show=results", once=".clock:visible")
    finalists = [sitting.members[0] for sitting in host.sittings()[:4]]
    seat_final(host, championship, finalists)
    play_round(host)
    for member in finalists:
        agree(member, "name")
    yield from show("print/results/", "print/diplomas/")
    crown(championship)
    yield from show("screen/")
