"""Bringing a club back: once, twice, cut short and undone. test_merging.py has what becomes of each record."""

import io
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.utils import timezone

from clubs.models import Club, Invitation, Member, MemberLink, User
from clubs.privacy.erasing import erase
from games.models import ClubSettings, Game, Result, TableCard
from korttikerho.backups import ageing, kept, taking_back
from korttikerho.backups.merging.records import Records
from korttikerho.backups.reading import open_backup
from korttikerho.backups.undo_files import UndoFiles
from tests.doing import played, standings, text_of
from tests.korttikerho.backups.clubs import AT_THE_LAPTOP, SPOILED, file_of, tables_of, with_value
from tests.korttikerho.backups.turns import TAKE_BACK, after_a_turn, download, edit, person, press, take_back, undo


def records(content):
    digests = Records(open_backup(io.BytesIO(content), "club")).digests
    return {key: digest for key, digest in digests.items() if "journalentry" not in key}


def ways_in():
    club = Club.objects.get(slug="kerho")
    cards = TableCard.objects.filter(club=club).values_list("number", "code", "secret")
    links = MemberLink.objects.filter(member__club=club).values_list("member__public_id", "secret")
    invited = Invitation.objects.filter(club=club).values_list("secret_hash")
    return [*club.roles.values_list("user", "kind"), *cards, *links, *invited, ClubSettings.of(club).feed_secret]


def games(club):
    return Game.objects.of(club).count()


@pytest.fixture
def deputys(club, people, organiser):
    return after_a_turn(
        organiser, lambda: played(club, [Member.add(club, "Uusi Tulokas"), people[0]], [0, 4], "2025-10-07")
    )


def test_the_club_becomes_the_files_and_its_logins_cards_and_authors_stay(club, deputys, organiser, outsider):
    other = outsider.user.roles.get().club
    before, table = (ways_in(), tables_of(file_of(other)), User.objects.count()), standings(club, "skip-bo")
    assert "New or changed games: 1. New or changed members: 1." in text_of(take_back(organiser, deputys))
    assert records(file_of(club)) == records(deputys)
    assert (ways_in(), tables_of(file_of(other)), User.objects.count()) == before
    assert Result.objects.filter(author=organiser.user).count() == 1
    assert standings(club, "skip-bo") != table


def test_a_file_brought_in_again_changes_nothing(club, people, deputys, organiser):
    take_back(organiser, deputys)
    Game.objects.latest("pk").sitting.delete()
    assert "All of the file is here already" in text_of(take_back(organiser, deputys))
    assert games(club) == 2


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("meanwhile", ["the same file", "a new phone number"])
def test_what_is_written_while_the_plan_is_made_does_not_wait_and_is_not_lost(
    club, people, organiser, monkeypatch, meanwhile
):
    deputys = after_a_turn(organiser, lambda: (edit(people[0], notes="Sijainen"), played(club, people, [0, 1, 2, 3])))
    plan, other = taking_back.Plan, Client()
    other.cookies = organiser.cookies

    def write():
        take_back(other, deputys) if "file" in meanwhile else edit(people[0], phones=("+46701740611",))
        connection.close()

    def plan_slowly(*arguments):
        monkeypatch.setattr(taking_back, "Plan", plan)
        with ThreadPoolExecutor(1) as thread:
            thread.submit(write).result()
        return plan(*arguments)

    monkeypatch.setattr(taking_back, "Plan", plan_slowly)
    assert "is brought in" in text_of(take_back(organiser, deputys))
    assert (games(club), person(people[0]).notes, bool(person(people[0]).phones)) == (
        3,
        "Sijainen",
        "phone" in meanwhile,
    )
    undo(organiser)
    assert games(club) == 2


def test_undoing_is_itself_undone_and_a_double_click_undoes_once(club, deputys, organiser):
    before = records(file_of(club))
    take_back(organiser, deputys)
    button = {"undo": UndoFiles.last(club).before.name}
    for _twice in range(2):
        organiser.post(TAKE_BACK, button, **AT_THE_LAPTOP)
        assert records(file_of(club)) == before
    assert "Bring the changes back" in text_of(organiser.get(TAKE_BACK, **AT_THE_LAPTOP))
    assert "The file’s changes are back." in text_of(undo(organiser))
    assert records(file_of(club)) == records(deputys)
    assert "Undo this change" in text_of(organiser.get(TAKE_BACK, **AT_THE_LAPTOP))


