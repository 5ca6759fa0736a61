"""The walk through a championship's own pages, from its entrants to a correction after closing."""

from games.models import Evening
from tests.browser.looking import go_on_to
from tests.games.championships.holding import Secretary, entry_list


def steps(page, origin, organiser, club, is_wanted):
    Evening.objects.filter(status="open").update(status="closed")
    secretary = Secretary(organiser, club)

    def show(*paths):
        for address in (path if path.startswith("/") else secretary.address + path for path in paths):
            if is_wanted(address):
                go_on_to(page, origin + address)
                yield address

    yield from show("/c/kerho/evenings/new/championship/", "?championship-empty")
    secretary.enter(f"{entry_list(11)}\nSirkka-Liisa Esimerkkinen, Ala-Mallilan eläkeläiset\nPoissa Oleva")
    secretary.leave(club.members.get(given_name="Poissa"))
    for address in show("championship/entrants/add/"):
        yield address
        page.locator("textarea").fill("Aino Esimerkki, Kuopio\nPelaajaA Malli, Iisalmi\nUusi Nimi\nUusi Nimi\n, Kuopio")
        with page.expect_navigation():
            page.locator("main .button.primary").click()
        yield address
    yield from show("?championship-entered", "championship/entrants/")
    secretary.draw()
    secretary.play([0, 1, 1, 9], [0, 1, 1, 8])
    yield from show("?championship-waiting", "championship/cut/")
    secretary.play(None, None, [0, 1, 1, 7])
    yield from show("?championship-qualified", "championship/cut/?size=4")
    secretary.decide("cut/tie", size=8, way="lot")
    yield from show("championship/cut/?size=8")
    secretary.decide("cut/begin", size=8)
    secretary.play([0, 1, 2, 3], [0, 1, 2, 3])
    secretary.decide("cut/begin", size=4)
    secretary.correct(2, 1, [0, 3, 2, 1])
    secretary.leave(secretary.seated()[0])
    yield from show("?championship-corrected")
    secretary.about_last_stage("seats", keep="")
    secretary.play([0, 1, 2, 3])
    yield from show("?championship-played")
    secretary.decide("close")
    secretary.correct(3, 1, [1, 0, 2, 3])
    yield from show("?championship-closed", "championship/results/", "/c/kerho/records/?game=skip-bo&championship")
