"""Adding a file's games to a club, and taking them back. Both write a few evenings at a time, so that no tap waits."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import groupby
from time import sleep

from django.db import transaction
from django.utils.translation import gettext as _

from clubs.files.errors import UnreadableFileError
from clubs.look_alikes import name_key
from clubs.members import register
from clubs.models import User
from games import store
from games.imports.known import Sifted
from games.imports.plan import Plan
from games.imports.reading.deals import Deal
from games.leagues.seasons import reopen_emptied
from games.models import Adjustment, Evening, League, ResultImport, Sitting

_GAMES_AT_A_TIME = 150
_GAMES_FOR_AN_EVENING = 10  # that take as long to write as an evening's own queries
_PAUSE = 0.11  # seconds; a writer that waits for SQLite looks again every tenth
_GAMES_BESIDE_TABLES, _PAUSE_BESIDE_TABLES = 60, 0.3  # a room's taps need several such looks to all get their turns


class Saving:
    """If it is cut short, what was written can be undone, and the same file again adds the rest."""

    def __init__(self, plan: Plan, author: User | None) -> None:
        self._plan, self._club, self._members = plan, plan.club, dict(plan.members)
        self._record = ResultImport(club=plan.club, game_key=plan.house.game_key, author=author)
        self._matches: dict[object, Sitting] = {}
        self._dealt: Counter[object] = Counter()
        self._to_deal = Counter(map(_match_of, plan.sifted.deals))
        self._in_the_file = Counter(map(_match_of, plan.reading.deals))

    def run(self) -> Sifted:
        """What was added: another import may have brought some of it meanwhile."""
        added = Sifted(already=self._plan.sifted.already)
        is_played = Evening.objects.filter(status=Evening.Status.OPEN).exists()  # in any club: SQLite has one lock
        at_a_time, pause = (_GAMES_BESIDE_TABLES, _PAUSE_BESIDE_TABLES) if is_played else (_GAMES_AT_A_TIME, _PAUSE)
        for number, part in enumerate(_parts(self._plan, at_a_time)):
            sleep(pause if number else 0)
            with transaction.atomic():
                self._club.lock()
                self._catch_up()
                sifted = self._plan.sieve.sift(part.deals, part.totals, self._members)
                if sifted.names:
                    self._write(sifted)
            added.deals += sifted.deals
            added.totals += sifted.totals
        added.already += len(self._plan.sifted.deals) + len(self._plan.sifted.totals) - len(added.deals + added.totals)
        return added

    def _catch_up(self) -> None:
        """With what others have done since the names were matched."""
        here = set(self._club.members.values_list("pk", flat=True))
        is_undone = self._record.pk and not ResultImport.objects.filter(pk=self._record.pk).exists()
        if is_undone or any(member.pk not in here for member in self._members.values() if member.pk):
            raise UnreadableFileError(_("The members changed while the games were being added. Import the file again."))
        newcomers = self._club.members.filter(pk__gt=self._plan.newest_member)
        if self._record.pk:
            newcomers = newcomers.exclude(pk__in=self._record.new_members.all())
        named = {name_key(name): member for member in newcomers for name in member.spellings}
        same = {member.public_id: named[key] for key, member in self._members.items() if not member.pk and key in named}
        self._members = {key: same.get(member.public_id, member) for key, member in self._members.items()}

    def _write(self, sifted: Sifted) -> None:
        record = self._record
        if not record.pk:
            record.save()
        for member in (self._members[name_key(name)] for name in sorted(sifted.names)):  # namesakes by their numbers
            if not member.pk:
                member.save()
                record.new_members.add(member)
        for (day, kind), deals in groupby(sifted.deals, key=lambda deal: (deal.day, deal.where.kind)):
            evening = self._evening(day, kind)
            reported = [self._reported(deal, evening) for deal in deals]
            store.add_reported(evening, reported, record.author, record.created_at, imported_by=record)
        if sifted.totals:
            league = League.of(self._club)[record.game_key].stored()
            fields = {"league": league, "author": record.author, "imported_by": record}
            Adjustment.objects.bulk_create(
                Adjustment(member=self._members[name_key(name)], date=day, fingerprint=fingerprint, **figures, **fields)
                for _place, day, name, figures, fingerprint in sifted.totals
            )

    def _evening(self, day: date, kind: str) -> Evening:
        earlier = set(Evening.objects.filter(club=self._club, date=day).values_list("pk", flat=True))
        evening = store.evening_on(self._club, day, kind=kind)
        if evening.pk not in earlier:
            self._record.new_evenings.add(evening)
        return evening

    def _reported(self, deal: Deal, evening: Evening) -> store.Reported:
        is_drawn = evening.status != Evening.Status.CLOSED  # then its rounds are the draw's
        round_, table = (None, None) if is_drawn else deal.round_and_table
        sitting = Sitting(evening=evening, game_key=deal.setup.game.key, round=round_, table=table)
        number, match = 1, _match_of(deal)
        if match and self._to_deal[match] == self._in_the_file[match]:  # a part of one would add up wrong
            sitting.target = deal.where.target
            self._dealt[match] += 1
            sitting, number = self._matches.setdefault(match, sitting), self._dealt[match]
        seated = [self._members[name_key(name)] for name in deal.players]
        return store.Reported(seated, deal.setup, deal.outcome, deal.fingerprint, sitting, number)


def _match_of(deal: Deal) -> object:
    where = deal.where
    return (where.match, where.target, deal.setup.in_pairs, *deal.players) if where.match and where.target else None


def _parts(plan: Plan, at_a_time: int) -> Iterator[Sifted]:
    """All that the file has of each day with something new, since a day is sifted whole."""
    days: dict[date, Sifted] = defaultdict(Sifted)
    for deal in plan.reading.deals:
        days[deal.day].deals.append(deal)
    for total in plan.reading.totals:
        days[total.day].totals.append(total)
    part, weight = Sifted(), 0
    for of_the_day in (days[day] for day in plan.sifted.days):
        if weight >= at_a_time:
            yield part
            part, weight = Sifted(), 0
        part.deals += of_the_day.deals
        part.totals += of_the_day.totals
        weight += len(of_the_day.deals) + len(of_the_day.totals) // 4 + _GAMES_FOR_AN_EVENING
    if weight:
        yield part


def undo(record: ResultImport) -> list[str]:
    """The people and evenings that it added go too, unless they have been edited or are needed by something else.

    Returns the names of the closed seasons that it left empty, and so opened again.
    """
    while True:
        with transaction.atomic():
            record.club.lock()
            games = list(record.games.values_list("pk", flat=True)[:_GAMES_AT_A_TIME])
            sittings = list(Sitting.objects.filter(games__in=games).values_list("pk", flat=True))
            record.games.filter(pk__in=games).delete()
            Sitting.objects.filter(pk__in=sittings, games=None).delete()
            if len(games) < _GAMES_AT_A_TIME:
                return _remove(record)
        sleep(_PAUSE)


def _remove(record: ResultImport) -> list[str]:
    record.totals.all().delete()
    unused = record.new_evenings.filter(games=None, sittings=None, attendances=None, payments=None)
    unused.filter(status=Evening.Status.CLOSED).delete()
    reopened = reopen_emptied(record.club, record.game_key)
    register.remove_if_unused(record.new_members.filter(details=None))
    record.delete()
    return reopened
