"""A conflict in the leader's words. It is told from the files' rows, since half of it is not in the database."""

from collections.abc import Iterable
from datetime import date, time
from typing import Any

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.files.dates import written
from clubs.lists import phones
from clubs.lists.fields import Field
from games.fees.amounts import euros
from korttikerho.backups.merging import kinds
from korttikerho.backups.merging.plan import Conflict, Plan
from korttikerho.backups.merging.records import Key, Record, Row
from scoring.registry import GAMES


class _EveningStatus(TextChoices):
    PLANNED = "planned", gettext_lazy("Planned")
    OPEN = "open", gettext_lazy("Going on")
    CLOSED = "closed", gettext_lazy("Held")
    CANCELLED = "cancelled", gettext_lazy("Cancelled")


_TABLES = {
    "clubs.club": gettext_lazy("Settings"),
    "games.clubsettings": gettext_lazy("Settings"),
    "games.houserules": gettext_lazy("House rules"),
    "games.fixedtable": gettext_lazy("Seating wishes"),
    kinds.PAIRING: gettext_lazy("Seating wishes"),
    "games.partnership": gettext_lazy("Fixed pairs"),
    "games.attendance": gettext_lazy("Attendance"),
    kinds.LEAGUE: gettext_lazy("League table"),
    "games.season": gettext_lazy("Season"),
    "games.finish": gettext_lazy("Champion"),
    "games.championship": gettext_lazy("Name, rounds and ranking"),
    "games.entrant": gettext_lazy("Entrants and their clubs"),
    "games.stage": gettext_lazy("After the qualifying rounds"),
    "games.contender": gettext_lazy("After the qualifying rounds"),
    "games.adjustment": gettext_lazy("Bonuses and penalties"),
    "games.eveningfee": gettext_lazy("Fee"),
    kinds.PAYMENT: gettext_lazy("Payment"),
}
# A column with no label here is told by its value alone, under its table's.
_COLUMNS = {
    **dict(Field.choices),
    "phones": Field.PHONE.label,
    "emails": Field.EMAIL.label,
    "birth_year": gettext_lazy("Year of birth"),
    "birth_month": gettext_lazy("Month of birth"),
    "birth_day": gettext_lazy("Day of birth"),
    "name": gettext_lazy("Name"),
    "status": "",
    "privacy_notice": gettext_lazy("Privacy notice"),
    "is_published": gettext_lazy("Results are public"),
    "has_page": gettext_lazy("Show the page to anyone at the club’s address"),
    "introduction": gettext_lazy("The club’s own page"),
    "date": gettext_lazy("Date"),
    "starts_at": gettext_lazy("Begins at"),
    "ends_at": gettext_lazy("Ends at"),
    "place": gettext_lazy("Where"),
    "has_left": gettext_lazy("Not here"),
    "left_early": gettext_lazy("Left early"),
    "team": gettext_lazy("Club or team"),
    "final_place": gettext_lazy("Place"),
    "table": gettext_lazy("Table"),
    "table_size": gettext_lazy("Players at a table"),
    "pair_games": gettext_lazy("Games in pairs"),
    "min_games": gettext_lazy("Games needed for a place"),
    "best_evenings": gettext_lazy("Best evenings that count"),
    "first_games": gettext_lazy("Games that count in one evening"),
    "cents": "",
    "due_on": gettext_lazy("Due date"),
    "evening_cents": gettext_lazy("Fee"),
    "account": gettext_lazy("Account number"),
    "payee": gettext_lazy("The account’s owner"),
}


