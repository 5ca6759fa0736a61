"""Fees on two computers."""

import pytest

from clubs.members.duplicates import merge
from games.models import Payment, Reversal, YearlyFee
from tests.conftest import signed_in
from tests.doing import enrol, played, text_of
from tests.games.fees.paying import in_force, mark, set_fee, turn_on, undo
from tests.korttikerho.backups import turns
from tests.korttikerho.backups.turns import after_a_turn, answer, take_back


@pytest.fixture(autouse=True)
def _fees(club, organiser):
    turn_on(club)
    set_fee(organiser)


def test_each_computers_payments_and_undoings_come_together_and_part_again(club, members, organiser):
    mark(organiser, members[0])

    def deputys_turn():
        deputy = signed_in("deputy", club, "organiser")
        undo(deputy, Payment.objects.get())
        mark(deputy, members[1])

    file = after_a_turn(organiser, deputys_turn)
    mark(organiser, members[2])
    for _ in range(2):
        take_back(organiser, file)
    assert (in_force(), Reversal.objects.get().author.username) == ([("Eino", 1500), ("Helmi", 1500)], "deputy")
    turns.undo(organiser)
    assert in_force() == [("Aino", 1500), ("Helmi", 1500)]


@pytest.mark.parametrize(("chosen", "sums"), [("here", [1500]), ("there", [1000]), ("both", [1000, 1500])])
def test_a_fee_marked_on_both_is_asked_about(members, organiser, chosen, sums):
    file = after_a_turn(organiser, lambda: mark(organiser, members[0], cents="10"))
    mark(organiser, members[0])
    page = take_back(organiser, file)
    for words in ("Payment, Aino Esimerkki, Membership fee 2025", "15 €, 3.2.2025", "10 €, 3.2.2025"):
        assert words in text_of(page)
    answer(organiser, page, chosen)
    assert sorted(cents for _name, cents in in_force()) == sums


def test_a_tin_counted_on_both_is_asked_about(club, members, organiser):
    tin = f"{played(club, members, [0, 1, 2, 3]).evening.get_absolute_url()}tin/"

    def tick():
        organiser.post(tin, {"paid": members[0].public_id, "fee": "2,50"})

    file = after_a_turn(organiser, tick)
    tick()
    answer(organiser, take_back(organiser, file), "here")
    assert in_force() == [("Aino", 250)]


def test_a_mistake_undone_here_does_not_cancel_the_payment_marked_there(members, organiser):
    file = after_a_turn(organiser, lambda: mark(organiser, members[0]))
    mark(organiser, members[0], cents="150")
    undo(organiser, Payment.objects.get())
    take_back(organiser, file)
    assert in_force() == [("Aino", 1500)]


def test_the_same_payment_undone_on_both_needs_no_asking(members, organiser):
    mark(organiser, members[0])
    file = after_a_turn(organiser, lambda: undo(organiser, Payment.objects.get()))
    undo(organiser, Payment.objects.get())
    assert "Which is right?" not in text_of(take_back(organiser, file))
    assert (in_force(), Reversal.objects.count()) == ([], 1)


def test_a_years_fee_set_on_both_is_one_fee(members, organiser):
    year = "/c/kerho/fees/2024/"

    def collect(euros, member):
        set_fee(organiser, euros, year)
        mark(organiser, member, year=year, cents=euros)

    file = after_a_turn(organiser, lambda: collect("12,50", members[0]))
    collect("12", members[1])
    page = take_back(organiser, file)
    assert "12.50 €" in text_of(page)
    answer(organiser, page, "there")
    fee = YearlyFee.objects.get(year=2024)
    assert (fee.cents, fee.payments.count()) == (1250, 2)


def test_a_payment_follows_an_entry_that_the_other_computer_merged_or_erased(club, members, organiser):
    twin = enrol(club, "Aino Esimerki")
    file = after_a_turn(organiser, lambda: mark(organiser, twin, members[1]))
    merge(members[0], twin)
    organiser.post(f"{members[1].get_absolute_url()}erase/", {"sure": "on"})
    take_back(organiser, file)
    assert in_force() == [("Aino", 1500), ("", 1500)]
    assert Payment.objects.filter(member=members[0]).count() == 1
