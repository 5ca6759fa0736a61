from hypothesis import given

from scoring import replay
from scoring.keypad import CardPick
from scoring.ristiseiska.bot import as_watched, play_face_up
from scoring.ristiseiska.cards import cards_in
from tests.scoring.strategies import seeds, setups


@given(setups(), seeds)
def test_the_keys_enter_every_legal_move_of_the_player_in_turn_and_nothing_else(setup, random):
    entries = setup.game.play_out(setup, random)
    step = random.choice([step for step, entry in enumerate(entries[:600]) if entry.action.is_move])
    table = replay(setup, entries[:step]).table
    legal = {move for move in table.next_moves() if table.turn in (None, move.seat)}
    assert {entry for _, entry in setup.game.keypad(table).ways()} == legal


@given(setups("ristiseiska"), seeds)
def test_the_leftover_cards_are_asked_until_the_last_hand_fills_itself_in(setup, random):
    face_up = play_face_up(setup, random)
    truth = replay(setup, face_up).table
    table = replay(setup, [entry for entry in as_watched(face_up) if entry.action.is_move]).table
    asked = 0
    while isinstance(pick := setup.game.keypad(table), CardPick):
        held = [card.code for card in cards_in(truth.hands.known[pick.seat])]
        assert set(held) <= {face.code for face in pick.cards}
        table.play(setup.game.read_entry(pick.seat, " ".join([pick.stem, *held])))
        asked += 1
    assert (table.outcome(), asked <= setup.players - 2) == (truth.outcome(), True)


@given(setups("ristiseiska"), seeds)
def test_hands_worked_out_in_hindsight_are_right_and_complete_unless_gifts_blur_them(setup, random):
    face_up = play_face_up(setup, random)
    watched = as_watched(face_up)
    step = random.randrange(len(watched))
    truth = replay(setup, face_up[: step + setup.players]).table
    scene = setup.game.scene(replay(setup, watched[:step]).table, replay(setup, watched).table, None, None)
    for hand, held in zip(scene.hands, truth.hands.known, strict=True):
        assert {face.code for face, _ in hand.cards} <= {card.code for card in cards_in(held)}
        assert len(hand.cards) + len(hand.hidden) == held.bit_count()
        assert truth.rules.has_gifts or not hand.hidden


@given(setups("skip-bo"), seeds)
def test_every_skip_bo_move_ends_on_the_pile_it_goes_to(setup, random):
    table = replay(setup, setup.game.play_out(setup, random)[:-2][: random.randrange(300)]).table
    assert all(str(entry.action).endswith(keys[-1]) for keys, entry in setup.game.keypad(table).ways())
