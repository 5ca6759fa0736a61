"""Whole games tapped through on a phone, counting the taps."""

from playwright.sync_api import expect

from scoring.keypad import CardPick
from scoring.verdict import judge
from tests.browser.looking import SCROLLS, follow, key, press, rows, saved
from tests.doing import latest_game, played_log, set_rules


def sit_down(visit, card_game, members):
    page = visit("/c/kerho/")
    follow(page, "Pidä kirjaa pöydässä")
    page.get_by_label(card_game).check()
    for member in members:
        page.get_by_label(member.name).check()
    press(page, "Jatka")
    page.get_by_label("Ottelu").first.check()
    press(page, "Siirto siirrolta")
    return page


def tap_through(page, log):
    """The taps it took, the actions they logged, and where each key was when it was tapped."""
    table, taps, places = log.setup.new_table(), 0, {}
    moves = (entry for entry in log.entries if entry.action.is_move)
    while asked := log.setup.game.keypad(table):
        saved(page, table.steps)
        if isinstance(asked, CardPick):
            entry = next(entry for entry in reversed(log.entries) if entry.seat == asked.seat)
            keys = [card.code for card in entry.action.cards]
        else:
            entry = next(moves)
            keys = asked.keys_for(entry)
        for name in keys:
            assert not page.evaluate(SCROLLS)
            places.setdefault(name, set()).add(tuple(map(round, key(page, name).bounding_box().values())))
            key(page, name).click()
        taps += len(keys)
        table.play(entry)
    expect(page.get_by_role("heading", name="Peli päättyi")).to_be_visible()
    return taps, table.steps, places


def test_a_deal_of_ristiseiska_takes_about_one_tap_a_card(visit, members):
    log = played_log("ristiseiska", seed=3, slips=0.1)
    page = sit_down(visit, "Ristiseiska", members)
    taps, actions, places = tap_through(page, log)
    assert taps / actions <= 1.3
    assert all(len(boxes) == 1 for name, boxes in places.items() if name.endswith(("-low", "-high", "pass")))
    expect(page.get_by_text("sanoi ohi siirrolla").first).to_be_visible()
    scores = judge(log).outcome.scores
    assert judge(latest_game().log()).outcome.scores == scores

    press(page, "Peru")
    expect(page.locator("#screen .question")).to_contain_text("käteen")
    for card in latest_game().events.filter(undoes=0).last().action.split()[1:]:
        key(page, card).click()
    follow(page, "Pistelista ja uusi jako")
    expect(page.locator("#dealer-name")).to_have_text("Aino")  # the deal has moved on from the last seat
    assert rows(page) == [" ".join(map(str, (1, *scores)))]
    expect(page.locator(".sheet-buttons .primary")).to_have_text("Siirrot")


def test_a_game_of_skip_bo_takes_under_two_taps_a_move(visit, club, members):
    set_rules(club, "skip-bo", rules={"stock": 10})
    log = played_log("skip-bo", seed=2, stock=10)
    taps, moves, _ = tap_through(sit_down(visit, "Skip-Bo", members), log)
    assert taps / moves <= 2
    assert latest_game().entries() == [entry for entry in log.entries if entry.action.is_move]


def test_a_half_made_move_can_be_changed_or_taken_back_without_undoing_anything(visit, members):
    page = sit_down(visit, "Skip-Bo", members)
    for name in ("seat-1", "b1"):
        key(page, name).click()
    saved(page, 1)
    key(page, "9").click()
    expect(key(page, "b1")).to_be_disabled()
    press(page, "Peru")
    for name in ("8", "7", "d2"):
        key(page, name).click()
    saved(page, 2)
    assert [str(action) for _, action in latest_game().entries()] == ["hand 1 > b1", "hand 7 > d2"]


def test_counting_points_at_the_missed_card_and_keeps_the_rest(visit, members):
    page = sit_down(visit, "Ristiseiska", members[:3])
    follow(page, "Ohje ja lopetus")
    follow(page, "Kirjoita pelkkä tulos")
    page.get_by_text("Kirjaa toisella tavalla").click()
    follow(page, "Käteen jääneet kortit")

    def give(name, *cards):
        page.locator("summary", has_text=name).click()
        for card in cards:
            page.get_by_role("checkbox", name=card).check()

    give("Eino", "pata 9", "pata jätkä")
    give("Helmi", "pata rouva", "pata kuningas")
    page.get_by_role("radio", name="Helmi").check()
    press(page, "Tallenna tulos")
    expect(page.get_by_role("alert")).to_contain_text("♠10 taisi jäädä merkitsemättä")
    give("Helmi", "pata 10")
    press(page, "Tallenna tulos")
    expect(page.get_by_text("Pisteet on laskettu käteen jääneistä korteista.")).to_be_visible()
    assert rows(page) == ["1. Aino Esimerkki 0", "2. Eino Kokeilu 20", "3. Helmi Mallinen pantti 60"]
