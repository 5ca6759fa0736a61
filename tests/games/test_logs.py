from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from clubs.members.duplicates import merge
from clubs.models import Member
from games.models import Game
from scoring import verify
from tests.doing import by_seat, change, figures, latest_game, log_text, standings, text_of

ADDRESS = "/c/kerho/record/log/"
CLAIMS_TOO_MUCH = (
    "game = skip-bo\nplayers = aino, Väinö\nstock = 1\nscore = 99, 0\npäivä = 2.9.2025\nAino: stock 1 > b1\n"
)


def upload(client, data):
    return client.post(ADDRESS, {"file": SimpleUploadedFile("log.txt", data)})


def save(client, text, who, **fields):
    seats = by_seat(getattr(one, "public_id", one) for one in who)
    return client.post(ADDRESS, {"text": text, "token": uuid4(), "date": "2.9.2025", **seats, **fields}, follow=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "windows-1252"])
def test_a_log_is_judged_and_its_names_matched_before_anything_is_saved(members, scorer, encoding):
    response = upload(scorer, CLAIMS_TOO_MUCH.encode(encoding))
    assert "Line 4: aino: the log gives 99 as the score, but the moves give 30. score = 99" in text_of(response)
    form = response.context["save_form"]
    assert [field.value() for field in form.seat_fields()] == [str(members[0].public_id), "new-guest"]
    assert (form["date"].value(), form["text"].value(), Game.objects.count()) == ("2.9.2025", CLAIMS_TOO_MUCH, 0)


def test_a_name_that_fits_two_members_is_not_guessed(club, members, scorer):
    Member.add(club, "Aino Toinen")
    assert scorer.post(ADDRESS, {"text": CLAIMS_TOO_MUCH}).context["save_form"]["seat-0"].value() == ""


def test_a_misspelt_name_is_asked_about_and_not_made_a_member(members, scorer):
    field = scorer.post(ADDRESS, {"text": CLAIMS_TOO_MUCH.replace("Väinö", "Helmii")}).context["save_form"]["seat-1"]
    assert (field.value(), field.field.choices[1][1]) == ("", "Helmi Mallinen")


def test_the_engines_result_is_stored_not_the_claimed_one(club, members, scorer):
    save(scorer, CLAIMS_TOO_MUCH, [members[0], "new-guest"])
    result = latest_game().current_result()
    assert (figures(latest_game(), "score"), result.evidence, result.verdict) == ([30, 0], "verified", "disputed")
    assert [row[:2] for row in standings(club, "skip-bo")] == [(1, "Aino"), (2, "Väinö")]


def test_one_member_cannot_take_two_seats(club, members, scorer):
    response = save(scorer, log_text("ristiseiska"), [members[0], "new-member", members[0], members[1]])
    assert "Aino Esimerkki is chosen twice" in text_of(response)
    assert (Game.objects.count(), club.members.count()) == (0, 4)


def test_the_same_log_twice_is_noticed_however_it_is_spelled(members, organiser):
    text = log_text("ristiseiska")
    respelled = text.replace("Aino", "Ainikki").replace(": pass", ": ohi").replace("Helmi: done\n", "").upper()
    save(organiser, text, members)
    first = latest_game()
    assert first.get_absolute_url() in organiser.post(ADDRESS, {"text": respelled}).text
    assert "has been saved already" in text_of(save(organiser, respelled, members))
    assert Game.objects.count() == 1
    save(organiser, respelled, members, again="on")
    assert Game.objects.count() == 2


def test_a_voided_game_or_another_clubs_is_no_twin(members, organiser, outsider):
    text = log_text("ristiseiska")
    save(organiser, text, members)
    assert "saved before" not in text_of(outsider.post("/c/other/record/log/", {"text": text}))
    change(organiser, latest_game(), "void/", reason="wrong names")
    assert "saved before" not in text_of(organiser.post(ADDRESS, {"text": text}))


def test_a_double_click_on_save_saves_once(club, members, scorer):
    token = uuid4()
    for _ in range(2):
        response = save(scorer, CLAIMS_TOO_MUCH, [members[0], "new-member"], token=token)
    assert (response.context["game"], club.members.count()) == (Game.objects.get(), 5)


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"", "does not name its game"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b"x" * 1_000_001, "the limit is 1,000,000 bytes"),
        (b"<script>alert(1)</script>", "<script>alert(1)</script>"),
    ],
    ids=["empty", "picture", "large", "markup"],
)
def test_an_unreadable_file_is_explained_and_cannot_be_saved(scorer, data, told):
    response = upload(scorer, data)
    assert told in text_of(response)
    assert "save_form" not in response.context
    assert "<script>alert" not in response.text


