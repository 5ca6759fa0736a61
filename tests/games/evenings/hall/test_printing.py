import pytest
from django.utils import translation

from games.evenings.hall.paper_text import paper_text
from games.leagues.championship_results import ChampionshipResults
from games.models import Championship
from tests.doing import agree, change, latest_game, text_of
from tests.games.evenings.hall.filling import crown, seat_final


@pytest.fixture
def played(host, players, championship):
    """Player A is the best of the qualifying round, and last in the final. All but C agree to be named."""
    made = championship(teams="all")
    for player in players[:2] + players[3:]:
        agree(player, "name")
    host.draw()
    host.slips(1, *(left(table, players) for table in host.tables().values()))
    seat_final(host, made, players[:4])
    host.slips(2, [9, 0, 2, 4])
    return made


def left(table, players):
    return [players.index(member) if member != min(table, key=players.index) else 0 for member in table]


def paper(host):
    with translation.override("en"):
        return paper_text(ChampionshipResults(Championship.of(host.evening)))


def test_the_text_tells_the_final_order_and_crowns_nobody_before_closing(host, played):
    assert "Champion" not in paper(host)
    crown(played)
    assert paper(host).splitlines()[1:10] == [
        "Organised by Koekerho. 12 players from 4 clubs took part.",
        "Champion: PelaajaB Malli (A-kylä)",
        next(line for line in paper(host).splitlines() if line.startswith("The winning team: A-kylä (")),
        "",
        "Skip-Bo: results",
        "1. PelaajaB Malli, A-kylä",
        "2. Name withheld, A-kylä",
        "3. PelaajaD Malli, B-kylä",
        "4. PelaajaA Malli, A-kylä",
    ]
    assert "PelaajaC" not in paper(host)


def test_the_text_gives_a_team_without_wins_its_noughts(host, played):
    assert "0 wins" in paper(host).splitlines()[-1]


def test_the_result_list_names_only_those_who_agreed_unless_asked(host, players, played):
    stage = played.stages.create(kind="lot", size=4)
    for player in players[2:4]:
        stage.contenders.create(member=player, fate="tied")
    page = host.page("print/results/")
    page, on_screen_only = page.partition("Piirinmestaruus")[::-2]
    assert ("PelaajaC" not in page, "player’s page PelaajaC Malli" in on_screen_only) == (True, True)
    assert "1 player has not agreed" in on_screen_only
    for told in ("can still change", "1. PelaajaB Malli (Final) A-kylä"):
        assert told in page
    assert "A tie was settled (Drawing of lots): Name withheld, PelaajaD Malli." in page
    assert "2. PelaajaC Malli (Final)" in host.page("print/results/?every-name")


def test_diplomas_go_to_the_first_three_and_the_winning_team(host, played):
    crown(played)
    page = host.page("print/diplomas/")
    assert [" ".join(diploma.split()[:5]) for diploma in page.split(" Diploma ")[1:4]] == [
        "PelaajaB Malli A-kylä Champion Piirinmestaruus",
        "PelaajaC Malli A-kylä Place 2",
        "PelaajaD Malli B-kylä Place 3",
    ]
    assert (page.count(" Diploma "), page.count("The winning team")) == (4, 1)
    assert "can still change" not in page


def test_a_friendlys_text_has_the_score_and_no_champion(host, players, championship):
    made = championship("AAAAAABBBBBB", teams="friendly")
    host.draw()
    host.slips(1, *(left(table, players) for table in host.tables().values()))
    crown(made)
    assert "Games won: A-kylä – B-kylä 3–0" in paper(host)
    assert "Champion" not in paper(host)


def test_there_is_nothing_to_print_before_a_result_or_on_a_weekly_evening(host, championship):
    assert "Only a championship has" in text_of(host.client.get(f"{host.address}print/diplomas/", follow=True))
    championship()
    for page in ("print/results/", "print/diplomas/"):
        assert "No games have been recorded" in host.page(page)


def test_the_result_list_says_how_players_level_in_the_final_were_parted(host, played):
    assert "who stood higher before" not in host.page("print/results/")
    change(host.client, latest_game(), "result/", [5, 0, 5, 9], reason="Väärä lappu")
    assert "who stood higher before" in host.page("print/results/")
