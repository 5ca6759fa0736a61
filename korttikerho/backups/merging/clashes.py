"""Each copy kept the database's rules by itself. These are the rules that the two together could break."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from clubs.models import Club, Consent
from games.models import Evening, Game, Pairing

_OPEN, _CLOSED = Evening.Status.OPEN, Evening.Status.CLOSED


@contextmanager
def one_open_evening(club: Club) -> Iterator[list[Any]]:
    """Yields a list for those that should be open, which are written closed. Then only the latest is open."""
    opened: list[Evening] = []
    yield opened
    already = Evening.objects.filter(club=club, status=_OPEN)
    if latest := max([*already, *opened], key=lambda evening: evening.date, default=None):
        already.exclude(pk=latest.pk).update(status=_CLOSED)
        Evening.objects.filter(pk=latest.pk, status=_CLOSED).update(status=_OPEN)


def hold_evenings_with_games(club: Club) -> None:
    """One copy may have cancelled or removed an evening that the other played."""
    evenings = Evening.objects.filter(club=club)
    not_held = evenings.filter(status__in=(Evening.Status.PLANNED, Evening.Status.CANCELLED))
    not_held.filter(pk__in=Game.objects.filter(evening__in=not_held).not_voided().values("evening")).update(
        status=_CLOSED
    )
    evenings.filter(is_removed=True).exclude(status=Evening.Status.CANCELLED).update(is_removed=False)


def made_to_fit(rows: list[Any], opened: list[Any]) -> list[Any]:
    """One table's rows that are about to be saved, less any that are there already in another form."""
    for row in rows:
        if isinstance(row, Evening) and row.status == _OPEN:
            row.status = _CLOSED
            opened.append(row)
        elif isinstance(row, Pairing):
            row.one_id, row.other_id = sorted((row.one_id, row.other_id))
    _put_after_the_evenings_own([row for row in rows if isinstance(row, Game)])
    return [row for row in rows if not (isinstance(row, Consent) and _is_given_already(row, rows))]


def _put_after_the_evenings_own(games: list[Game]) -> None:
    by_evening = defaultdict(list)
    for game in sorted(games, key=lambda game: game.order):
        by_evening[game.evening_id].append(game)
    for evening, arriving in by_evening.items():
        taken, last = set(Game.objects.filter(evening=evening).values_list("order", flat=True)), -1
        for game in arriving:
            if game.order in taken or game.order < last:
                game.order = max(taken) + 1
            taken.add(last := game.order)


def _is_given_already(consent: Consent, saved_with: list[Consent]) -> bool:
    others = Consent.objects.in_force(consent.kind).filter(member=consent.member_id).values_list("pk", flat=True)
    return not consent.withdrawn_at and bool(set(others) - {other.pk for other in saved_with})
