"""What programs and people can see of a club, in parts. No part has a text that may be reworded."""

import csv
import io
import json
import re

from django.core.management import call_command
from django.utils import translation

import scoring
from clubs.models import MemberLink
from games.imports.reading.columns import Column
from games.models import ClubSettings, Game, League, TableCard
from scoring.registry import GAMES
from tests.doing import text_of

_OF_A_RESULT = "date round table player place points cards_left pantti pair target rules wins"
_OF_A_PERSON = ("consents", "checked_in", "championships", "entries", "stage_decisions", "adjustments")


def as_shown(club, organiser, parts=None):
    return {name: _PARTS[name](club, organiser) for name in parts or _PARTS}


def _printed(*arguments):
    call_command(*arguments, stdout=(output := io.StringIO()))
    return json.loads(output.getvalue())


def _rows(client, address):
    response = client.get(address)
    assert response.status_code == 200
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig")), delimiter=";"))


def _standings(club, organiser):
    return {key: _printed("standings", club.slug, "--game", key, "--json") for key in GAMES}


def _members(club, organiser):
    return _printed("export_members", club.slug, "--format", "json")


def _games(club, organiser):
    def version(result):
        scores = [placing.score for placing in result.placings.order_by("seat")]
        return f"{result.change} by {result.author}: {result.reason} {scores}"

    return {
        game.get_absolute_url(): {
            "moves": "; ".join(f"{seat} {action}" for seat, action in game.entries()),
            "versions": [version(result) for result in game.results.order_by("version")],
        }
        for game in Game.objects.of(club).order_by("pk")
    }


def _ways_in(club, organiser):
    return [
        *(link.get_absolute_url() for link in MemberLink.objects.all()),
        *(f"/t/{card.secret}/" for card in TableCard.objects.all()),
        f"/calendar/{ClubSettings.of(club).feed_secret}.ics",
    ]


def _verdicts(club, organiser):
    logged = Game.objects.of(club).filter(events__isnull=False).distinct().order_by("pk")
    addresses = [f"{game.get_absolute_url()}log.txt" for game in logged]
    return {address: verdict_on(organiser.get(address).content) for address in addresses}


def verdict_on(log):
    told = scoring.as_json(scoring.verify(log))
    return told | {"findings": [finding["code"] for finding in told["findings"]]}


def _results(club, organiser):
    with translation.override("en"):
        wanted = [str(Column(column).label) for column in _OF_A_RESULT.split()]

    def lines(key):
        headings, *rows = _rows(organiser, f"/c/{club.slug}/games/export/?game={key}&format=csv")
        by_heading = (dict(zip(headings, row, strict=True)) for row in rows)
        return [";".join(row.get(heading, "") for heading in wanted) for row in by_heading]

    return {key: lines(key) for key in GAMES}


def _leagues(club, organiser):
    """The place, the name and the first figure."""
    addresses = [f"{league.get_absolute_url()}table.csv?period=all" for league in League.of(club).values()]
    return {address: [";".join(row[:3]) for row in _rows(organiser, address)[1:]] for address in addresses}


def _attendance(club, organiser):
    _headings, *rows, _sums = _rows(organiser, f"/c/{club.slug}/evenings/attendance.csv?from=2025-01-01&to=2025-12-31")
    return {name: ";".join(marks) for name, _standing, *marks in rows}


def _people(club, organiser):
    """As each person's own file has it."""

    def data_of(member):
        data = json.loads(organiser.post(f"{member.get_absolute_url()}data/", {"file": ""}).content)
        payments = [{name: value for name, value in payment.items() if name != "for"} for payment in data["payments"]]
        data["entries"].sort(key=lambda entry: entry["date"])  # the file promises no order
        wishes = [data["fixed_table"], data["seating_wishes"], data["fixed_partners"]]
        return {name: data[name] for name in _OF_A_PERSON} | {"payments": payments, "wishes": wishes}

    return {str(member): data_of(member) for member in club.members.registered()}


def _bank_references(club, organiser):
    """They are on reminders that have been handed out."""
    return sorted(re.findall(r"\b\d{5} \d{5}\b", text_of(organiser.get(f"/c/{club.slug}/fees/2025/"))))


_PARTS = {
    "standings": _standings,
    "members": _members,
    "games": _games,
    "ways_in": _ways_in,
    "verdicts": _verdicts,
    "results": _results,
    "leagues": _leagues,
    "attendance": _attendance,
    "people": _people,
    "bank_references": _bank_references,
}
