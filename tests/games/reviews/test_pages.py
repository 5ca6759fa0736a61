import html
import re
from dataclasses import replace

import pytest

from clubs.models import Club
from games.models import GameReview, TableCard
from games.templatetags.engine import red_suits
from tests.doing import by_link, change, played_log, stored_game, text_of
from tests.games.reviews.reviewing import DEAL, reviewed_deals

HELD_BACK = "Aino could have played ♥J on move 31, but held it back for 5 turns."
COSTLIEST = "Toivo played ♥4 on move 20. Playing ♠K would have saved about 3 penalty points on average."
HTMX = {"HX-Request": "true"}

pytestmark = pytest.mark.usefixtures("jobs")


def link_of(response, words):
    plain = re.sub(r"</?span[^>]*>", "", response.text)
    return html.unescape(re.search(rf'href="([^"]+)">{re.escape(words)}', plain)[1])


def poll(client, response):
    return client.get(html.unescape(re.search(r'hx-get="([^"]+)"', response.text)[1]), headers=HTMX)


def marked(response):
    return set(re.findall(r'marked" role="img" aria-label="([^"]+)"', response.text))


def test_the_story_is_under_the_game_and_leads_to_its_move_with_nothing_worked_out(game, scorer, jobs):
    move = scorer.get(link_of(scorer.get(game.get_absolute_url()), HELD_BACK))
    assert f"Aino: ♣9 {HELD_BACK}" in text_of(move)
    assert (marked(move), jobs.waiting()) == ({"jack of hearts"}, [])


def test_the_review_shows_the_story_at_once_then_progress_then_each_player(game, scorer, jobs):
    page = scorer.get(link_of(scorer.get(game.get_absolute_url()), "Luck and skill"))
    assert (HELD_BACK in text_of(page), "0 of 4 done" in text_of(page)) == (True, True)
    assert poll(scorer, page).status_code == 204
    jobs.waiting()[0].appraisals.append({})
    page = poll(scorer, page)
    assert "1 of 4 done" in text_of(page)
    jobs.finish()
    page = poll(scorer, page)
    assert "hx-get" not in page.text
    assert "Toivo Difficult cards. The penalty for such a hand is 26 on average. This time it was 62." in text_of(page)
    assert "Helmi has nothing to improve" in text_of(page)
    assert marked(scorer.get(link_of(page, COSTLIEST))) == {"king of spades"}


def test_the_replay_marks_the_costliest_choices_once_they_were_asked_for(game, scorer, jobs):
    address = game.get_absolute_url()
    assert COSTLIEST not in text_of(scorer.get(f"{address}replay/20/"))
    scorer.get(f"{address}review/")
    jobs.finish()  # with nobody on the review's page any more
    steps = [text_of(scorer.get(f"{address}replay/{step}/", headers=HTMX)) for step in (19, 20, 21)]
    assert [COSTLIEST in step for step in steps] == [False, True, False]
    assert COSTLIEST in text_of(scorer.get(f"{address}replay/"))


def test_hearts_and_diamonds_are_red_in_a_sentence_and_a_name_stays_text():
    assert (
        red_suits("<b> ♥10 ♠K ♦A") == '&lt;b&gt; <span class="red-suit">♥10</span> ♠K <span class="red-suit">♦A</span>'
    )


def test_a_failure_is_told_and_the_next_visit_tries_again(game, scorer, jobs):
    page = scorer.get(f"{game.get_absolute_url()}review/")
    jobs.waiting()[0].has_ended = True
    assert "could not be worked out" in text_of(poll(scorer, page))
    scorer.get(f"{game.get_absolute_url()}review/")
    assert (len(jobs.waiting()), GameReview.objects.exists()) == (1, False)


def test_a_page_left_waiting_reloads_when_the_end_is_undone(game, organiser):
    page = organiser.get(f"{game.get_absolute_url()}review/")
    change(organiser, game, "tap/", undo=10)
    assert poll(organiser, page)["HX-Refresh"] == "true"
    assert organiser.get(f"{game.get_absolute_url()}review/").url == game.get_absolute_url()