def test_a_paste_far_past_the_limit_is_refused_in_words(scorer):
    response = scorer.post(ADDRESS, {"text": "x" * 16_000_000})
    assert response.status_code == 400
    assert "1,000,000 bytes" in text_of(response)


def test_an_illegal_log_can_be_kept_but_does_not_count(club, members, scorer):
    response = save(scorer, "game = ristiseiska\nplayers = A, B\nA: C7\nB: C9\nA: C6", members[:2])
    assert "Eino Kokeilu played ♣9" in text_of(response)
    assert (latest_game().current_result(), standings(club, "ristiseiska")) == (None, [])


def test_rules_unlike_the_clubs_are_pointed_out(scorer):
    assert "Cards in each stock 1" in text_of(scorer.post(ADDRESS, {"text": CLAIMS_TOO_MUCH}))


@pytest.mark.parametrize(
    "text",
    [
        log_text("skip-bo", stock=5),
        log_text("ristiseiska", slips=0.2, on_pass="give"),
        "winner = Aino, Eino\n" + log_text("ristiseiska"),
        log_text("ristiseiska").replace("S7", "S9"),
        log_text("ristiseiska").partition("S7")[0] + "S7",
    ],
    ids=["verified", "false passes", "wrong claim", "illegal", "unfinished"],
)
def test_the_downloaded_log_gets_the_same_verdict(club, scorer, text):
    namesakes = [Member.add(club, name) for name in ("Aino #1", "Aino: 1", "Aino = 1", "Åke")]
    save(scorer, text, namesakes)
    response = scorer.get(f"{latest_game().get_absolute_url()}log.txt")
    before, after = verify(text), verify(response.content)
    assert (after.verdict, after.outcome) == (before.verdict, before.outcome)
    assert [(finding.code, finding.step) for finding in after.findings] == [
        (finding.code, finding.step) for finding in before.findings
    ]
    assert response["Content-Disposition"].endswith('.txt"')


@pytest.mark.parametrize(("who", "status"), [("scorer", "guest"), ("organiser", "member")])
def test_only_an_organisers_log_adds_a_member(request, club, members, who, status):
    client = request.getfixturevalue(who)
    assert ("Add as a new member" in upload(client, CLAIMS_TOO_MUCH.encode()).text) == (status == "member")
    save(client, CLAIMS_TOO_MUCH, [members[0], "new-member"])
    assert club.members.get(given_name="Väinö").status == status


def test_a_log_does_not_seat_the_dead_unasked(club, members, scorer):
    club.members.filter(pk=members[0].pk).update(status="deceased")
    field = upload(scorer, CLAIMS_TOO_MUCH.encode()).context["save_form"]["seat-0"]
    assert (field.value(), field.help_text) == ("", "Aino Esimerkki: Deceased")


def test_a_log_follows_a_merge_by_name_and_by_a_page_opened_before_it(club, members, scorer):
    gone = Member.add(club, "Väinö Vanha")
    seats = [members[0], gone.public_id]
    merge(members[1], gone)
    text = CLAIMS_TOO_MUCH.replace("Väinö", "Vanha Väinö")
    assert upload(scorer, text.encode()).context["save_form"]["seat-1"].value() == str(members[1].public_id)
    save(scorer, text, seats)
    assert latest_game().sitting.members == members[:2]


@pytest.mark.parametrize(
    ("written", "shown", "told"),
    [
        ("24.9.2025 klo 18", "24.9.2025", ""),
        ("Syyskokous 24.9.2025, ilta", "24.9.2025", "The log says “Syyskokous 24.9.2025, ilta”."),
        ("2025-09-24 18", "24.9.2025", "The log says"),
        ("3/4/2025", None, "“3/4/2025”, which could not be read as a day"),
        ("1.9.2025 tai 8.9.2025", None, "could not be read as a day"),
        ("viime tiistai", None, "could not be read as a day"),
    ],
)
def test_a_logs_date_is_read_or_asked_for_but_never_becomes_today(scorer, written, shown, told):
    response = scorer.post(ADDRESS, {"text": CLAIMS_TOO_MUCH.replace("2.9.2025", written)})
    assert (response.context["save_form"]["date"].value(), told in text_of(response)) == (shown, True)


def test_a_log_without_a_date_says_that_today_is_a_guess(scorer):
    assert "The log has no date" in text_of(scorer.post(ADDRESS, {"text": log_text("ristiseiska")}))
