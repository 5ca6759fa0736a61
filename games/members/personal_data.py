"""What the game records hold about one person: giving it to them, and erasing it."""

from collections.abc import Callable
from typing import Any

from django.db.models import F, Model, Q, QuerySet

from clubs.models import Member
from clubs.privacy.redaction import rewrite
from games.fees.amounts import in_euros
from games.leagues.seasons import titles
from games.models import (
    Adjustment,
    Amendment,
    Attendance,
    ClubSettings,
    Contender,
    Entrant,
    Evening,
    FixedTable,
    Game,
    League,
    Pairing,
    Partnership,
    Payment,
    Placing,
    Result,
    Seat,
)


def data_of(member: Member) -> dict[str, object]:
    game = "result__game__"
    placings = Placing.objects.counting().filter(
        **{f"{game}sitting__seats__member": member, f"{game}sitting__seats__number": F("seat")}
    )
    games = placings.order_by(f"{game}evening__date", f"{game}order").values(
        "place", "score", "cards_left", date=F(f"{game}evening__date"), game=F(f"{game}sitting__game_key")
    )
    came = Attendance.objects.filter(member=member).order_by("evening__date")
    won = titles().filter(member=member)
    adjustments = Adjustment.objects.filter(member=member)
    entries, decided = Entrant.objects.filter(member=member), Contender.objects.filter(member=member)
    return {
        "games": list(games),
        "checked_in": list(came.values_list("evening__date", flat=True)),
        "championships": list(won.values(game=F("season__league__game_key"), until=F("season__last"))),
        "entries": list(entries.values("team", "final_place", "team_place", **_of_championship("championship"))),
        "stage_decisions": list(
            decided.values("fate", "place", kind=F("stage__kind"), **_of_championship("stage__championship"))
        ),
        "adjustments": list(adjustments.values("date", "is_opening", "reason", *Adjustment.FIGURES)),
        "fixed_table": FixedTable.objects.filter(member=member).values_list("table", flat=True).first(),
        "seating_wishes": Pairing.objects.filter(Q(one=member) | Q(other=member)).count(),
        "fixed_partners": Partnership.objects.with_any([member]).count(),
        "payments": _payments_of(member),
    }


def _payments_of(member: Member) -> list[dict[str, object]]:
    payments = Payment.objects.filter(member=member).select_related("yearly_fee", "evening", "reversal")
    return [
        {
            "for": str(payment.purpose),
            "day": payment.day,
            "euros": in_euros(payment.cents),
            "is_excused": payment.is_excused,
            "is_undone": payment.is_undone,
        }
        for payment in payments.order_by("day", "pk")
    ]


def _of_championship(path: str) -> dict[str, F]:
    return {"name": F(f"{path}__evening__name"), "date": F(f"{path}__evening__date")}


def erase(member: Member, in_own_texts: Callable[[str], str], elsewhere: Callable[[str], str]) -> set[type[Model]]:
    club = member.club
    FixedTable.objects.filter(member=member).delete()
    Pairing.objects.filter(Q(one=member) | Q(other=member)).delete()
    Partnership.objects.with_any([member]).delete()
    changed = rewrite(Adjustment.objects.filter(member=member), "reason", lambda _text: "")
    # Also the tables where they were seated by mistake: the reason for mending that is likely to name them.
    mended = Amendment.objects.filter(Q(old_member=member) | Q(new_member=member)).values_list("sitting", flat=True)
    tables = {*Seat.objects.filter(member=member).values_list("sitting", flat=True), *mended}
    at_tables: list[tuple[QuerySet[Any], str, str]] = [
        (Result.objects.filter(game__evening__club=club), "reason", "game__sitting"),
        (Amendment.objects.filter(sitting__evening__club=club), "reason", "sitting"),
        (Game.objects.filter(evening__club=club), "note", "sitting"),
    ]
    for rows, field, sitting in at_tables:
        changed |= rewrite(rows.filter(**{f"{sitting}__in": tables}), field, in_own_texts)
        changed |= rewrite(rows, field, elsewhere)
    changed |= rewrite(Adjustment.objects.filter(league__club=club), "reason", elsewhere)
    changed |= rewrite(Evening.objects.filter(club=club), "place", elsewhere)
    changed |= rewrite(Evening.objects.filter(club=club), "name", elsewhere)
    changed |= rewrite(Entrant.objects.filter(member__club=club), "team", elsewhere)
    changed |= rewrite(League.objects.filter(club=club), "name", elsewhere)
    settings = ClubSettings.objects.filter(club=club)
    if rewrite(settings, "payee", elsewhere):  # the club was using this person's own account
        settings.update(payee="", account="")
        changed.add(ClubSettings)
    return changed
