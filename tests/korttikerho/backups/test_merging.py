"""What becomes of each kind of record when both computers have been used."""

import shutil
from datetime import date

import pytest

from clubs.members import consents, register
from clubs.members.duplicates import merge
from clubs.models import Consent, Member, User
from clubs.privacy.erasing import erase
from games.models import Adjustment, Evening, FixedTable, Game, League, Pairing, Result
from korttikerho.backups import erasures, kept
from korttikerho.backups.merging import kinds
from tests.conftest import signed_in
from tests.doing import agree, change, enrol, figures, latest_game, played, played_log, set_league, stored_game, text_of
from tests.games.championships.holding import Secretary, entry_list
from tests.korttikerho.backups.clubs import entries_of, file_of, fill, tables_of
from tests.korttikerho.backups.turns import after_a_turn, answer, edit, person, take_back, undo

PHONE, ANOTHER_PHONE = ("+46701740611",), ("+46701740612",)


def nothing():
    pass


@pytest.fixture(params=["as told", "the other way round"])
def on_two_computers(request, organiser):
    """For what needs no asking, whichever computer it was done on."""

    def both(one, other):
        there, here = (one, other) if request.param == "as told" else (other, one)
        deputys = after_a_turn(organiser, there)
        here()
        assert "is brought in" in text_of(take_back(organiser, deputys))

    return both


def fresh(member):
    return Member.objects.get(public_id=member.public_id)


def test_nothing_outside_a_sitting_refers_to_its_parts_which_are_made_anew():
    outside = [table for table in kinds.tables() if not kinds.hangs_by(table)]
    assert [table for table in outside if any(map(kinds.hangs_by, kinds.references(table).values()))] == []


def test_a_phone_number_and_a_death_stay_beside_the_others_edit_of_the_same_person(club, people, on_two_computers):
    on_two_computers(
        lambda: edit(people[0], phones=PHONE, status="deceased", family_name="Uusinimi"),
        lambda: edit(people[0], emails=("uusi@example.org",), given_name="Aila"),
    )
    now = person(people[0])
    assert (now.name, now.phones, now.status, now.emails) == ("Aila Uusinimi", PHONE, "deceased", ("uusi@example.org",))
    assert list(register.search(club.members.all(), "aila uusinimi 1740611 uusi@")) == [people[0]]


def test_games_of_one_evening_from_both_and_a_correction_all_count(club, people, organiser, on_two_computers):
    old = latest_game()
    on_two_computers(
        lambda: played(club, people[:3], [0, 1, 2], at=played(club, people[:3], [0, 5, 6]).sitting),
        lambda: (played(club, people[1:], [0, 7, 8]), change(organiser, old, "result/", [3, 0, 5, 9], reason="Väärin")),
    )
    told = [figures(game, "cards_left") for game in old.evening.games.order_by("order")]
    assert sorted(told) == [[0, 1, 2], [0, 5, 6], [0, 7, 8], [3, 0, 5, 9]]
    assert told.index([0, 5, 6]) < told.index([0, 1, 2])


def test_what_both_made_for_themselves_is_one(club, people, on_two_computers):
    def work(day, **settings):
        set_league(club, "ristiseiska", **settings)
        agree(people[1], "contacts")
        FixedTable.objects.create(member=people[2], table=2)
        Pairing.objects.create(one=people[2], other=people[3], together=False)
        Evening.objects.create(club=club, date=date(2025, 10, day), status="open")

    on_two_computers(lambda: work(7, min_games=3), lambda: work(14, best_evenings=5))
    league = League.of(club)["ristiseiska"]
    assert (league.min_games, league.best_evenings, people[1].consents.count()) == (3, 5, 1)
    assert Evening.objects.get(status="open").date.day == 14


def test_what_one_removed_is_removed_unless_the_other_has_used_it(club, people, on_two_computers):
    unused, used = enrol(club, "Turha Tulokas"), enrol(club, "Uusi Tulokas", phones=PHONE)

    def remove():
        club.members.filter(family_name="Tulokas").delete()
        Adjustment.objects.filter(league__club=club).delete()

    on_two_computers(remove, lambda: played(club, [used, people[0]], [0, 4]))
    assert (person(used).phones, club.members.filter(pk=unused.pk).exists()) == (PHONE, False)
    assert not Adjustment.objects.filter(league__club=club).exists()


def test_an_evening_removed_in_one_is_held_if_the_other_has_a_game_on_it(club, people, on_two_computers):
    empty = Evening.objects.create(club=club, date=date(2025, 10, 7))
    on_two_computers(
        lambda: Evening.objects.filter(pk=empty.pk).update(status="cancelled", is_removed=True),
        lambda: played(club, people[:2], [0, 4], "2025-10-07"),
    )
    assert Evening.objects.values_list("status", "is_removed").get(games=latest_game()) == ("closed", False)


