import pytest
from hypothesis import given

from scoring import replay
from scoring.notepad import Note, read_notes
from scoring.registry import GAMES
from scoring.ristiseiska.bot import play_face_up
from scoring.ristiseiska.cards import cards_in
from tests.scoring.strategies import seeds, setups

DOWN_TO_THE_THREE = "C7, C6, C8, C5, C4, C3"


def noted(entries):
    """As a notepad has them: a name only on the first move, and one key for passing and for no extra card."""
    moves = [entry for entry in entries if entry.action.is_move]
    return [
        Note(str(action).replace("done", "pass"), None if step else seat) for step, (seat, action) in enumerate(moves)
    ]


def read(words, **rules):
    first, *rest = words.split(", ")
    return read_notes(GAMES["ristiseiska"].setup(3, rules), [], [Note(first, 0), *map(Note, rest)])


def spelled(reading):
    return [f"{seat}: {action}" for seat, action in reading.entries]


@given(setups(), seeds)
def test_notes_without_names_give_the_same_moves_from_any_point_on(setup, random):
    moves = [entry for entry in setup.game.play_out(setup, random)[:600] if entry.action.is_move]
    cut = random.randrange(len(moves))
    reading = read_notes(setup, moves[:cut], noted(moves)[cut:])
    assert (reading.entries, reading.fault) == (moves, None)
    assert reading.noted == moves[cut:]


@given(setups("ristiseiska"), seeds)
def test_hands_may_be_noted_in_any_order_and_one_that_fills_itself_in_is_not_stored(setup, random):
    face_up = play_face_up(setup, random)
    truth = replay(setup, face_up).table
    hands = [
        Note(" ".join(["left", *(card.code for card in cards_in(hand))]), seat)
        for seat, hand in enumerate(truth.hands.known)
        if hand
    ]
    random.shuffle(hands)
    reading = read_notes(setup, [], [*noted(face_up), *hands])
    assert (reading.fault, reading.outcome) == (None, truth.outcome())
    assert replay(setup, reading.entries).table.outcome() == truth.outcome()
    assert not replay(setup, reading.entries[:-1]).table.outcome().places


def test_a_pass_after_closing_a_pile_is_no_extra_card_and_a_card_is_the_extra_one():
    assert spelled(read(f"{DOWN_TO_THE_THREE}, C2 close, pass, pass"))[-3:] == ["0: C2 close", "0: done", "1: pass"]
    assert spelled(read(f"{DOWN_TO_THE_THREE}, C2 close, H7, pass"))[-2:] == ["0: H7", "1: pass"]


def test_close_is_stored_only_where_it_was_a_choice_and_is_a_fault_where_it_cannot_be():
    assert spelled(read(f"{DOWN_TO_THE_THREE}, C2, CA close"))[-1] == "1: CA"
    assert read("C7, C6 close").fault.code == "cannot-close"


@pytest.mark.parametrize(
    ("words", "code", "step"),
    [("C7, C6, S9, C8", "does-not-fit", 2), ("C7, sausage", "unreadable-note", 1), ("C7, left S2", "nobodys-note", 1)],
)
def test_reading_stops_at_the_first_note_that_cannot_be(words, code, step):
    reading = read(words)
    assert (reading.fault.code, reading.fault.step, len(reading.entries)) == (code, step, step)


@pytest.mark.parametrize("seat", [None, 3, -1])
def test_the_first_move_needs_a_player_of_the_table(seat):
    assert read_notes(GAMES["skip-bo"].setup(3), [], [Note("hand 1 > b1", seat)]).fault.code == "nobodys-note"
