import pytest

from tests.doing import record, standings, text_of

ADDRESS = "/c/kerho/members/"


def names(club):
    return [member.name for member in club.members.all()]


def test_names_are_added_one_a_line_and_listed_in_finnish_order(club, organiser):
    organiser.post(ADDRESS, {"names": "Öhman\r\n\r\n Åke Näyte,\nZorro\n"})
    assert names(club) == ["Zorro", "Åke Näyte", "Öhman"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" ,\n", "Write at least one name"),
        ("Ville\nAino, Eino", "without commas"),
        ("x" * 81, "too long for a name"),
        ("\n".join(map(str, range(301))), "at most 300 names"),
        ("Ville\nville", "ville would be on the list twice"),
    ],
    ids=range(5),
)
def test_a_bad_list_adds_nobody_and_keeps_what_was_typed(club, organiser, typed, reason):
    response = organiser.post(ADDRESS, {"names": typed})
    assert reason in text_of(response)
    assert (names(club), response.context["form"]["names"].value()) == ([], typed)


def test_two_people_may_share_a_name_once_that_is_confirmed(club, members, organiser):
    assert "on the list twice" in text_of(organiser.post(ADDRESS, {"names": "Aino Esimerkki"}))
    organiser.post(ADDRESS, {"names": "Aino Esimerkki", "namesakes": "on"})
    assert names(club).count("Aino Esimerkki") == 2
    assert "Aino Esimerkki Aino Esimerkki (2) Eino" in text_of(organiser.get("/c/kerho/record/"))


def test_a_name_stays_text(members, organiser):
    response = organiser.post(ADDRESS, {"names": "<b>Ville</b>"}, follow=True)
    assert "<b>Ville" not in response.text
    assert "&lt;b&gt;Ville" in response.text


def test_leaving_keeps_the_results_but_takes_one_off_the_picker(club, members, organiser):
    record(organiser, "skip-bo", members[:2], [0, 3])
    organiser.post(f"{ADDRESS}{members[0].public_id}/", {"given_name": "Ainikki", "status": "left"}, follow=True)
    assert standings(club, "skip-bo")[0][:2] == (1, "Ainikki")
    assert "Ainikki" not in text_of(organiser.get("/c/kerho/record/"))


def test_only_someone_who_has_not_played_can_be_removed(club, members, organiser):
    record(organiser, "skip-bo", members[:2], [0, 3])
    assert "has played" in text_of(organiser.post(f"{ADDRESS}{members[0].public_id}/remove/", follow=True))
    organiser.post(f"{ADDRESS}{members[3].public_id}/remove/")
    assert names(club) == ["Aino Esimerkki", "Eino Kokeilu", "Helmi Mallinen"]
