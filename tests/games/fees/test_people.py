"""Merging, erasing and personal data."""

import json

from clubs.members import register
from clubs.models import Member
from games.club_removal import remove_club
from games.fees.bank import references_of
from games.models import ClubSettings, Payment
from tests.doing import by_link, enrol, text_of
from tests.games.fees.paying import YEAR, in_force, mark, tick, turn_on, undo


def merge(client, kept, duplicate):
    return client.post(f"{kept.get_absolute_url()}merge/{duplicate.public_id}/", follow=True)


def test_merging_keeps_both_payments_and_points_them_out(club, host, members, organiser):
    twin = enrol(club, "Aino Esimerki")
    mark(organiser, members[0], twin)
    tick(host, twin)
    assert "Marked twice" in text_of(merge(organiser, members[0], twin))
    assert sorted(in_force()) == [("Aino", 250), ("Aino", 1500), ("Aino", 1500)]
    assert "Marked twice" in text_of(organiser.get(YEAR))
    assert "Marked twice" not in text_of(undo(organiser, Payment.objects.filter(cents=1500).first()))


def test_a_reminder_sent_before_a_merge_can_still_be_matched(club, host, members, organiser):
    twin = enrol(club, "Aino Esimerki")
    (printed,) = references_of(twin)
    merge(organiser, members[0], twin)
    assert f"{references_of(members[0])[0]}, {printed}" in text_of(organiser.get(YEAR))


def test_an_erased_persons_sums_stay_with_no_name_reference_or_account(club, host, organiser):
    treasurer = enrol(club, "Rauha Rahastonhoitaja")
    (reference,) = references_of(treasurer)
    turn_on(club, payee="Rauha Rahastonhoitaja")
    mark(organiser, treasurer)
    organiser.post(f"{treasurer.get_absolute_url()}erase/", {"sure": "on"})
    page, settings = text_of(organiser.get(YEAR)), ClubSettings.of(club)
    assert "1 has paid the membership fee, 15 € in all. Still to pay (4)" in page
    assert ("Rauha" in page, reference in page) == (False, False)
    assert (settings.payee, settings.account, references_of(Payment.objects.get().member)) == ("", "", [])


def test_personal_data_has_every_payment_also_when_fees_are_off(club, host, members, organiser):
    mark(organiser, *members[:2], cents="15,50")
    undo(organiser, Payment.objects.get(member=members[0]))
    turn_on(club, has_yearly_fee=False, has_evening_fee=False)
    assert json.loads(by_link(members[0]).post("/c/kerho/me/", {"data": ""}).content)["payments"] == [
        {"for": "Membership fee 2025", "day": "2025-02-03", "euros": "15.50", "is_excused": False, "is_undone": True}
    ]
    assert "15.50 €, 3.2.2025 (undone)" in text_of(organiser.post(f"{members[0].get_absolute_url()}data/"))


def test_undoing_an_import_spares_someone_who_has_paid_but_deleting_the_club_does_not(club, host, organiser):
    paid, other = (Member.add(club, name) for name in ("Maksanut Malli", "Muu Malli"))
    mark(organiser, paid)
    assert register.remove_if_unused(Member.objects.filter(pk__in=[paid.pk, other.pk])) == 1
    remove_club(club)
    assert not Payment.objects.exists()
