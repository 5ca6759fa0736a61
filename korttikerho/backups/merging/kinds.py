"""What merging must be told beyond `contents`. A table or column that is not named here needs no special care."""

from functools import cache
from typing import Any

from django.apps import apps
from django.db.models import DateTimeField, Field, Model, UniqueConstraint

from korttikerho.backups.contents import USER, fields_in, label_of, models_in

MEMBER, DETAILS, JOURNAL = "clubs.member", "clubs.details", "clubs.journalentry"
EVENING, GAME, RESULT, SEAT = "games.evening", "games.game", "games.result", "games.seat"
LEAGUE, PAIRING, PLACING = "games.league", "games.pairing", "games.placing"
YEARLY_FEE, PAYMENT, REVERSAL = "games.yearlyfee", "games.payment", "games.reversal"

# One record with all that hangs on it. Each of its games goes whole: half of each copy's moves would be no game.
SITTING = "games.sitting"

# Having no row is having a blank one.
MADE_WHEN_NEEDED = (DETAILS, "games.clubsettings")

# Both computers may make the same one, each with a public id of its own.
_KNOWN_BY = {
    USER: "username",
    "games.season": "league first last",
    "games.fixedtable": "member",
    PAIRING: "one other",
    "games.partnership": "one other",
    "games.stage": "championship round",
}

# Each computer works these out for itself.
_NOT_COMPARED = {
    "clubs.club": "slug",
    MEMBER: "sort_key search_text namesake",
    DETAILS: "search_text",
    EVENING: "revision",
    GAME: "revision",
}

# Half of each copy's would be an address, a birthday or an account that neither has.
_ONE_VALUE = {
    DETAILS: ("street postcode city country", "birth_month birth_day"),
    "games.clubsettings": ("account payee",),
}

# Bookkeeping. Changed in both copies, lists are joined and otherwise the greater value stands.
_ALL = "*"
_NEVER_ASKED = {
    MEMBER: "is_guest",
    DETAILS: "former_names former_ids edited replaced self_edited_on",
    "clubs.consent": _ALL,
    JOURNAL: _ALL,
    "clubs.memberimport": _ALL,
    "clubs.importedperson": _ALL,
    "clubs.sheetlayout": _ALL,
    EVENING: "series round game_key",
    "games.resultimport": _ALL,
    REVERSAL: _ALL,
    "games.season": "closed_at is_contested",
    "games.finish": "was_guest was_leader",
    "games.championship": "closed_at",
    "games.stage": "created_at",
}


@cache
def tables() -> dict[str, type[Model]]:
    """Each after those it refers to."""
    return {label_of(model): model for model in models_in("club", apps)}


@cache
def columns(table: str) -> dict[str, "Field[Any, Any]"]:
    return {field.name: field for field in fields_in("club", tables()[table])}


@cache
def references(table: str) -> dict[str, str]:
    """The table that each of these columns refers to."""
    return {name: label_of(field.related_model) for name, field in columns(table).items() if field.is_relation}


@cache
def is_referred_to(table: str) -> bool:
    return any(table in references(other).values() for other in tables())


@cache
def hangs_by(table: str) -> str | None:
    """The column that makes its rows parts of a sitting, if one does."""
    required = ((name, target) for name, target in references(table).items() if not columns(table)[name].null)
    return next((name for name, target in required if target == SITTING or hangs_by(target)), None)


@cache
def known_by(table: str) -> list[str]:
    """The columns that tell a row on any computer. Rows that are alike in these are told apart by their order."""
    fields, meta = columns(table), tables()[table]._meta
    unique = [rule.fields for rule in meta.constraints if isinstance(rule, UniqueConstraint) and not rule.condition]
    required = {name: field for name, field in fields.items() if not field.null}
    candidates = [
        _KNOWN_BY.get(table, "public_id").split(),
        *([name] for name, field in fields.items() if field.one_to_one),
        *unique,
        *meta.unique_together,
        [name for name, field in required.items() if field.is_relation or type(field) is DateTimeField],
    ]
    return next(list(names) for names in candidates if set(names) <= fields.keys())


@cache
def compared(table: str) -> list[str]:
    """Not authors, whose usernames may be numbered on another computer."""
    left_out = {"public_id", *_NOT_COMPARED.get(table, "").split()}
    return [name for name in columns(table) if name not in left_out and references(table).get(name) != USER]


@cache
def compared_together(table: str) -> list[list[str]]:
    groups = [names.split() for names in _ONE_VALUE.get(table, ())]
    return groups + [[name] for name in compared(table) if not any(name in group for group in groups)]


def is_asked_about(table: str, column: str = _ALL) -> bool:
    return not {_ALL, column} & set(_NEVER_ASKED.get(table, "").split())