@pytest.mark.parametrize(
    ("log", "words"),
    [
        (played_log("ristiseiska", on_pass="give"), "cannot be judged when cards are given"),
        (played_log("skip-bo"), "made the longest run"),
    ],
)
def test_a_game_that_is_not_judged_has_its_story_alone(club, members, scorer, jobs, log, words):
    page = scorer.get(link_of(scorer.get(stored_game(club, members, log).get_absolute_url()), "More about the game"))
    assert (words in text_of(page), "<progress" in page.text, jobs.waiting()) == (True, False, [])


def test_neither_an_unfinished_nor_a_voided_game_has_a_story(club, members, game, organiser):
    change(organiser, game, "void/", reason="Misdeal")
    for storyless in (game, stored_game(club, members, replace(DEAL, entries=DEAL.entries[:40]))):
        assert "How it went" not in text_of(organiser.get(storyless.get_absolute_url()))


def test_nothing_of_it_is_public_and_a_club_can_turn_it_off(members, organiser, stranger):
    address, player = reviewed_deals(members, 10)[0].get_absolute_url(), f"/c/kerho/players/{members[0].public_id}/"
    Club.objects.update(is_published=True)

    def seen_by(client, query=""):
        pages = [address, f"{address}review/", f"{address}replay/31/", player]
        answers = [client.get(f"{page}?story{query}") for page in pages]
        parts = [f"{address}review/?seen={GameReview.objects.earliest('pk').revision}", f"{player}review/ristiseiska/?"]
        answers += [client.get(part + query, headers=HTMX) for part in parts]
        return {bool(re.search("held it back|would have saved|Luck", answer.text)) for answer in answers}

    assert seen_by(by_link(members[1])) == seen_by(organiser) == {True}
    assert seen_by(stranger) == seen_by(organiser, "&public") == {False}
    for wanted, seen in (("off", False), ("off", False), ("on", True)):
        organiser.post("/c/kerho/settings/reviews/", {"reviews": wanted})
        assert seen_by(organiser) == {seen}
        assert ("After the game" in text_of(organiser.get(f"{address}play/"))) is seen


def test_a_players_page_adds_up_from_the_tenth_logged_deal_a_few_at_a_time(club, members, organiser, jobs):
    address = f"/c/kerho/players/{members[3].public_id}/"
    games = [stored_game(club, members, DEAL) for _ in range(10)]
    change(organiser, games[0], "void/", reason="Misdeal")
    assert "Luck and skill" not in text_of(organiser.get(address))
    stored_game(club, members[::-1], DEAL)  # in the first seat this time
    part = organiser.get(address)
    assert jobs.waiting() == []
    for done in range(0, 10, 2):
        part = poll(organiser, part)
        assert (f"{done} of 10 done" in text_of(part), len(jobs.waiting())) == (True, 2)
        jobs.finish()
    sums = text_of(part := poll(organiser, part))
    assert "hx-get" not in part.text
    assert "move by move 10 Passes 19 Left with the pantti 9" in sums
    assert "Luck: the cards dealt 6.5 penalty points more a deal (± 3.0). That is a clear difference." in sums


def test_deals_that_cannot_be_judged_still_add_up_their_passes(club, members, scorer):
    for seed in range(10):
        stored_game(club, members, played_log("ristiseiska", seed=seed, finish="places"))
    sums = text_of(poll(scorer, scorer.get(f"/c/kerho/players/{members[0].public_id}/")))
    assert re.search(r"move by move 10 Passes \d+ .* shown once 10 deals can be judged", sums)


def test_a_tables_phone_reads_its_own_review_without_links_to_the_replay(club, game, stranger):
    game.evening.update(status="open", round=1)
    game.sitting.update(round=1, table=1)
    stranger.get(f"/t/{TableCard.up_to(club, 1)[0].secret}/")
    page = stranger.get(f"{game.get_absolute_url()}review/")
    assert (HELD_BACK in text_of(page), "replay/" in page.text, poll(stranger, page).status_code) == (True, False, 204)