def test_undoing_keeps_later_games_and_whoever_plays_in_them(club, people, deputys, organiser):
    take_back(organiser, deputys)
    later = played(club, [club.members.get(given_name="Uusi"), people[1]], [0, 9], "2025-10-14")
    assert "Undone" in text_of(undo(organiser))
    assert (games(club), Game.objects.latest("pk"), club.members.count()) == (3, later, 5)


@pytest.mark.parametrize(("step", "games_then"), [("merging.people.merge_again", 2), ("undo_files.UndoFiles.end", 3)])
def test_one_that_was_killed_is_whole_or_nothing_and_offers_no_undo(
    club, deputys, organiser, monkeypatch, step, games_then
):
    def die(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(f"korttikerho.backups.{step}", die)
    with pytest.raises(KeyboardInterrupt):
        take_back(organiser, deputys)
    assert (games(club), len(kept.newest_first())) == (games_then, 1)
    assert "Undo" not in text_of(organiser.get(TAKE_BACK, **AT_THE_LAPTOP))


def test_she_can_go_back_to_an_older_file_of_her_own(club, people, organiser):
    older = download(organiser)
    played(club, [Member.add(club, "Uusi Tulokas"), people[0]], [0, 4], "2025-10-07")
    page = take_back(organiser, older)
    assert games(club) == 3
    organiser.post(TAKE_BACK, {"anyway": "", **page.context["carried"]}, **AT_THE_LAPTOP)
    assert records(file_of(club)) == records(older)
    undo(organiser)
    assert games(club) == 3


def test_going_back_lists_what_goes_first_and_offers_its_undo_after(club, people, organiser):
    without_details = Member.add(club, "Vilho Malli")
    older = download(organiser)
    played(club, [Member.add(club, "Uusi Tulokas"), people[0]], [0, 4], "2025-10-07")
    for member in (people[1], without_details):
        edit(member, city="Kemi")
    carried = take_back(organiser, older).context["carried"]
    page = press(organiser, compare="", **carried)
    removed, changed = (group.lines for group in page.context["losses"])
    assert {about for about, _contents in removed} >= {"Uusi Tulokas", "Evening of 7.10.2025"}
    assert f"Uusi Tulokas 0, {people[0].name} 4" in text_of(page)
    assert {about for about, contents in changed if "Kemi →" in contents} == {people[1].name, "Vilho Malli"}
    assert (len(changed), "Vilho Malli" in dict(removed)) == (2, False)
    assert games(club) == 3
    assert 'href="/c/kerho/settings/backups/#undo">Undo this change' in press(organiser, anyway="", **carried).text
    backups = organiser.get("/c/kerho/settings/backups/", **AT_THE_LAPTOP)
    assert ("Undo this change" in text_of(backups), f'action="{TAKE_BACK}"' in backups.text) == (True, True)
    press(organiser, undo=backups.context["last"].before.name)
    assert games(club) == 3


def test_a_deputys_second_continuing_from_a_file_leads_to_bringing_it_in(club, deputys, organiser):
    User.objects.update(is_owner=True)
    file = SimpleUploadedFile("kerho.zip", deputys)
    page = organiser.post("/clubs/file/", {"file": file}, follow=True, **AT_THE_LAPTOP)
    assert ("on this computer already" in text_of(page), games(club)) == (True, 2)
    organiser.post(TAKE_BACK, page.context["carried"], **AT_THE_LAPTOP)
    assert games(club) == 3


def test_a_damaged_file_another_clubs_or_another_computer_changes_nothing(deputys, organiser, outsider):
    others, before = file_of(outsider.user.roles.get().club), tables_of(file_of())
    assert "another club’s file" in text_of(take_back(organiser, others))
    for spoil, _cause in SPOILED.values():
        assert "notice error" in take_back(organiser, spoil(deputys)).text.partition("<main")[2]
    assert "damaged" in text_of(take_back(organiser, with_value(deputys, "clubs.club", "time_zone", "Ei/Mikään")))
    assert "only at the laptop" in text_of(take_back(organiser, deputys, where={}))
    assert (tables_of(file_of()), kept.newest_first()) == (before, [])


@pytest.mark.parametrize(
    ("days", "is_erased", "is_kept"), [(300, False, True), (366, False, False), (29, True, True), (31, True, False)]
)
def test_a_file_that_left_is_kept_for_a_year_or_a_month_past_an_erasure(
    people, organiser, monkeypatch, days, is_erased, is_kept
):
    download(organiser)
    if is_erased:
        erase(people[0], None)
    then = timezone.now() + timedelta(days=days)
    monkeypatch.setattr(timezone, "now", lambda: then)
    ageing.delete_old()
    assert any(kept.folder().rglob("*.zip")) == is_kept
