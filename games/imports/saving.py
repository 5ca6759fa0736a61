"""Adding a file's games to a club, and taking them back. Each function expects to run inside a transaction."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby

from django.db.models import RestrictedError
from django.utils.translation import gettext as _

from clubs.models import Club, Member, User
from games import store
from games.imports.deals import Deal, number_of, players_of
from games.imports.lines import BadRow
from games.leagues.contests import games_by_evening
from games.models import Attendance, Evening, Game, ResultImport, Sitting
from scoring.leagues.totals import Contest

Members = Mapping[str, Member]  # by the name in the file, in lower case


def seated_twice(deals: Sequence[Deal], members: Members) -> Iterator[BadRow]:
    for deal in deals:
        seated = [members.get(name.casefold()) for name in deal.players]
        for seat, member in enumerate(seated):
            if member and member in seated[:seat]:
                message = _("%(name)s would be in this game twice.") % {"name": member}
                yield BadRow(deal.lines[seat].number, deal.lines[seat].number, message)


def not_yet_in(club: Club, deals: Sequence[Deal], members: Members) -> list[Deal]:
    """Without those that a file brought before, even if corrected since, or that were typed in just the same."""
    if not deals:
        return []
    days, card_game = {deal.day for deal in deals}, deals[0].setup.game
    games = Game.objects.filter(evening__club=club, sitting__game_key=card_game.key).exclude(fingerprint="")
    fingerprints = dict(games.values_list("fingerprint", "pk"))
    brought = {fingerprints[deal.fingerprint] for deal in deals if deal.fingerprint in fingerprints}
    dates = {pk: day for pk, day in Evening.objects.filter(club=club).values_list("pk", "date") if day in days}
    stored = defaultdict(list)
    for evening, contests in games_by_evening(card_game, dates.keys()).items():
        for contest in (own for own in contests if own.key not in brought):
            stored[dates[evening], frozenset(contest.players)].append(contest)
    new = []
    for deal in (own for own in deals if own.fingerprint not in fingerprints):
        players = [members[name].pk if name in members else 0 for name in map(str.casefold, deal.players)]
        same_table = stored[deal.day, frozenset(players)]
        if twin := next((own for own in same_table if _is_same_result(deal, players, own)), None):
            same_table.remove(twin)
        else:
            new.append(deal)
    return new


def save(club: Club, deals: Sequence[Deal], members: Members, status: str, author: User | None) -> ResultImport:
    record = ResultImport.objects.create(club=club, game_key=deals[0].setup.game.key, author=author)
    members, earlier_evenings = dict(members), set(Evening.objects.filter(club=club).values_list("pk", flat=True))
    for name in players_of(deals):
        if name.casefold() not in members:
            members[name.casefold()] = Member.add(club, name, status)
            record.new_members.add(members[name.casefold()])
    for day, that_day in groupby(deals, key=lambda deal: deal.day):
        evening = store.evening_on(club, day)
        if evening.pk not in earlier_evenings:
            record.new_evenings.add(evening)
        reported = (_reported(deal, members, evening) for deal in that_day)
        store.add_reported(evening, reported, author, record.created_at, imported_by=record)
    return record


def undo(record: ResultImport) -> None:
    """The people and evenings that it added go too, unless something else has come to need them."""
    sittings = list(Sitting.objects.filter(games__imported_by=record).values_list("pk", flat=True))
    for evening in Evening.objects.filter(pk__in=record.games.values("evening")):
        evening.touch()
    record.games.all().delete()
    Sitting.objects.filter(pk__in=sittings, games=None).delete()
    record.new_evenings.filter(games=None, sittings=None, attendances=None, status=Evening.Status.CLOSED).delete()
    for member in record.new_members.exclude(pk__in=Attendance.objects.values("member")):
        with suppress(RestrictedError):
            member.delete()
    record.delete()


def _reported(deal: Deal, members: Members, evening: Evening) -> store.Reported:
    round_, table = number_of(deal.lines[0].round), number_of(deal.lines[0].table)
    if not (round_ and table) or evening.status != Evening.Status.CLOSED:  # that one's rounds are the draw's
        round_ = table = None
    seated = [members[name.casefold()] for name in deal.players]
    return store.Reported(seated, deal.setup, deal.outcome, round_, table, deal.fingerprint)


def _is_same_result(deal: Deal, players: Sequence[int], stored: Contest) -> bool:
    """In every figure that both have."""
    seats = [stored.players.index(player) for player in players]
    outcome = deal.outcome
    pairs = ((outcome.places, stored.places), (outcome.scores, stored.scores), (outcome.left, stored.left))
    winners = tuple(seat for seat, own in enumerate(seats) if stored.places[own] == 1)
    return winners == outcome.winners and all(
        list(written) == [own[seat] for seat in seats] for written, own in pairs if written and own
    )