class Wording:
    def __init__(self, plan: Plan) -> None:
        self._named = plan.there.named | plan.here.named

    def heading(self, conflict: Conflict) -> str:
        row = (conflict.here or conflict.there)[0][0]
        about = [self._name(row.values[name]) for name in kinds.references(row.table)]
        is_drawn = row.table == kinds.SITTING and row.values["table"]
        table = is_drawn and (_("Round %(round)s, table %(table)s") % row.values).lower()
        return _joined([_TABLES.get(row.table), _own_name(row), *about, table], ", ")

    def side(self, records: list[Record], columns: Iterable[str]) -> str:
        return "; ".join(self._record(record, list(columns)) for record in records) or _("removed")

    def _record(self, record: Record, columns: list[str]) -> str:
        row = record[0]
        if row.table == kinds.SITTING:
            return self._sitting(record)
        if row.table == kinds.PAYMENT and not columns:
            return (
                f"{euros(row.values['cents']) if row.values['cents'] else _('Excused')}, {written(row.values['day'])}"
            )
        shown = columns or [name for name in kinds.compared(row.table) if name in _COLUMNS and row.values[name]]
        return "; ".join(_joined([_COLUMNS.get(name), self._value(row, name)], ": ") for name in shown) or _("changed")

    def _value(self, row: Row, name: str) -> str:
        value, field = row.values[name], kinds.columns(row.table)[name]
        if field.is_relation:
            return self._name(value) or "–"
        if name == "phones":
            return _plainly([phones.shown(phone) for phone in value])
        if name.endswith("cents"):
            return euros(value)
        choices = _EveningStatus.choices if (row.table, name) == (kinds.EVENING, "status") else field.choices or ()
        return str(next((label for choice, label in choices if choice == value), None) or _plainly(value))

    def _sitting(self, record: Record) -> str:
        def rows(table: str, **values: Any) -> list[Row]:
            return [row for row in record if row.table == table and values.items() <= row.values.items()]

        players = {seat.values["number"]: self._name(seat.values["member"]) for seat in rows(kinds.SEAT)}
        told = []
        for game in rows(kinds.GAME):
            result = next(iter(rows(kinds.RESULT, game=game.key, is_current=True)), None)
            placings = [placing.values for placing in rows(kinds.PLACING, result=result.key)] if result else []
            figures = ", ".join(
                _joined([players.get(placing["seat"]), _figure(placing)], "\u00a0") for placing in placings
            )
            moved = game.values["evening"] != record[0].values["evening"] and self._name(game.values["evening"])
            state = _("voided") if result and result.values["is_void"] else None if result else _("unfinished")
            told.append(_joined([moved, figures or ", ".join(players.values()), state and f"({state})"], " "))
        return "; ".join(told) or f"{', '.join(players.values())} ({_('No result yet').lower()})"

    def _name(self, key: Key | None) -> str:
        row = self._named.get(key or "")
        return _own_name(row) if row else ""


def _own_name(row: Row) -> str:
    values = row.values
    if row.table == kinds.MEMBER:
        return _joined([values["given_name"], values["family_name"]], " ") or "–"
    if row.table == kinds.EVENING:
        return _("Evening of %(date)s") % {"date": written(values["date"])}
    if row.table == kinds.YEARLY_FEE:
        return _("Membership fee %(year)s") % {"year": values["year"]}
    game = GAMES.get(values.get("game_key", ""))
    days = [written(values[name]) for name in ("first", "last") if name in values]
    return _joined([game and game.name, row.table == kinds.LEAGUE and values["name"], "–".join(days)], " ")


def _figure(placing: dict[str, Any]) -> str:
    number = next((placing[name] for name in ("cards_left", "score") if placing[name] is not None), None)
    return str(number) if number is not None else f"{placing['place']}." if placing["place"] else ""


def _plainly(value: Any) -> str:
    match value:
        case bool():
            return _("Yes") if value else _("No")
        case date():
            return written(value)
        case time():
            return f"{value.hour}.{value:%M}"
        case dict():
            return _plainly([f"{name} {_plainly(item)}" for name, item in value.items()])
        case list():
            return ", ".join(map(_plainly, value)) or "–"
    return "–" if value in (None, "") else str(value)


def _joined(parts: Iterable[object], between: str) -> str:
    return between.join(str(part) for part in parts if part)
