"""What a row would make of a member, and which of that may be older than the register."""

from dataclasses import replace
from datetime import date
from typing import Any

from clubs import names
from clubs.lists.fields import DATE_FIELDS
from clubs.lists.person import Person
from clubs.lists.statuses import NOT_JOINED, Status
from clubs.look_alikes import is_alike, name_key
from clubs.members import history, likeness, register
from clubs.models import Member

# Taken or left together: half of each of two addresses is no address.
_PARTS = (
    dict.fromkeys(history.NAME, "name")
    | dict.fromkeys(("street", "postcode", "city", "country"), "address")
    | {"left": "status"}
)


def outcome(listed: Person, member: Member | None, today: date) -> Person:
    """The member with all that this row says, or the new one."""
    stored = register.person_of(member) if member else Person()
    listed = replace(listed, status=listed.status or _implied_status(listed, stored, today))
    if not member:
        return listed
    given_name, family_name = _new_name(listed, stored, member)
    listed = replace(listed, given_name=given_name, family_name=family_name)
    # One number for one is a change of number. A shorter list may only have had no room for the others.
    changed: dict[str, Any] = {
        name: new for name in ("phones", "emails") if len(new := getattr(listed, name)) >= len(getattr(stored, name))
    }
    return replace(register.overlaid(stored, listed), **changed)


def reversals(member: Member, stored: Person, wanted: Person) -> dict[str, list[str]]:
    """The parts of a change that may undo a later one, each with its fields."""
    details, changed = register.details_of(member), history.differing(stored, wanted)
    at_risk = {name for name in history.edited(details, stored) if not _completes(name, stored, wanted)}
    at_risk |= history.once_had(details, wanted) | ({"status"} if is_comeback(stored, wanted) else set())
    parts = [_PARTS.get(name, name) for name in changed if name in at_risk]
    return {part: [name for name in changed if _PARTS.get(name, name) == part] for part in parts}


def is_comeback(stored: Person, wanted: Person) -> bool:
    is_away = stored.status not in (Status.MEMBER, *NOT_JOINED)
    is_further = wanted.status == Status.DECEASED or (wanted.status == Status.LEFT and stored.status == Status.ON_BREAK)
    return is_away and wanted.status != stored.status and not is_further


def _completes(name: str, stored: Person, wanted: Person) -> bool:
    if name in history.NAME:
        return names.may_mean(stored.name, wanted.name)
    old, new = getattr(stored, name), getattr(wanted, name)
    return name in DATE_FIELDS and bool(old) and not register.dates_differ(old, new)


def _new_name(listed: Person, stored: Person, member: Member) -> tuple[str, str]:
    """Blank for what stays. An earlier name, a nickname or a slip must not replace the name."""
    if name_key(listed.name) in map(name_key, register.names_of(member)):
        return "", ""
    if listed.public_id == stored.public_id or names.may_mean(stored.name, listed.name):
        return listed.given_name, listed.family_name
    is_slip = is_alike(listed.family_name, stored.family_name) and not likeness.is_certain(listed, stored)
    is_shortened = names.may_mean(f"{stored.given_name} {listed.family_name}", stored.name)
    return "", "" if is_slip or is_shortened or names.may_mean(listed.family_name, stored.name) else listed.family_name


def _implied_status(listed: Person, stored: Person, today: date) -> str:
    """A day of leaving that is news makes a former member, and otherwise being on the list makes a guest a member."""
    left = listed.left
    is_news = left and (not stored.left or register.dates_differ(left, stored.left))
    if left and is_news and tuple(part or 0 for part in left) <= (today.year, today.month, today.day):
        return "" if stored.status == Status.DECEASED else Status.LEFT
    return Status.MEMBER if stored.status in ("", *NOT_JOINED) else ""
