"""A small club in which most things have happened, and what programs and people can see of it."""

import io
import json
from dataclasses import replace

from django.contrib.sessions.models import Session
from django.core.management import call_command

from clubs.files.dates import PartialDate
from clubs.models import Club, MemberLink
from clubs.privacy.erasing import erase
from games.models import ClubSettings, Game, HouseRules, TableCard
from scoring.registry import GAMES
from tests.conftest import signed_in
from tests.doing import change, enrol, played, played_log, set_league, set_rules, stored_game
from tests.korttikerho.backups.clubs import fill


def lived_in(password):
    club = Club.objects.create(slug="kerho", name="Koekerho")
    HouseRules.objects.bulk_create(HouseRules.of(club).values())
    leader = signed_in("leader", club, "organiser")
    members = fill(club, leader.user)
    details = {"phones": ("+46701740605",), "postcode": "99990", "born": PartialDate(1948, 5, 3), "status": "guest"}
    guest, gone = enrol(club, "Väinö Åke Näyte", **details), enrol(club, "Pois Pyyhitty")
    set_rules(club, "ristiseiska", rules={"pantti-value": 10})
    set_league(club, "ristiseiska", ranking=["wins", "average"])
    change(leader, played(club, [guest, gone, members[0]], [0, 4, 9]), "result/", [4, 0, 9], reason="Väärä lappu")
    change(leader, played(club, members[:2], [0, 1]), "void/", reason="Kahdesti")
    match = played(club, members[:3], [0, 60, 20], "2025-09-09", "ristiseiska", target=100).sitting
    played(club, members[:3], [9, 50, 0], "2025-09-16", "ristiseiska", at=match)
    stored_game(club, members, played_log("ristiseiska", slips=0.1), leader.user)
    skip_bo = played_log("skip-bo", stock=5)
    stored_game(club, members, skip_bo, leader.user)
    change(leader, stored_game(club, members, replace(skip_bo, entries=skip_bo.entries[:20])), "tap/", undo=2)
    erase(gone, leader.user)
    leader.get("/c/kerho/records/")  # stores totals and ratings
    leader.user.set_password(password)
    leader.user.save()
    Session.objects.all().delete()
    return club


def printed(*arguments):
    call_command(*arguments, stdout=(output := io.StringIO()))
    return json.loads(output.getvalue())


def version(result):
    scores = [placing.score for placing in result.placings.order_by("seat")]
    return f"{result.change} by {result.author}: {result.reason} {scores}"


def as_shown(club):
    """A club's file has all of this but the ways in."""
    return {
        "standings": {key: printed("standings", club.slug, "--game", key, "--json") for key in GAMES},
        "members": printed("export_members", club.slug, "--format", "json"),
        "games": {
            game.get_absolute_url(): {
                "moves": "; ".join(f"{seat} {action}" for seat, action in game.entries()),
                "versions": [version(own) for own in game.results.order_by("version")],
            }
            for game in Game.objects.of(club).order_by("pk")
        },
        "ways_in": [
            *(link.get_absolute_url() for link in MemberLink.objects.all()),
            *(f"/t/{card.secret}/" for card in TableCard.objects.all()),
            f"/calendar/{ClubSettings.of(club).feed_secret}.ics",
        ],
    }
