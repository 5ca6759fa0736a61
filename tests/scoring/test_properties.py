"""What holds for any game under any house rules, and for any text."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from scoring import Log, Verdict, as_json, read_log, replay, verify, write_log
from scoring.actions import STOP, Entry
from scoring.reported import Count, Report
from scoring.ristiseiska.actions import Holds, Left, Pass, Play
from scoring.ristiseiska.bot import as_watched, play_face_up
from scoring.ristiseiska.cards import cards_in
from scoring.skipbo.bot import FaceUpGame
from scoring.verdict import judge
from tests.scoring.strategies import seeds, setups


def log_of(setup, entries):
    return Log(setup, tuple(f"Pelaaja {seat}" for seat in range(setup.players)), tuple(entries))


def partly_seen(entries, random):
    """Each dealt hand and each gift is logged, or not, by the toss of a coin."""
    seen = (entry for entry in entries if not isinstance(entry.action, Holds) or random.random() < 0.5)
    return [Entry(seat, Pass() if isinstance(act, Pass) and random.random() < 0.5 else act) for seat, act in seen]


def moves_accused(log):
    judgement = judge(log)
    assert judgement.verdict is not Verdict.ILLEGAL
    return {finding.values["move"]: set(finding.values["cards"]) for finding in judgement.findings}


def true_false_passes(setup, face_up):
    """Each false pass by its move number, with the cards that could have been played."""
    table, found = setup.new_table(), {}
    for entry in face_up:
        playable = table.hands.known[entry.seat] & table.layout.fitting
        if isinstance(entry.action, Pass) and playable:
            found[table.moves + 1] = set(cards_in(playable))
        table.play(entry)
    return found


@given(setups(), seeds)
def test_a_legal_game_verifies_and_survives_write_and_read(setup, random):
    log = log_of(setup, setup.game.play_out(setup, random))
    outcome = judge(log).outcome
    claimed = replace(log, claimed_winners=outcome.winners, claimed_scores=outcome.scores)
    judgement = verify(write_log(claimed))
    assert (judgement.verdict, judgement.log) == (Verdict.VERIFIED, claimed)


@given(setups(), seeds)
def test_the_move_made_was_offered_and_every_move_offered_is_legal(setup, random):
    entries = setup.game.play_out(setup, random)
    step = random.choice([step for step, entry in enumerate(entries[:200]) if entry.action.is_move])
    offered = replay(setup, entries[:step]).table.next_moves()
    assert entries[step] in offered
    assert replay(setup, [*entries[:step], random.choice(offered)]).fault is None


@given(setups(), seeds)
def test_a_game_can_be_stopped_at_any_point(setup, random):
    entries = setup.game.play_out(setup, random)
    last_move = max(step for step, entry in enumerate(entries) if entry.action.is_move)
    assert judge(log_of(setup, [*entries[: random.randint(0, last_move)], STOP])).findings == ()


@given(setups("ristiseiska"), seeds)
def test_an_honest_game_is_never_accused_however_little_of_it_is_seen(setup, random):
    face_up = play_face_up(setup, random)
    outcome = judge(log_of(setup, face_up)).outcome
    for seen in (as_watched(face_up), partly_seen(face_up, random)):
        judgement = judge(log_of(setup, seen))
        assert (judgement.verdict, judgement.outcome) == (Verdict.VERIFIED, outcome)
        assert judge(log_of(setup, seen[: random.randrange(len(seen))])).findings == ()


@given(setups("ristiseiska"), seeds)
def test_only_real_false_passes_are_reported(setup, random):
    face_up = play_face_up(setup, random, slips=0.15)
    truth = true_false_passes(setup, face_up)
    seen = partly_seen(face_up, random)
    for entries in (seen, seen[: random.randrange(len(seen))], as_watched(face_up)):
        assert all(cards & truth.get(move, set()) for move, cards in moves_accused(log_of(setup, entries)).items())


@given(setups("ristiseiska"), seeds)
def test_with_no_unseen_gifts_every_false_pass_is_found_without_the_deal(setup, random):
    face_up = play_face_up(setup, random, slips=0.15)
    without_deal = [entry for entry in face_up if not isinstance(entry.action, Holds)]
    assert moves_accused(log_of(setup, without_deal)) == true_false_passes(setup, face_up)


@given(setups("ristiseiska"), seeds)
def test_a_real_ending_is_never_refused_when_typed_or_counted(setup, random):
    entries = play_face_up(setup, random, slips=0.3)
    table = replay(setup, entries).table
    if setup.game.sheet(setup):
        points = tuple(table.rules.points_of(cards_in(hand)) for hand in table.hands.known)
        report = Report(points, {"pantti": table.pantti, "winner": table.out[0]})
        assert setup.game.score_report(setup, report) == table.outcome()
        hands = [[card.code for card in cards_in(hand)] for hand in table.hands.known]
        assert setup.game.score_count(setup, Count(hands, {"pantti": table.pantti})) == table.outcome()


@given(setups("skip-bo"), seeds)
def test_the_engine_counts_hands_and_draws_as_real_cards_fall(setup, random):
    real, table = FaceUpGame(setup, random), setup.new_table()
    for entry in real.play():
        table.play(entry)
    assert [player.hand for player in table.players] == [len(hand) for hand in real.hands]
    assert (table.draw_pile, len(table.set_aside)) == (len(real.draw_pile), len(real.set_aside))


def assert_judged(source):
    for language in ("en", "fi"):
        answer = as_json(verify(source), language)
        assert all(finding["message"] for finding in answer["findings"])
    assert answer["findings"] or answer["verdict"] in ("verified", "unfinished")


@given(st.binary() | st.text(st.characters(exclude_categories=())))
def test_no_text_crashes_the_reader(source):
    assert_judged(source)
    if isinstance(source, str):
        assert_judged(f"game = ristiseiska\nplayers = A, B\n{source}")
        assert_judged(f"game = skip-bo\nplayers = A, B\nA: {source}")


@given(setups(), seeds)
def test_no_damage_to_a_real_log_crashes_the_engine(setup, random):
    entries = play_face_up(setup, random) if setup.game.has_dealer else setup.game.play_out(setup, random)[:150]
    words = write_log(log_of(setup, partly_seen(entries, random))).replace("\n", " \n ").split(" ")
    for _ in range(10):
        damaged = words[:]
        damaged[random.randrange(len(words))] = random.choice([*words, "", "stop", "close", "\n"])
        assert_judged(" ".join(damaged))


@given(setups("ristiseiska"), seeds)
def test_whatever_is_offered_keeps_the_hands_consistent(setup, random):
    table = replay(setup, partly_seen(play_face_up(setup, random), random)[:20]).table
    while moves := table.next_moves():
        table.play(random.choice([move for move in moves if isinstance(move.action, Play)] or moves))
    for seat in table.seats:
        while table.hands.unknown(seat):
            table.hands.see(seat, random.choice(cards_in(table.hands.candidates(seat))))
        table.play(Entry(seat, Left(cards_in(table.hands.known[seat]))))
    assert sum(table.hands.known) + table.layout.played == 2**52 - 1


def test_the_largest_awkward_inputs_end():
    header = "game = ristiseiska\nplayers = A, B\n"
    assert verify(header + "note = a" + "\u0301\u0316" * 200_000).verdict is Verdict.UNFINISHED
    assert verify("x = 1\n" * 150_000).verdict is Verdict.UNREADABLE
    assert verify("game = skip-bo\nplayers = " + ",".join(map(str, range(140_000)))).verdict is Verdict.UNREADABLE
    assert verify(header + "on-pass = give\nA: C7\n" + "B: pass\nA: pass\n" * 9_999).verdict is Verdict.UNFINISHED
    assert read_log(header + "A: holds " + "C7 " * 300_000).entries[0].seat == 0