def test_games_and_details_of_an_entry_that_the_other_merged_away_go_to_the_person(club, people, on_two_computers):
    one, double = enrol(club, "Zelmiira Xylander"), enrol(club, "Zelppu Xylander")
    played(club, [double, people[1]], [0, 2])
    on_two_computers(
        lambda: merge(fresh(one), fresh(double)),
        lambda: (played(club, [double, people[0]], [0, 4]), edit(double, phones=PHONE)),
    )
    assert list(club.members.filter(family_name="Xylander")) == [one]
    assert (Game.objects.filter(sitting__seats__member=one).count(), person(one).phones) == (2, PHONE)


@pytest.mark.parametrize("other", ["nothing", "a merge"])
def test_a_withdrawn_consent_stays_withdrawn(club, people, on_two_computers, other):
    kept_entry = enrol(club, "Ainoliisa Esimerkki")
    on_two_computers(
        lambda: consents.withdraw(people[0], "name"),
        nothing if other == "nothing" else lambda: merge(fresh(kept_entry), fresh(people[0])),
    )
    assert not Consent.objects.in_force("name").filter(member__club=club).exists()


def test_someone_erased_in_one_is_erased_from_the_others_new_work_and_stays_so(
    club, people, organiser, on_two_computers
):
    gone = enrol(club, "Zelmiira Xylander")

    def work():
        played(club, [gone, people[0]], [0, 4])
        edit(gone, phones=PHONE)
        edit(people[0], notes="Tulee Zelmiira Xylanderin kyydillä, soita Zelmiira Xylander")

    on_two_computers(lambda: erase(fresh(gone), None), work)
    assert Game.objects.of(club).count() == 3
    for _also_after_undoing in range(2):
        text = "".join(entries_of(file_of(club)).values())
        assert ("Zelmiira" in text, PHONE[0] in text, text.count("person-erased")) == (False, False, 1)
        undo(organiser)
    assert [erasure.subjects for erasure in erasures.remembered()] == [[str(gone.public_id)]]


def test_an_erasure_takes_no_other_login_along(club, people, organiser):
    gone, closed = enrol(club, "Zelmiira Xylander"), signed_in("zelmiira", club, "scorer").user
    namesake = signed_in("zelmiira.xylander", club, "organiser")
    deputys = after_a_turn(organiser, lambda: stored_game(club, people, played_log("ristiseiska", seed=2), closed))
    erase(gone, organiser.user, [closed.roles.get()])
    take_back(organiser, deputys)
    assert [user.username for user in User.objects.filter(username__startswith="zel")] == ["zelmiira.xylander"]
    assert namesake.get("/c/kerho/").status_code == 200


@pytest.mark.parametrize(("choice", "phones", "cards"), [("here", ANOTHER_PHONE, 0), ("there", PHONE, 3)])
def test_what_both_changed_is_shown_and_asked_before_anything_changes(club, people, organiser, choice, phones, cards):
    game = latest_game()
    deputys = after_a_turn(
        organiser,
        lambda: (
            edit(people[0], phones=PHONE, city="Oulu"),
            change(organiser, game, "result/", [3, 0, 5, 9], reason="A"),
        ),
    )
    edit(people[0], phones=ANOTHER_PHONE, notes="Vetäjä")
    change(organiser, game, "result/", [0, 4, 5, 9], reason="B")
    before, page = tables_of(file_of()), take_back(organiser, deputys)
    assert "Aino Esimerkki On this computer Phone: +46 70 174 06 12 In the file Phone: +46 70 174 06 11" in text_of(
        page
    )
    assert "2.9.2025 On this computer Aino Esimerkki 0, Eino Esimerkki 4," in text_of(page)
    assert "Choose one." in text_of(answer(organiser, page, choice, ""))
    assert (tables_of(file_of()), kept.newest_first()) == (before, [])
    answer(organiser, page, choice, choice)
    now = person(people[0])
    assert (now.phones, now.city, now.notes) == (phones, "Oulu", "Vetäjä")
    assert figures(Game.objects.get(public_id=game.public_id), "cards_left")[0] == cards


def test_an_answer_does_not_hold_for_a_value_changed_since_it_was_asked(people, organiser):
    deputys = after_a_turn(organiser, lambda: edit(people[0], city="Oulu"))
    edit(people[0], city="Turku")
    page = take_back(organiser, deputys)
    edit(people[0], city="Kemi")
    assert ("Postal town: Kemi" in text_of(answer(organiser, page, "there")), person(people[0]).city) == (True, "Kemi")


