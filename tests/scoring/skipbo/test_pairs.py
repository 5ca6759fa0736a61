import pytest
from hypothesis import given

from scoring import Verdict, read_log, replay, verify, write_log
from scoring.actions import STOP
from scoring.findings import ImpossibleResultError
from scoring.match import add_up
from scoring.outcome import Ending, Figures
from scoring.past import from_past
from scoring.registry import GAMES
from scoring.reported import Report
from scoring.sides import Sides, pairings, seated_opposite, with_one_less, with_one_more
from scoring.skipbo.actions import Discard
from scoring.skipbo.bot import FaceUpGame
from tests.scoring.logs import codes, log_of, messages, ristiseiska, skip_bo
from tests.scoring.strategies import seeds, setups

SKIP_BO = GAMES["skip-bo"]
FOUR, SIX = "A, B, C, D", "A, B, C, D, E, F"
ROUND_TO_A = [f"{player}: hand 9 > d1" for player in "BCD"]


def in_pairs(*lines, players=FOUR, **rules):
    return skip_bo(*lines, players=players, pairs="yes", **rules)


@pytest.mark.parametrize("players", ["A, B", "A, B, C", "A, B, C, D, E"])
def test_pairs_need_four_or_six(players):
    assert [(finding.code, finding.line) for finding in in_pairs(players=players).findings] == [("bad-header", 3)]
    assert codes(skip_bo(players=players, pairs="no")) == []


def test_the_header_takes_only_yes_or_no_and_only_in_skip_bo():
    assert codes(skip_bo(players=FOUR, pairs="2")) == codes(ristiseiska(players=FOUR, pairs="no")) == ["bad-header"]
    assert codes(in_pairs(parit="yes")) == ["bad-header"]


def test_finnish_words_and_any_spacing_read_as_the_english():
    finnish = "Parit=YES\npeli = skippo\npelaajat = A, B, C, D\nA: PARI  pöytäpino 1→k1; pari p 2 2 -> k1"
    english = log_of("skip-bo", "A: partner stock 1 > b1", "A: partner d2 2 > b1", players=FOUR, pairs="yes")
    assert read_log(finnish) == read_log(english)


def test_a_game_without_pairs_is_written_without_the_word():
    assert "pairs" not in write_log(skip_bo(players=FOUR, pairs="no").log)


@pytest.mark.parametrize("line", ["A: partner stock 1 > b1", "A: hand 1 > b1, partner d1 5 > d2"])
def test_without_pairs_a_partners_card_is_unreadable(line):
    assert [(finding.code, finding.line) for finding in skip_bo(line, players=FOUR).findings] == [("syntax", 3)]


def test_a_table_without_pairs_refuses_a_partners_card():
    assert SKIP_BO.setup(4).new_table().fault(SKIP_BO.read_entry(0, "partner stock 1 > b1")).code == "not-held"


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (["A: partner hand 1 > b1"], "syntax"),
        (["A: pari käsi 1 > k1"], "syntax"),
        (["A: partner shows 1"], "syntax"),
        (["A: partner stock 5 > d1"], "bad-discard"),
        (["A: partner d1 5 > d1"], "bad-discard"),
        (["A: hand 1 > d1", *ROUND_TO_A, "A: partner d1 1 > b1"], "not-held"),
        (["A: partner d1 1 > b1"], "not-held"),
        (["C: shows 4", "A: partner stock 1 > b1"], "not-held"),
        (["A: stock 1 > b1, stock 2 > b1"], "not-held"),
        (["A: partner stock 1 > b1, partner stock 5 > b1"], "not-held"),
        (["A: partner stock 1 > b1", "C: shows 2"], "not-held"),
        (["A: partner stock 2 > b1"], "does-not-fit"),
        (["A: hand 1 > b1", "C: stock 2 > b1"], "out-of-turn"),
        (["A: stock 1 > b1, partner stock 2 > b1, hand 5 > d1"], "game-over"),
        (
            [*(f"{'ABCD'[turn % 4]}: hand 1 > d1" for turn in range(12)), "A: partner stock 1 > b1"],
            "too-many-copies",
        ),
    ],
)
def test_what_cannot_happen_in_pairs(lines, code):
    assert [(finding.code, finding.line) for finding in in_pairs(*lines, stock=1).findings] == [(code, 4 + len(lines))]


def test_a_player_with_no_stock_goes_on_and_may_finish_the_partners():
    judgement = in_pairs("A: stock 1 > b1, hand 5 > d1", *ROUND_TO_A, "A: partner stock 2 > b1", stock=1)
    outcome = judgement.outcome
    assert (judgement.verdict, outcome.winners) == (Verdict.VERIFIED, (0, 2))
    assert (outcome.places, outcome.scores, outcome.left) == ((1, 2, 1, 2), (35, 0, 35, 0), (0, 1, 0, 1))


