from dataclasses import replace
from datetime import date

from clubs.files.dates import PartialDate
from clubs.members.register import person_of, save
from clubs.models import Member
from games.models import Adjustment, Attendance, Finish, FixedTable, League, Pairing
from tests.doing import agree, by_link, enrol, played, standings, text_of
from tests.tabs import Tab


def address(kept, duplicate):
    return f"{kept.get_absolute_url()}merge/{duplicate.public_id}/"


def test_two_entries_become_one_with_all_their_games_after_a_preview(club, members, organiser):
    kept = enrol(club, "Maija Kokeilu", phones=("+46701740605",), city="Espoo", status="guest")
    duplicate = enrol(club, "Maija K.", phones=("+46701740606",), city="Vantaa", born=PartialDate(1948))
    for member in (kept, duplicate):
        Attendance.objects.create(evening=played(club, [member, members[0]], [0, 1]).evening, member=member)
    organiser.post("/c/kerho/league/skip-bo/close/")
    Adjustment.objects.create(league=League.objects.get(), member=duplicate, date=date(2025, 9, 2), points=5)
    FixedTable.objects.create(member=duplicate, table=3)
    for partner in (members[1], kept):
        Pairing.objects.create(one=partner, other=duplicate, together=True)
    agree(duplicate, "name")
    phone = by_link(duplicate)
    assert [set(pair) for pair in organiser.get("/c/kerho/members/duplicates/").context["pairs"]] == [{kept, duplicate}]
    assert "Games: 1 + 1 = 2 Left out Standing in the club Guest Family name K. Postal town Vantaa" in text_of(
        organiser.get(address(kept, duplicate))
    )
    organiser.post(address(kept, duplicate))
    kept = Member.objects.get(given_name="Maija")
    person = person_of(kept)
    assert (person.name, person.status, person.city, person.born.year) == ("Maija Kokeilu", "member", "Espoo", 1948)
    assert (person.phones, kept.details.former_names) == (("+46701740605", "+46701740606"), ["Maija K."])
    assert standings(club, "skip-bo")[0] == (1, "Maija", "2", "65", "0,0", "2")
    owners = [
        Attendance.objects.get().member,
        Finish.objects.get(is_champion=True).member,
        FixedTable.objects.get().member,
    ]
    assert {*owners, Pairing.objects.get().other, kept.consents.get().member} == {kept}
    assert ("champion" in text_of(organiser.get("/c/kerho/")), phone.get("/c/kerho/me/").status_code) == (False, 404)


def test_a_merge_leaves_out_nothing_that_its_preview_did_not_name(club, organiser):
    kept, duplicate = enrol(club, "Maija Kokeilu", city="Espoo"), enrol(club, "Maija K.")
    preview = Tab(organiser, address(kept, duplicate))
    Tab(organiser, f"{duplicate.get_absolute_url()}edit/").send("city", city="Vantaa")
    page = text_of(preview.send("opened_on"))
    assert "Their details changed meanwhile." in page
    assert "Left out Family name K. Postal town Vantaa" in page
    assert "They are now one person." in text_of(preview.send("opened_on"))


def test_a_death_and_a_later_withdrawal_of_consent_outlast_a_merge(club, organiser):
    kept, duplicate = enrol(club, "Maija Kokeilu"), enrol(club, "Maija")
    for member in (kept, duplicate):
        agree(member, "name", "contacts")
    by_link(duplicate).post("/c/kerho/me/", {"contacts": "on"})
    Member.objects.filter(pk=duplicate.pk).update(status="deceased")
    organiser.post(address(kept, duplicate))
    assert (Member.objects.get().status, kept.consents.get(withdrawn_at=None).kind) == ("deceased", "contacts")


def test_two_who_sat_at_one_table_are_neither_suggested_nor_merged(club, members, organiser):
    twin = Member.add(club, "Eino Esimerkki")
    assert "Esimerkki –" in text_of(organiser.get("/c/kerho/members/duplicates/"))
    played(club, [members[0], twin], [0, 1])
    assert "No two names look alike" in text_of(organiser.get("/c/kerho/members/duplicates/"))
    assert "sat at the same table on 2.9.2025" in text_of(organiser.post(address(members[0], twin)))
    assert club.members.count() == 5


def test_whatever_points_at_a_member_has_been_thought_of():
    """A new table here must be handled in merging, erasing and the export of one person's data."""
    pointing = {
        field.related_model.__name__
        for field in Member._meta.get_fields(include_hidden=True)
        if field.auto_created and field.is_relation and not field.many_to_many
    }
    assert pointing == {
        *("Consent", "Details", "ImportedPerson", "MemberLink"),
        *(
            "Adjustment",
            "Amendment",
            "Attendance",
            "Contender",
            "Entrant",
            "Finish",
            "FixedTable",
            "Pairing",
            "Partnership",
            "Payment",
            "Rating",
            "ResultImport_new_members",
            "Seat",
        ),
    }


def test_a_merge_makes_nothing_public_that_its_preview_did_not_name(club, organiser):
    kept, duplicate = enrol(club, "Maija Kokeilu"), enrol(club, "Maija Kokeilu", phones=("+46701740606",))
    preview = Tab(organiser, address(kept, duplicate))
    assert "Consents" not in text_of(preview.response)
    agree(duplicate, "contact-person")
    assert "The public number will be +46 70 174 06 06." in text_of(preview.send("opened_on"))
    save(kept, replace(person_of(kept), phones=("+46701740605",)))
    page = text_of(preview.send("opened_on"))
    assert "Their details changed meanwhile." in page
    assert "as the club’s contact person The public number will be +46 70 174 06 05." in page
    assert "They are now one person." in text_of(preview.send("opened_on"))
