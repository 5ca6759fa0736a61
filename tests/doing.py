"""Doing things in the app through its own addresses, and reading what it shows."""

import html
import re
from random import Random
from urllib.parse import urlencode
from uuid import uuid4

from django.db import transaction

from games import store
from games.leagues.table import league_table
from games.models import Game, HouseRules
from scoring import Log, write_log
from scoring.registry import GAMES
from scoring.verdict import judge


def text_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def picks(game_key, members, **more):
    return urlencode({"game": game_key, "player": [member.public_id for member in members], **more}, doseq=True)


def by_seat(values):
    return {f"seat-{seat}": value for seat, value in enumerate(values)}


def record(client, game_key, members, values=(), *, way="numbers", **fields):
    data = {"token": uuid4(), "date": "1.9.2025", **by_seat(values), **fields}
    return client.post(f"/c/kerho/record/result/?{picks(game_key, members, way=way)}", data, follow=True)


def change(client, game, address, values=(), **fields):
    game.refresh_from_db()
    data = {"token": uuid4(), "revision": game.revision, **by_seat(values), **fields}
    return client.post(game.get_absolute_url() + address, data, follow=True)


def set_rules(club, game_key, **fields):
    HouseRules.objects.filter(club=club, game_key=game_key).update(**fields)


def latest_game():
    return Game.objects.latest("pk")


def figures(game, name):
    return [getattr(placing, name) for placing in game.current_result().placings.order_by("seat")]


def standings(club, game_key):
    table = league_table(club, HouseRules.of(club)[game_key])
    return [(row.rank, row.member.given_name, *(shown for _, shown in row.figures)) for row in table.ranked]


def played_log(game_key, names=("Aino", "Eino", "Helmi", "Toivo"), seed=1, slips=0, **rules):
    setup = GAMES[game_key].setup(len(names), {key.replace("_", "-"): value for key, value in rules.items()})
    return Log(setup, tuple(names), tuple(setup.game.play_out(setup, Random(seed), slips=slips)))


def log_text(*args, **kwargs):
    return write_log(played_log(*args, **kwargs))


@transaction.atomic
def stored_game(club, members, log, author=None):
    """A game with these moves, and with its result if they give one."""
    game = store.add_log(store.add_sitting(store.evening_on(club, club.today()), log.setup.game, members), log)
    store.add_judged_result(game, judge(log), author=author)
    return game