def test_with_six_the_partner_is_three_seats_on_and_level_pairs_share_a_place():
    outcome = in_pairs("E: partner stock 1 > b1, hand 9 > d1", "F: stock 2 > b1", "stop", players=SIX).outcome
    assert (outcome.left, outcome.places) == ((20, 19, 20, 20, 20, 19), (3, 1, 1, 3, 1, 1))
    assert outcome.scores == (0, 5, 5, 0, 5, 5)


def test_a_claim_must_name_both_winners():
    judgement = in_pairs("A: stock 1 > b1, partner stock 2 > b1", stock=1, winner="A")
    assert messages(judgement) == ["The log names A as the winner, but by the moves it is A and C."]


def test_the_story_tells_of_a_chance_through_the_partners_piles():
    lines = ["C: shows 2, hand 1 > d1", "D: hand 9 > d1", "A: hand 9 > d1", "stop"]
    log = verify(log_of("skip-bo", *lines, players=FOUR, pairs="yes")).log
    told = SKIP_BO.story(log.setup, log.entries).sentences[0].message(log.players)
    assert told == "On move 3, A could have played the 2 from the partner’s stock with the cards in sight."


@given(setups("skip-bo", in_pairs=True), seeds)
def test_pairs_score_as_the_real_stocks_say_whether_logged_typed_or_imported(setup, random):
    real, entries, stop_at = FaceUpGame(setup, random), [], random.choice([None, random.randrange(10, 200)])
    for entry in real.play():
        entries.append(entry)
        if stop_at and len(entries) > stop_at and isinstance(entry.action, Discard):
            break
    table = replay(setup, entries).table
    if not table.ending:
        table.play(STOP)
    outcome, half, left = table.outcome(), setup.players // 2, tuple(map(len, real.stocks))
    stocks = [left[seat] + left[seat + half] for seat in range(half)]
    points = 5 * (sum(stocks) - half * min(stocks)) + (0 if min(stocks) else 25)
    assert outcome.left == left
    assert outcome.scores == tuple(points if stock == min(stocks) else 0 for stock in stocks) * 2
    assert outcome.places == tuple(1 + sum(other < stock for other in stocks) for stock in stocks) * 2
    assert SKIP_BO.score_report(setup, Report(left, stopped=outcome.ending is Ending.STOPPED)) == outcome
    assert from_past(setup, [outcome.of_seat(seat) for seat in range(setup.players)]) == outcome


@pytest.mark.parametrize(
    ("left", "stopped", "reason"),
    [
        ((0, 0, 3, 4), False, "No pair has 0 in both"),
        ((0, 0, 0, 0), False, "these all do: A, C, B and D"),
        ((0, 0, 0, 4), True, "A and C have no cards left"),
    ],
)
def test_an_impossible_result_of_pairs_is_refused(left, stopped, reason):
    with pytest.raises(ImpossibleResultError) as refused:
        SKIP_BO.score_report(SKIP_BO.setup(4, in_pairs=True), Report(left, stopped=stopped))
    assert reason in refused.value.finding.message("ABCD")


def past(places=(None,) * 4, points=(None,) * 4):
    return from_past(SKIP_BO.setup(4, in_pairs=True), list(map(Figures, places, points, [None] * 4)))


def test_an_old_book_may_have_a_pairs_figure_beside_either_partner():
    assert past(places=(2, None, None, 1)).places == past(places=(2, 1, 2, 1)).places == (2, 1, 2, 1)
    assert past(places=(None, None, 1, None)).winners == (0, 2)
    assert past(points=(None, 300, None, None)).scores == (0, 300, 0, 300)
    with pytest.raises(ImpossibleResultError, match="partners-differ"):
        past(places=(1, 2, 2, 1))


def test_a_match_is_won_by_a_pair():
    match = add_up(SKIP_BO, Sides(4, True), [(300, 0, 300, 0), (0, 45, 0, 45), (200, 0, 200, 0)], 500)
    assert (match.totals, match.places) == ((500, 45, 500, 45), (1, 2, 1, 2))


@pytest.mark.parametrize(("players", "ways"), [("ABCD", 3), ("ABCDEF", 15)])
def test_every_pairing_is_offered_once_and_seated_opposite(players, ways):
    sides = Sides(len(players), True)
    found = [frozenset(sides.grouped(seated_opposite(pairing))) for pairing in pairings(players)]
    assert (len(found), len(set(found))) == (ways, ways)
    assert ("A", "B") in found[0]


@given(seeds)
def test_whoever_comes_or_goes_no_other_pair_is_parted(random):
    def pairs(seated):
        whole = [player for seat, player in enumerate(seated) if not (len(seated) % 2 and seat == len(seated) // 2)]
        return set(map(frozenset, Sides(len(whole), True).grouped(whole)))

    seated = []
    for newcomer in range(20):
        leaver = random.choice(seated) if len(seated) > random.randrange(6) else None
        after = with_one_more(seated, newcomer) if leaver is None else with_one_less(seated, leaver)
        assert set(after) ^ set(seated) == {newcomer if leaver is None else leaver}
        assert {pair for pair in pairs(seated) if leaver not in pair} <= pairs(after)
        seated = after
