"""An evening's draw in pairs: what the planner must know of partners, and what it could not do."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from random import Random

from django.utils.translation import gettext as _

from clubs.models import Member
from games.models import Evening, HouseRules, Partners, Partnership, Sitting, side_name
from scoring.seating.ladder import tables_earned
from scoring.seating.pairs import Sizes, plan_in_pairs, sizes_in_pairs
from scoring.seating.partners import drawn_lineups, fixed_lineups
from scoring.seating.plan import Pair, Wishes
from scoring.seating.search import Round


def sizes_for(house: HouseRules, players: int) -> Sizes:
    allowed = house.table_sizes
    return sizes_in_pairs(
        players, [size for size in house.card_game.pair_tables if size in allowed], allowed, house.table_size
    )


def draw_in_pairs(
    evening: Evening, house: HouseRules, members: Sequence[Member], rounds: range, wishes: Wishes, random: Random
) -> list[Round]:
    index, sizes = {member: number for number, member in enumerate(members)}, sizes_for(house, len(members))
    earlier = [pair for pair in _pairs_at(_tables(evening, round__lt=rounds.start)) if set(pair) <= index.keys()]
    is_fixed = house.partners == Partners.FIXED
    pairs = _fixed(members, earlier) if is_fixed else earlier
    numbered: list[Pair] = [(min(index[one], index[other]), max(index[one], index[other])) for one, other in pairs]
    if wishes.is_ladder and wishes.ranks and not is_fixed:
        wishes = replace(wishes, ranks=tables_earned(wishes.ranks, [*chain(*sizes)], random))
    lineups_of = fixed_lineups if is_fixed else drawn_lineups
    lineups = lineups_of(len(members), sum(sizes.alone), len(rounds), numbered, wishes, random)
    return plan_in_pairs(sizes, lineups, wishes, random)


def pair_shortfalls(evening: Evening, first_round: int) -> Iterator[str]:
    drawn = _tables(evening, round__gte=first_round)
    if not drawn:
        return
    if alone := sorted({sitting.table or 0 for sitting in drawn if not sitting.sides.in_pairs}):
        message = _(
            "The players do not go evenly into tables of pairs, so at table %(tables)s everyone plays alone. "
            "If someone sits out instead, draw again."
        )
        yield message % {"tables": ", ".join(map(str, alone))}
    earlier, pairs = _pairs_at(_tables(evening, round__lt=first_round)), _pairs_at(drawn)
    if HouseRules.of(evening.club)[drawn[0].game_key].on(evening).partners == Partners.FIXED:
        known = set(map(frozenset, [*Partnership.objects.among(chain(*pairs)), *earlier]))
        if by_lot := [pair for pair in pairs if frozenset(pair) not in known]:
            yield _("With no fixed partner here, these were paired by lot: %(pairs)s.") % {"pairs": _listed(by_lot)}
    else:
        times = Counter(map(frozenset, [*earlier, *pairs]))
        if again := [pair for pair in pairs if times[frozenset(pair)] > 1]:
            yield _("No new partner was found for these: %(pairs)s.") % {"pairs": _listed(again)}


def _fixed(members: Sequence[Member], earlier: Sequence[Sequence[Member]]) -> list[Sequence[Member]]:
    """The club's fixed pairs, and of the others those who have been partners this evening, the latest first."""
    pairs: list[Sequence[Member]] = []
    free = set(members)
    for pair in (*Partnership.objects.among(members), *reversed(earlier)):
        if free.issuperset(pair):
            pairs.append(pair)
            free.difference_update(pair)
    return pairs


def _tables(evening: Evening, **rounds: int) -> list[Sitting]:
    return list(evening.sittings.filter(in_pairs=True, **rounds).order_by("round", "pk").prefetch_related("seats"))


def _pairs_at(tables: Iterable[Sitting]) -> list[Sequence[Member]]:
    return [pair for sitting in tables if sitting.sides.in_pairs for pair in sitting.members_by_side]


def _listed(pairs: Iterable[Sequence[Member]]) -> str:
    return ", ".join(dict.fromkeys(side_name(sorted(map(str, pair))) for pair in pairs))
