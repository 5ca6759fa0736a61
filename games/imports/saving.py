"""Adding a file's games to a club, and taking them back. Each function expects to run inside a transaction."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from django.utils.translation import gettext as _

from clubs.long_lists import among
from clubs.look_alikes import name_key
from clubs.members import register
from clubs.models import Club, Member, User
from games import store
from games.imports.deals import Deal, players_of
from games.imports.lines import BadRow
from games.imports.matching import Members
from games.leagues.seasons import reopen_emptied
from games.models import Evening, ResultImport, Sitting


def seated_twice(deals: Sequence[Deal], members: Members) -> Iterator[BadRow]:
    for deal in deals:
        seated = _seated(deal, members)
        for seat, member in enumerate(seated):
            if member in seated[:seat]:
                message = _("%(name)s would be in this game twice.") % {"name": member}
                yield BadRow(deal.lines[seat].number, deal.lines[seat].number, message)


def save(club: Club, deals: Sequence[Deal], members: Members, author: User | None) -> None:
    record = ResultImport.objects.create(club=club, game_key=deals[0].setup.game.key, author=author)
    for member in (members[name_key(name)] for name in dict.fromkeys(players_of(deals))):
        if not member.pk:
            member.save()
            record.new_members.add(member)
    earlier_evenings = set(Evening.objects.filter(club=club).values_list("pk", flat=True))
    for day, that_day in groupby(deals, key=lambda deal: deal.day):
        evening = store.evening_on(club, day)
        if evening.pk not in earlier_evenings:
            record.new_evenings.add(evening)
        reported = (_reported(deal, members, evening) for deal in that_day)
        store.add_reported(evening, reported, author, record.created_at, imported_by=record)


def undo(record: ResultImport) -> list[str]:
    """The people and evenings that it added go too, unless they have been edited or are needed by something else.

    Returns the names of the closed seasons that it left empty, and so opened again.
    """
    sittings = among(Sitting.objects.filter(games__imported_by=record).values_list("pk", flat=True))
    record.games.all().delete()
    Sitting.objects.filter(pk__in=sittings, games=None).delete()
    record.new_evenings.filter(games=None, sittings=None, attendances=None, status=Evening.Status.CLOSED).delete()
    reopened = reopen_emptied(record.club, record.game_key)
    register.remove_if_unused(record.new_members.filter(details=None))
    record.delete()
    return reopened


def _seated(deal: Deal, members: Members) -> list[Member]:
    return [members[name_key(name)] for name in deal.players]


def _reported(deal: Deal, members: Members, evening: Evening) -> store.Reported:
    is_drawn = evening.status != Evening.Status.CLOSED  # then its rounds are the draw's
    round_, table = (None, None) if is_drawn else deal.round_and_table
    return store.Reported(_seated(deal, members), deal.setup, deal.outcome, round_, table, deal.fingerprint)
