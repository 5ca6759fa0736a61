"""Which of a file's games the club has already."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from django.utils.translation import gettext as _

from clubs.look_alikes import name_key
from clubs.models import Club
from games.imports.deals import Deal
from games.imports.lines import BadRow
from games.imports.matching import Members
from games.leagues.contests import games_by_evening
from games.models import Evening, Game
from scoring.leagues.totals import Contest


@dataclass
class Sifted:
    new: list[Deal] = field(default_factory=list)
    already: int = 0
    mended: list[BadRow] = field(default_factory=list)  # an earlier file had the game with other figures


def sift(club: Club, deals: Sequence[Deal], members: Members) -> Sifted:
    """A game is known by its fingerprint, whatever was corrected since; or, if it was typed in, by its result."""
    imported = Game.objects.filter(imported_by__club=club, sitting__game_key=deals[0].setup.game.key)
    rows = list(imported.values_list("pk", "fingerprint", "sitting__round", "sitting__table"))
    brought, places = {own[1]: own[0] for own in rows}, {own[0]: own[2:] for own in rows}
    unknown = [deal for deal in deals if deal.fingerprint not in brought]
    stored = _by_day_and_players(club, unknown, but={brought.get(deal.fingerprint) for deal in deals})
    sifted, unmatched = Sifted(already=len(deals) - len(unknown)), []
    for deal in unknown:
        players = [members[name_key(name)].pk for name in deal.players]
        same_players = stored[deal.day, frozenset(players)]
        if twin := next((own for own in same_players if _is_same_result(deal, players, own)), None):
            same_players.remove(twin)
            sifted.already += 1
        else:
            unmatched.append((deal, same_players))
    for deal, same_players in unmatched:
        if earlier := next((own for own in same_players if places.get(own.key) == deal.round_and_table), None):
            same_players.remove(earlier)
            message = _("This game was imported earlier with other figures, and stays so. Correct it on its own page.")
            sifted.mended.append(BadRow(deal.lines[0].number, deal.lines[-1].number, message))
        else:
            sifted.new.append(deal)
    return sifted


def _by_day_and_players(
    club: Club, deals: Sequence[Deal], but: set[int | None]
) -> Mapping[tuple[date, frozenset[int]], list[Contest]]:
    days, stored = {deal.day for deal in deals}, defaultdict(list)
    dates = {pk: day for pk, day in Evening.objects.filter(club=club).values_list("pk", "date") if day in days}
    for evening, contests in games_by_evening(deals[0].setup.game, dates.keys()).items() if dates else ():
        for contest in (own for own in contests if own.key not in but):
            stored[dates[evening], frozenset(contest.players)].append(contest)
    return stored


def _is_same_result(deal: Deal, players: Sequence[int], stored: Contest) -> bool:
    """In every figure that both have."""
    seats, outcome = [stored.players.index(player) for player in players], deal.outcome
    has_order = max(stored.places) > 2  # or else it may have only its winner
    pairs = (
        (outcome.places, stored.places if has_order else None),
        (outcome.scores, stored.scores),
        (outcome.left, stored.left),
    )
    winners = tuple(seat for seat, own in enumerate(seats) if stored.places[own] == 1)
    return winners == outcome.winners and all(
        list(written) == [own[seat] for seat in seats] for written, own in pairs if written and own
    )
