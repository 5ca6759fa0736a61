"""League and player pages of the large demo club, against a bare view that renders 60 × 10 integers."""

from collections.abc import Iterator
from statistics import median
from time import perf_counter

from django.db import connection
from django.db.models import Count
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks import site
from benchmarks.measuring import Figure

site.start()

from clubs.models import DEMO, Club, Member, User  # noqa: E402
from games.demo.club import LARGE, make_demo_club  # noqa: E402
from games.models import Evening, EveningTotals, Seat  # noqa: E402

_ROUNDS = 25


def run() -> Iterator[Figure]:
    yield from measure(make_demo_club(LARGE))


def measure(club: Club) -> Iterator[Figure]:
    client = Client(headers={"Host": "localhost", "Accept-Encoding": "gzip"})
    client.force_login(User.objects.get(username=DEMO))

    def seconds(address: str) -> float:
        started = perf_counter()
        if (status := client.get(address).status_code) != 200:
            raise RuntimeError(f"{address} was answered with {status}.")
        return perf_counter() - started

    def figure(name: str, address: str, most: float, *, after_a_result: bool = False) -> Figure:
        first, bare, own = seconds(address), [], []
        for _ in range(_ROUNDS):
            bare.append(seconds("/bare/table/"))
            if after_a_result:
                latest.touch()
            own.append(seconds(address))
        with CaptureQueriesContext(connection) as queries:
            seconds(address)
        times = f"{median(own) * 1000:.1f} ms against {median(bare) * 1000:.1f} ms"
        detail = f"{times}, {len(queries)} queries, the first time {first * 1000:.0f} ms"
        return Figure(name, median(own) / median(bare), detail, most=most)

    latest = Evening.objects.filter(club=club).latest("date")
    seats = Seat.objects.filter(member__club=club).values("member").annotate(games=Count("pk"))
    busiest = Member.objects.get(pk=seats.order_by("-games")[0]["member"]).public_id
    year, home = club.today().year - 1, club.get_absolute_url()
    season, skip_bo, sevens = (
        f"?period={year}-01-01..{year}-07-31",
        f"{home}league/skip-bo/",
        f"{home}league/ristiseiska/",
    )
    EveningTotals.objects.all().delete()
    yield figure("A season's table, Skip-Bo", skip_bo + season, 3)
    yield figure("A season's table, Ristiseiska", sevens + season, 3)
    yield figure("This season's table just after a result", skip_bo, 10, after_a_result=True)
    for name, address in {
        "All time, Skip-Bo": f"{skip_bo}?period=all",
        "All time, Ristiseiska": f"{sevens}?period=all",
        "A season's race": f"{skip_bo}race/{season}",
        "The race of all time": f"{sevens}race/?period=all",
        "A season's grid": f"{sevens}grid/{season}",
        "The grid of all time": f"{sevens}grid/?period=all",
        "The games behind a season's figure": f"{skip_bo}players/{busiest}/{season}",
        "The games behind a figure of all time": f"{skip_bo}players/{busiest}/?period=all",
        "The picture and text of all time": f"{skip_bo}share/?period=all",
        "Opening balances": f"{skip_bo}opening/",
        "The list of players": f"{home}players/?game=skip-bo",
        "The busiest player's page": f"{home}players/{busiest}/?game=skip-bo",
        "Champions and records": f"{home}records/?game=skip-bo",
    }.items():
        yield figure(name, address, 10)
    yield figure("That player just after a result", f"{home}players/{busiest}/?game=skip-bo", 10, after_a_result=True)
