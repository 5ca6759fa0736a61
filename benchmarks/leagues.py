"""League and player pages of the large demo club."""

from collections.abc import Iterator

from django.db.models import Count

from benchmarks.large_club import large_club  # starts Django, so it comes before the models
from benchmarks.measuring import Figure
from clubs.models import Member
from games.models import Evening, EveningTotals, Seat


def run() -> Iterator[Figure]:
    club, figure = large_club().club, large_club().figure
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
    yield figure("A season's table, Skip-Bo", skip_bo + season, 4)
    yield figure("A season's table, Ristiseiska", sevens + season, 4)
    yield figure("This season's table just after a result", skip_bo, 10, before=latest.save)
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
    yield figure("That player just after a result", f"{home}players/{busiest}/?game=skip-bo", 10, before=latest.save)
