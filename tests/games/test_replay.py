import re
from dataclasses import replace

from games.deals.replay.chart import chart
from scoring import read_log
from tests.doing import latest_game, played_log, record, stored_game, text_of

FALSE_PASS = read_log("game = ristiseiska\nplayers = A, B\nA: C7\nB: pass\nA: H7\nB: C6")


def marked(response):
    return re.findall(r'marked" role="img" aria-label="([^"]+)"', response.text)


def test_each_position_has_an_address(club, members, scorer):
    address = f"{stored_game(club, members[:2], FALSE_PASS).get_absolute_url()}replay/"
    assert "Move 0 of 4. The cards are dealt" in text_of(scorer.get(address))
    assert "Move 3 of 4. Aino: ♥7" in text_of(scorer.get(f"{address}3/"))
    assert "Move 4 of 4" in text_of(scorer.get(f"{address}99/"))


def test_a_finding_leads_to_its_move_and_marks_the_card_in_the_hand(club, members, scorer):
    game = stored_game(club, members[:2], FALSE_PASS)
    link = re.search(r'href="([^"]+)">Eino Kokeilu passed on move 2', scorer.get(game.get_absolute_url()).text)[1]
    response = scorer.get(link)
    assert "Move 2 of 4. Eino: pass" in text_of(response)
    assert marked(response) == ["6 of clubs"] * 2  # beside the finding, and in the hand


def test_an_illegal_log_replays_up_to_its_fault(club, members, scorer):
    log = read_log("game = skip-bo\nplayers = A, B\nA: hand 1 > b1, hand 5 > b1, hand 2 > b1")
    response = scorer.get(f"{stored_game(club, members[:2], log).get_absolute_url()}replay/3/")
    assert "Move 1 of 1" in text_of(response)
    assert "Aino played 5 on build pile 1, which needs 2." in text_of(response)
    assert marked(response) == ["5"]


def test_only_an_open_game_offers_to_go_back_to_a_position(club, members, scorer):
    log = played_log("ristiseiska")
    for entries, is_offered in ((log.entries[:9], True), (log.entries, False)):
        game = stored_game(club, members, replace(log, entries=entries))
        assert ("Undo the last 5 entries" in text_of(scorer.get(f"{game.get_absolute_url()}replay/4/"))) is is_offered


def test_a_game_without_moves_has_no_replay_or_log(members, scorer):
    record(scorer, "skip-bo", members[:2], [0, 3])
    assert [scorer.get(latest_game().get_absolute_url() + page).status_code for page in ("replay/", "log.txt")] == [
        404
    ] * 2


def test_the_chart_bends_where_a_hand_shrinks():
    drawn = chart(FALSE_PASS.setup, FALSE_PASS.entries, "AB")
    assert drawn.lines == [("A", "0,0 1,1 2,1 3,2 4,2"), ("B", "0,0 3,0 4,1")]
    assert drawn.figures[-1] == (4, (24, 25))