@pytest.mark.parametrize(("choice", "kept_cards"), [("here", [5]), ("there", [4]), ("both", [5, 4])])
def test_a_slip_typed_in_on_both_is_asked_about(club, people, organiser, choice, kept_cards):
    deputys = after_a_turn(organiser, lambda: played(club, people[:2], [0, 4], "2025-10-07"))
    played(club, people[:2], [0, 5], "2025-10-07")
    answer(organiser, take_back(organiser, deputys), choice, "here")
    assert [
        figures(game, "cards_left")[1] for game in Game.objects.filter(evening__date="2025-10-07").order_by("pk")
    ] == kept_cards


def test_a_second_turn_starts_from_the_first_ones_file(club, people, organiser):
    take_back(organiser, after_a_turn(organiser, lambda: edit(people[0], city="Oulu")))
    second = after_a_turn(organiser, lambda: edit(people[1], city="Kemi"), hands_over=False)
    edit(people[0], city="")
    take_back(organiser, second)
    assert [person(member).city for member in people[:2]] == ["", "Kemi"]


def test_without_the_file_that_both_started_from_nothing_is_dropped_or_guessed(club, people, organiser):
    deputys = after_a_turn(organiser, lambda: played(club, people[:2], [0, 4], "2025-10-07"))
    shutil.rmtree(kept.folder())
    edit(people[0], status="deceased")
    played(club, people[1:], [0, 4, 5], "2025-10-14")
    page = take_back(organiser, deputys)
    assert "On this computer Deceased In the file Member" in text_of(page)
    answer(organiser, page, "here")
    assert (person(people[0]).status, Game.objects.of(club).count()) == ("deceased", 4)


def test_an_author_with_another_username_on_the_deputys_computer_is_no_change(club, people, organiser):
    def rename():
        Result.objects.update(author=User.objects.create(username="leader (2)"))

    assert "games: 0." in text_of(take_back(organiser, after_a_turn(organiser, rename)))
    assert Result.objects.filter(author=organiser.user).count() == 1


def test_every_kind_of_record_comes_over_and_can_be_taken_back(club, organiser):
    deputys = after_a_turn(organiser, lambda: fill(club, organiser.user))
    take_back(organiser, deputys)
    count = {table: text.count("\n") for table, text in tables_of(deputys).items()}
    assert {table: text.count("\n") for table, text in tables_of(file_of(club)).items()} == count
    undo(organiser)
    assert (club.members.count(), Evening.objects.count()) == (0, 0)


def test_a_final_drawn_on_both_computers_is_the_one_that_was_played_and_stays_one_stage(club, organiser):
    secretary = Secretary(organiser, club, entry_list(8))
    secretary.draw()
    secretary.play([0, 1, 2, 3], [0, 1, 2, 4])
    first, second = secretary.order()[:2]

    def play_the_final():
        secretary.decide("cut/begin", size=2)
        secretary.play([5, 0])

    deputys = after_a_turn(organiser, play_the_final)
    secretary.decide("cut/begin", size=2)
    take_back(organiser, deputys)
    assert (secretary.order()[:2], len(secretary.results.stages)) == ([second, first], 1)


@pytest.mark.parametrize(("choice", "address"), [("here", ("Omatie 1", "Espoo")), ("there", ("Uusikatu 2", "Turku"))])
def test_an_address_is_never_half_of_each_copys(people, organiser, choice, address):
    edit(people[0], street="Vanhatie 1", city="Espoo")
    deputys = after_a_turn(organiser, lambda: edit(people[0], street="Uusikatu 2", city="Turku"))
    edit(people[0], street="Omatie 1")
    page = take_back(organiser, deputys)
    assert all(town in text_of(page) for town in ("Espoo", "Turku"))
    answer(organiser, page, choice)
    assert (person(people[0]).street, person(people[0]).city) == address


def test_someone_added_on_both_computers_is_named(club, people, organiser):
    deputys = after_a_turn(organiser, lambda: [enrol(club, name) for name in ("Lempi Uusi", "Toini Uusi")])
    enrol(club, "Lempi Uusi")
    assert "now in the register twice: Lempi Uusi. See what to do" in text_of(take_back(organiser, deputys))


def test_undoing_a_first_phone_number_keeps_a_note_written_since(club, organiser):
    member = Member.add(club, "Tauno Koe")
    take_back(organiser, after_a_turn(organiser, lambda: edit(member, phones=PHONE)))
    edit(member, notes="Tuo pullaa")
    assert "Undone." in text_of(undo(organiser))
    assert (person(member).phones, person(member).notes) == ((), "Tuo pullaa")
