"""A result given as the cards left in each hand. All the other cards must then lie legally on the table."""

from collections.abc import Iterator, Sequence
from itertools import chain

from scoring import messages as common
from scoring.cardgame import Setup
from scoring.findings import Finding, ImpossibleResultError, Seats
from scoring.outcome import Outcome
from scoring.reported import Count, CountSheet
from scoring.ristiseiska import messages
from scoring.ristiseiska.cards import (
    ACE,
    KING,
    PACK,
    SEVEN,
    SEVEN_OF_CLUBS,
    SUITS,
    TWO,
    WHOLE_PACK,
    Card,
    CardSet,
    card_of,
    cards_in,
    face_of,
    set_of,
)
from scoring.ristiseiska.layout import FIXED_ACE, ranks_before
from scoring.ristiseiska.penalties import with_penalties
from scoring.ristiseiska.reported import PANTTI
from scoring.ristiseiska.rules import HouseRules, dealt_sizes

_BY_CODE = {card.code: card for card in PACK}
_LONGEST_MISSED_RUN = 2


def count_sheet(setup: Setup) -> CountSheet | None:
    rules = HouseRules.of(setup.rules)
    if rules.plays_for_places:
        return None
    groups = [[face_of(card) for card in cards_in(suit.cards)] for suit in SUITS]
    return CountSheet(groups, (PANTTI,) if rules.has_pantti else ())


def score_count(setup: Setup, count: Count) -> Outcome:
    rules = HouseRules.of(setup.rules)
    hands = [set_of(_BY_CODE[code] for code in hand) for hand in count.hands]
    empty = [seat for seat, hand in enumerate(hands) if not hand]
    faults = chain(
        _player_faults(hands, empty, stopped=count.stopped), _size_faults(rules, hands), _layout_faults(rules, hands)
    )
    if fault := next(faults, None):
        raise ImpossibleResultError(fault)
    points = [rules.points_of(cards_in(hand)) for hand in hands]
    pantti = count.answers.get(PANTTI.key) if rules.has_pantti else None
    return with_penalties(rules, points, empty[0] if empty else None, pantti)


def _player_faults(hands: Sequence[CardSet], empty: Sequence[int], *, stopped: bool) -> Iterator[Finding]:
    for card in PACK:
        if len(holders := _holders(card, hands)) > 1:
            yield messages.IN_TWO_HANDS(card=card, players=holders)
    if len(empty) > 1:
        yield messages.SEVERAL_EMPTY(players=Seats(empty))
    if empty and stopped:
        yield common.OUT_BUT_STOPPED(empty[0])
    if not empty and not stopped:
        yield messages.NOBODY_EMPTY()


def _size_faults(rules: HouseRules, hands: Sequence[CardSet]) -> Iterator[Finding]:
    """Without gifts a hand never grows. The dealer may not have been noted, so the largest deals go to the largest."""
    if not rules.has_gifts:
        largest_first = sorted(range(len(hands)), key=lambda seat: -hands[seat].bit_count())
        for seat, dealt in zip(largest_first, sorted(dealt_sizes(len(hands), 0), reverse=True), strict=True):
            if hands[seat].bit_count() > dealt:
                yield messages.MORE_THAN_DEALT(seat, count=hands[seat].bit_count(), dealt=dealt)


def _layout_faults(rules: HouseRules, hands: Sequence[CardSet]) -> Iterator[Finding]:
    on_table = WHOLE_PACK - sum(hands)
    if on_table and not on_table & SEVEN_OF_CLUBS.bit:
        yield messages.OPENING_CARD_LEFT(_holders(SEVEN_OF_CLUBS, hands)[0])
    # Any one placing of the aces will do: for each suit on its own, or the same for all.
    together = [suit.cards for suit in SUITS] if rules.ace == "choice" else [WHOLE_PACK]
    ace_ends = [FIXED_ACE[rules.ace]] if rules.ace in FIXED_ACE else [TWO, KING]
    for cards in together:
        for card, needed in _fewest(rules, on_table, cards, ace_ends):
            yield _likeliest_slip(_holders(needed, hands)[0], card, needed, on_table)


def _likeliest_slip(holder: int, card: Card, left: Card, on_table: CardSet) -> Finding:
    """`card` would be on the table without `left`. Under a long run of cards, `left` is the likelier slip."""
    ranks = (
        (ACE,) if card.rank == ACE else range(card.rank, KING + 1) if card.rank > SEVEN else range(TWO, card.rank + 1)
    )
    run = (set_of(card_of(card.suit, rank) for rank in ranks) & on_table).bit_count()
    problem = messages.PROBABLY_MISSED if run <= _LONGEST_MISSED_RUN else messages.PROBABLY_MISTAKEN
    return problem(holder, card=card, left=left)


def _fewest(rules: HouseRules, on_table: CardSet, among: CardSet, ace_ends: Sequence[int]) -> list[tuple[Card, Card]]:
    """Each card on the table that lacks one it must follow, with that one."""

    def unsupported(ace_follows: int) -> list[tuple[Card, Card]]:
        return [
            (card, needed)
            for card in cards_in(on_table & among)
            for rank in ranks_before(card.rank, rules.opening, ace_follows)
            if not (needed := card_of(card.suit, rank)).bit & on_table
        ]

    return min(map(unsupported, ace_ends), key=len)


def _holders(card: Card, hands: Sequence[CardSet]) -> Seats:
    return Seats(seat for seat, hand in enumerate(hands) if hand & card.bit)
