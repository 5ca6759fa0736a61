import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from clubs.members import consents
from clubs.members.duplicates import merge
from clubs.models import Club, Consent, Invitation, Member, MemberLink, User
from clubs.privacy.erasing import erase
from games.models import ClubSettings, Result, TableCard
from korttikerho.backups import erasures, kept
from tests.conftest import signed_in
from tests.doing import change, enrol, latest_game, played, played_log, stored_game, text_of
from tests.korttikerho.backups.clubs import AT_THE_LAPTOP, SPOILED, file_of, tables_of, with_manifest


def take_back(client, content, where=AT_THE_LAPTOP, **answers):
    data = {"file": SimpleUploadedFile("kerho.zip", content), **answers}
    return text_of(client.post("/c/kerho/settings/backups/take-back/", data, follow=True, **where))


def ways_in():
    club = Club.objects.get(slug="kerho")
    cards = TableCard.objects.filter(club=club).values_list("number", "code", "secret")
    links = MemberLink.objects.filter(member__club=club).values_list("member__public_id", "secret")
    invited = Invitation.objects.filter(club=club).values_list("secret_hash")
    return [*club.roles.values_list("user", "kind"), *cards, *links, *invited, ClubSettings.of(club).feed_secret]


@pytest.fixture
def deputys(club, people):
    """The club's file after an evening that this computer knows nothing of."""
    with transaction.atomic():
        played(club, [Member.add(club, "Uusi Tulokas"), people[0]], [0, 4], "2025-10-07")
        content = file_of(club)
        transaction.set_rollback(True)
    return content


def test_the_file_replaces_the_club_and_its_logins_cards_and_authors_stay(deputys, organiser, outsider):
    other = outsider.user.roles.get().club
    before = ways_in(), tables_of(file_of(other)), User.objects.count()
    assert "The club is now as it was" in take_back(organiser, deputys)
    assert tables_of(file_of(Club.objects.get(slug="kerho"))) == tables_of(deputys)
    assert (ways_in(), tables_of(file_of(other)), User.objects.count()) == before
    assert Result.objects.filter(author=organiser.user).count() == 1
    assert len(list(kept.folder().glob("*before-return*"))) == 1


@pytest.mark.parametrize(
    ("meanwhile", "told"),
    [
        (lambda client, people: played(people[0].club, people[:2], [0, 7]), "changed only here: 1 Skip-Bo 2.9.2025"),
        (
            lambda client, people: change(client, latest_game(), "void/", reason="Väärä"),
            "changed only here: 1 Skip-Bo 2.9.2025",
        ),
        (
            lambda client, people: change(
                client,
                latest_game(),
                "amend/",
                [own.public_id for own in people[::-1]],
                date="2.9.2025",
                reason="Väärin päin",
            ),
            "changed only here: 1 Skip-Bo 2.9.2025",
        ),
        (lambda client, people: Member.add(people[0].club, "Vain Täällä"), "People added only here: 1 Vain Täällä"),
    ],
    ids=["a new game", "a voided game", "mended seats", "a new member"],
)
def test_what_only_this_computer_has_goes_only_on_a_second_asking(people, deputys, organiser, meanwhile, told):
    meanwhile(organiser, people)
    before = tables_of(file_of())
    page = take_back(organiser, deputys)
    assert (told in page, "Replace anyway" in page) == (True, True)
    assert (tables_of(file_of()), list(kept.folder().glob("*"))) == (before, [])
    assert "The club is now as it was" in take_back(organiser, deputys, anyway="on")
    assert tables_of(file_of(Club.objects.get(slug="kerho"))) == tables_of(deputys)


def test_replacing_says_what_came_and_can_be_undone_and_done_again(club, deputys, organiser):
    def undo(name):
        organiser.post("/c/kerho/settings/backups/take-back/", {"undo": name}, **AT_THE_LAPTOP)
        return tables_of(file_of(Club.objects.get(slug="kerho")))

    before = tables_of(file_of(club))
    told = take_back(organiser, with_manifest(deputys, made_at="2025-10-07T12:05:00+00:00"))
    assert "as it was on 7.10.2025 at 15.05. New or changed games: 1." in told
    first = kept.last_replaced(club).name
    assert undo(first) == undo(first) == before  # a double click
    assert undo(kept.last_replaced(club).name) == tables_of(deputys)


def test_a_game_changed_once_on_each_computer_is_noticed(club, people, organiser):
    with transaction.atomic():
        change(organiser, latest_game(), "result/", [3, 0, 5, 9], reason="Sijainen")
        content = file_of(club)
        transaction.set_rollback(True)
    change(organiser, latest_game(), "void/", reason="Vetäjä")
    assert "changed only here: 1" in take_back(organiser, content)


def test_those_whom_the_deputy_merged_or_erased_are_no_loss_and_the_erasure_is_remembered(
    club, people, organiser, data
):
    one, double, gone = (enrol(club, name) for name in ("Zelmiira Xylander", "Zelppu Xylander", "Pois Pyyhitty"))
    gone_id = str(gone.public_id)
    with transaction.atomic():
        merge(one, double)
        erase(gone, None)
        content = file_of(club)
        transaction.set_rollback(True)
    (data / "erasures.jsonl").unlink()
    assert "The club is now as it was" in take_back(organiser, content)
    assert [own.subjects for own in erasures.remembered()] == [[gone_id]]


def test_a_consent_withdrawn_here_meanwhile_stays_withdrawn(people, deputys, organiser):
    consents.withdraw(people[0], "name")
    assert "The club is now as it was" in take_back(organiser, deputys)
    assert not Consent.objects.in_force("name").filter(member__club__slug="kerho").exists()


def test_someone_erased_here_meanwhile_does_not_come_back_and_takes_no_other_login_along(club, people, organiser):
    gone, closed = enrol(club, "Zelmiira Xylander"), signed_in("zelmiira", club, "scorer").user
    namesake = signed_in("zelmiira.xylander", club, "organiser")
    stored_game(club, people, played_log("ristiseiska", seed=2), closed)
    content = file_of(club)
    erase(gone, organiser.user, [closed.roles.get()])
    assert "The club is now as it was" in take_back(organiser, content)
    assert not Member.objects.filter(family_name="Xylander").exists()
    assert [own.username for own in User.objects.filter(username__startswith="zel")] == ["zelmiira.xylander"]
    assert namesake.get("/c/kerho/").status_code == 200


def test_a_damaged_file_another_clubs_or_another_computer_changes_nothing(deputys, organiser, outsider):
    others, before = file_of(outsider.user.roles.get().club), tables_of(file_of())
    assert "another club’s file" in take_back(organiser, others)
    assert "damaged" in take_back(organiser, SPOILED["a seat twice"][0](deputys))
    assert "only at the laptop" in take_back(organiser, deputys, where={})
    assert tables_of(file_of()) == before
