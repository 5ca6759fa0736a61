"""The quick state against `Table`, and the sampled deals against what a player knows."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given

from scoring import read_log, replay
from scoring.actions import Entry
from scoring.ristiseiska.actions import Done, Pass, Play
from scoring.ristiseiska.cards import ACE, card_of, cards_in, read_card
from scoring.ristiseiska.review.play_out import Position, play_out
from scoring.ristiseiska.review.view import View
from tests.scoring.logs import in_turn, log_of
from tests.scoring.review.dealing import judgeable_setups, unfinished
from tests.scoring.strategies import seeds


def play_at_table(table, orders):
    while not table.ending:
        seat = table.next_moves()[0].seat if table.turn is None else table.turn
        legal = [action for mover, action in table.next_moves() if mover == seat]
        card = next((card for card in orders[seat] if Play(card) in legal), None)
        if card:
            has_ace = card_of(card.suit, ACE).bit & table.hands.known[seat]
            action = Play(card, close=Play(card, close=True) in legal and not has_ace)
        else:
            action = Done() if Done() in legal else Pass()
        table.play(Entry(seat, action))
    return table.outcome().scores


@given(judgeable_setups, seeds)
def test_a_play_out_ends_as_the_same_play_does_at_the_table(setup, random):
    entries = unfinished(setup, random, slips=0.05)
    table = replay(setup, entries[: setup.players] if random.random() < 0.2 else entries).table
    hands, position = table.hands.known[:], Position.of(table)
    orders = [random.sample(cards_in(hand), hand.bit_count()) for hand in hands]
    in_bits = [[card.bit for card in order] for order in orders]
    quick = tuple(play_out(table.rules, position, hands, in_bits, seat) for seat in table.seats)
    assert quick == play_at_table(table, orders)


@given(judgeable_setups, seeds)
def test_a_sampled_deal_fits_the_hand_the_table_and_the_passes(setup, random):
    entries = unfinished(setup, random)
    table, seat = setup.new_table(), random.randrange(setup.players)
    lacks = [0] * setup.players
    for entry in entries:
        if type(entry.action) is Pass:
            lacks[entry.seat] |= table.layout.fitting
        table.play(entry)
    hands = View(table, seat).deal(random)
    assert hands[seat] == table.hands.known[seat]
    assert [hand.bit_count() for hand in hands] == table.cards_left
    assert sum(hands) == sum(table.hands.known)
    assert not any(hand & cards for hand, cards in zip(hands, lacks, strict=True))


@given(judgeable_setups, seeds)
def test_false_passes_never_leave_a_view_without_a_deal(setup, random):
    table = replay(setup, unfinished(setup, random, slips=0.5)).table
    hands = View(table, 0).deal(random)
    assert ([hand.bit_count() for hand in hands], sum(hands)) == (table.cards_left, sum(table.hands.known))


def test_every_deal_that_fits_is_equally_likely():
    holds = "A: holds C7 HA H2 H3 H4 H5 H6 H7 H8 H9 H10 HJ HQ"
    log = read_log(log_of("ristiseiska", holds, *in_turn("C7 pass S7", "ABCD"), players="A, B, C, D"))
    view, random = View(replay(log.setup, log.entries).table, 0), Random(0)
    deals = [view.deal(random) for _ in range(4000)]

    def shares(code):
        holders = Counter(seat for hands in deals for seat, hand in enumerate(hands) if hand & read_card(code).bit)
        return [holders[seat] / len(deals) for seat in range(4)]

    # B has neither ♣6 nor ♦7, so those two take places from C's 12 and D's 13, and 36 cards share the rest.
    assert shares("C6") == pytest.approx([0, 0, 12 / 25, 13 / 25], abs=0.025)
    assert shares("SK") == pytest.approx([0, 13 / 36, 23 / 36 * 12 / 25, 23 / 36 * 13 / 25], abs=0.025)
