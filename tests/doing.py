"""Doing things in the app through its own addresses, and reading what it shows."""

import html
import re
from datetime import date
from random import Random
from urllib.parse import urlencode
from uuid import uuid4

from django.db import transaction
from django.test import Client

from clubs.lists.person import Person
from clubs.members import register
from clubs.models import Member, MemberLink
from clubs.names import split_name
from games import store
from games.leagues.competition import Competition
from games.leagues.history import histories
from games.leagues.table import LeagueTable
from games.models import Game, HouseRules, League
from scoring import Log, write_log
from scoring.registry import GAMES
from scoring.reported import Report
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


def enrol(club, name, **details):
    given_name, family_name = split_name(name)
    return register.save(Member(club=club), Person(given_name, family_name, **details))


def agree(member, *kinds):
    for kind in kinds:
        member.consents.create(kind=kind, how="paper", given_on=date(2025, 9, 1))


def by_link(member):
    """A phone that has opened the member's own link."""
    phone = Client()
    phone.cookies["korttikerho_language"] = "en"
    phone.get(MemberLink.objects.get_or_create(member=member)[0].get_absolute_url())
    return phone


def set_rules(club, game_key, **fields):
    HouseRules.objects.filter(club=club, game_key=game_key).update(**fields)


def latest_game():
    return Game.objects.latest("pk")


def figures(game, name):
    return [getattr(placing, name) for placing in game.current_result().placings.order_by("seat")]


def table_of(club, key, period="all"):
    history = histories(club)[key]
    return LeagueTable(Competition(history, history.period(period)))


def standings(club, key, period="all"):
    return [(row.rank, row.member.given_name, *row.shown) for row in table_of(club, key, period).ranked]


def set_league(club, key, **settings):
    league = League.of(club)[key].stored()
    League.objects.filter(pk=league.pk).update(**settings)
    return League.objects.get(pk=league.pk)


@transaction.atomic
def played(club, members, numbers, day="2025-09-02", game_key="skip-bo", **sitting):
    """A reported game: the cards left, or in Ristiseiska the points."""
    evening = store.evening_on(club, date.fromisoformat(day))
    setup = GAMES[game_key].setup(len(members), in_pairs=sitting.get("in_pairs", False))
    table = sitting.get("at") or store.add_sitting(evening, setup.game, members, **sitting)
    game = store.add_game(table, evening, setup)
    store.add_result(game, setup.game.score_report(setup, Report(tuple(numbers))), evidence="reported")
    return game


def played_log(game_key, names=("Aino", "Eino", "Helmi", "Toivo"), seed=1, slips=0, in_pairs=False, **rules):
    rules = {key.replace("_", "-"): value for key, value in rules.items()}
    setup = GAMES[game_key].setup(len(names), rules, in_pairs=in_pairs)
    return Log(setup, tuple(names), tuple(setup.game.play_out(setup, Random(seed), slips=slips)))


def log_text(*args, **kwargs):
    return write_log(played_log(*args, **kwargs))


@transaction.atomic
def stored_game(club, members, log, author=None):
    """A game with these moves, and with its result if they give one."""
    game = store.add_log(store.add_sitting(store.evening_on(club, club.today()), log.setup.game, members), log)
    store.add_judged_result(game, judge(log), author=author)
    return game
