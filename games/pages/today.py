"""What the home page leads with: the one thing to do today, by the calendar and the club's habit."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from clubs.access.actor import Actor
from clubs.models import Club
from games.leagues.history import latest_game
from games.models import Evening, Game


class Action(NamedTuple):
    title: str
    hint: str
    address: str
    is_posted: bool = False


def actions(actor: Actor, open_evening: Evening | None, next_evening: Evening | None) -> list[Action]:
    """Every way to begin, with the likeliest first."""
    club, today = actor.club, actor.club.today()
    tonight = open_evening if open_evening and open_evening.date >= today else None
    latest = latest_game(club)
    recording = _ways_to_record(actor, tonight, latest)
    if not actor.is_organiser:
        return recording
    if not tonight and club.members.playing().count() < 2:
        address = reverse("clubs:add-members", args=[club.slug])
        return [Action(_("Add members"), _("Start with the players’ names."), address)]
    if tonight:
        return [Action(_("Go on with the evening"), str(tonight), tonight.get_absolute_url()), *recording]
    address = reverse("games:start-tonight", args=[club.slug])
    start = Action(_("Start the evening"), _("Tick who is here, and draw the tables."), address, is_posted=True)
    if next_evening and next_evening.date == today:
        return [start, *recording]
    held = latest.evening if latest and latest.evening.attendances.exists() else None
    if held and held.date == today:
        results = Action(_("Today’s results"), _("Print, copy or correct them."), held.get_absolute_url())
        return [results, *recording, start]
    # A club with no calendar may meet on any day, unless it only ever hands in results.
    is_expected = not next_evening and (held or not latest)
    return [start, *recording] if is_expected else [*recording, start]


def _ways_to_record(actor: Actor, tonight: Evening | None, latest: Game | None) -> list[Action]:
    """The way that the latest game came by is first."""
    slug = actor.club.slug
    typed = Action(
        _("Record a result"), _("Tap the players and enter how the game ended."), reverse("games:record", args=[slug])
    )
    kept = Action(
        _("Keep score at the table"),
        _("A match, several deals, or move by move."),
        reverse("games:new-sitting", args=[slug]),
    )
    ways = [kept, typed] if latest and (latest.sitting.target or latest.events.exists()) else [typed, kept]
    if actor.is_organiser:
        ways.insert(0 if latest and latest.sitting.round else 2, _slips(actor.club, tonight))
    return ways


def _slips(club: Club, tonight: Evening | None) -> Action:
    of_round = [tonight.public_id, tonight.round] if tonight and tonight.round else []
    address = reverse("games:enter-round", args=[club.slug, *of_round])
    return Action(_("Enter a round from paper"), _("Every table’s slip on one screen."), address)
