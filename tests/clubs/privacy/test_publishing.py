import json
import re
from datetime import date
from uuid import UUID

from clubs.models import Consent, JournalEntry, Member
from scoring import verify
from tests.doing import agree, played, played_log, stored_game, text_of
from tests.games.evenings.hosting import Host

CONSENTS = "/c/kerho/settings/privacy/consents/name/"


def publish(client, answer="yes"):
    client.post("/c/kerho/settings/privacy/", {"publish": answer})


def test_public_pages_logs_and_exports_name_only_those_who_agreed(club, members, organiser, stranger):
    game = stored_game(club, members, played_log("ristiseiska"))
    agree(members[1], "name")
    publish(organiser)
    log = verify(stranger.get(f"{game.get_absolute_url()}log.txt").content)
    assert (str(log.verdict), [re.sub(r"\d", "", name) for name in log.players]) == (
        "verified",
        ["Player ", "Eino Kokeilu", "Player ", "Player "],
    )
    for client, page in (
        (stranger, ""),
        (stranger, "table.csv"),
        (organiser, "share/?public=1"),
        (organiser, "table.csv?public=1"),
    ):
        text = client.get(f"/c/kerho/league/ristiseiska/{page}").text
        assert ("Eino" in text, "Aino" in text, log.players[0] in text) == (True, False, True)
    assert "Nobody in this table" in text_of(stranger.get("/c/kerho/league/?name=aino"))
    assert "Aino" in organiser.get("/c/kerho/league/").text
    publish(organiser, "no")
    assert stranger.get("/c/kerho/league/").url.startswith("/sign-in/")


def test_the_order_of_the_unnamed_gives_no_hint_of_their_names(club, organiser, stranger):
    players = [
        Member.objects.create(club=club, given_name=name, public_id=UUID(int=9 - at)) for at, name in enumerate("ABCD")
    ]
    played(club, players, [1, 1, 1, 0])
    publish(organiser)
    for page in ("league/", "players/"):
        assert re.findall(r"Player (\d+)", text_of(stranger.get(f"/c/kerho/{page}")))[:4] == [
            "1006",
            "1007",
            "1008",
            "1009",
        ]


def test_a_tables_phone_reads_other_tables_games_as_the_public_does(club, members, organiser):
    earlier = played(club, members[:2], [0, 1])
    host = Host(organiser)
    host.arrive(*members)
    host.draw()
    publish(organiser)
    page = host.phone(1).get(earlier.get_absolute_url())
    assert (page.status_code, "Aino" in page.text, "Correct the result" in page.text) == (200, False, False)


def test_a_consent_is_recorded_with_when_how_and_by_whom(members, organiser):
    ticked = {"ticked": f"name-{members[0].public_id}", "given_on": "1.9.2025"}
    assert "Answer this too" in text_of(organiser.post(CONSENTS, ticked))
    agree(members[1], "name")  # by their own link, while the organiser's page is open
    organiser.post(CONSENTS, {**ticked, "how": "paper"})
    consent = members[0].consents.get()
    assert (consent.given_on, consent.how, consent.recorded_by) == (date(2025, 9, 1), "paper", organiser.user)
    assert "On paper 1.9.2025, recorded by leader" in text_of(organiser.get(members[0].get_absolute_url()))
    organiser.post(CONSENTS, {"seen": ticked["ticked"]})
    assert [given.member for given in Consent.objects.in_force("name")] == [members[1]]


def test_the_notice_can_be_edited_and_got_back(organiser, scorer):
    assert "Koekerho keeps a register" in text_of(scorer.get("/c/kerho/privacy/"))
    organiser.post("/c/kerho/settings/privacy/notice/", {"text": "<b>Oma</b> teksti"})
    assert "&lt;b&gt;Oma" in scorer.get("/c/kerho/privacy/").text
    organiser.post("/c/kerho/settings/privacy/notice/", {"text": ""})
    assert "Koekerho keeps a register" in text_of(scorer.get("/c/kerho/privacy/"))


def test_one_persons_data_has_their_own_results_and_nobody_else(club, members, organiser):
    played(club, members[:2], [3, 0])
    agree(members[0], "name")
    address = f"{members[0].get_absolute_url()}data/"
    assert "2.9.2025 Skip-Bo Place 2, points 0" in text_of(organiser.post(address))
    file = organiser.post(address, {"file": ""})
    data = json.loads(file.content)
    assert data["games"] == [{"place": 2, "score": 0, "cards_left": 3, "date": "2025-09-02", "game": "skip-bo"}]
    assert (data["person"]["given_name"], len(data["consents"]), "Eino" in file.text) == ("Aino", 1, False)
    assert [entry.subjects for entry in JournalEntry.objects.all()] == [[str(members[0].public_id)]] * 2
