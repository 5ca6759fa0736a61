import io
from datetime import date
from decimal import Decimal

import pytest
from openpyxl import load_workbook

from clubs.files.dates import PartialDate
from clubs.models import JournalEntry
from games.fees.bank import references_of
from games.models import ClubSettings, Payment, Reversal
from tests.doing import enrol, played, text_of
from tests.games.fees.paying import ACCOUNT, YEAR, in_force, mark, set_fee, turn_on, undo
from tests.tabs import Tab

pytestmark = pytest.mark.usefixtures("_fees")


def unpaid(client, year=YEAR):
    return [member.given_name for member in client.get(year).context["unpaid"]]


def test_only_those_who_were_and_are_members_are_asked_to_pay(club, organiser):
    for name, status in {"Aino": "member", "Eino": "on-break", "Vieras": "guest", "Poissa": "left"}.items():
        enrol(club, f"{name} Malli", status=status)
    enrol(club, "Vainaja Malli", status="deceased")
    enrol(club, "Uusi Malli", joined=PartialDate(2026))
    assert unpaid(organiser) == ["Aino", "Eino"]


def test_nobody_owes_for_a_year_that_has_no_fee(members, organiser):
    page = text_of(mark(organiser, members[0], year="/c/kerho/fees/2024/"))
    assert ("What is the membership fee for 2024?" in page, "Aino" in page, in_force()) == (True, False, [])


def test_a_member_is_paid_excused_or_unpaid_and_keeps_the_sum_paid(members, organiser):
    mark(organiser, *members[:2], cents="7,55")
    mark(organiser, members[2], excuse="", cents="")
    page = text_of(set_fee(organiser, "20"))
    assert (in_force(), unpaid(organiser)) == ([("Aino", 755), ("Eino", 755), ("Helmi", 0)], ["Toivo"])
    assert "2 have paid the membership fee, 15.10 € in all. Still to pay (1)" in page
    assert "Helmi Mallinen Excused, 3.2.2025" in page
    assert text_of(set_fee(organiser, year="/c/kerho/fees/2026/")).count("Excused last year") == 1


def test_a_page_sent_twice_or_late_overwrites_nothing_and_says_so(members, organiser):
    mark(organiser, members[0])
    page = text_of(mark(organiser, *members[:2], excuse=""))
    assert in_force() == [("Aino", 1500), ("Eino", 0)]
    assert "left as they were: Aino Esimerkki." in page


@pytest.mark.parametrize("fault", [{"cents": "viisi"}, {"cents": "0"}, {"day": "31.2.2025"}, {"day": "1.1.2999"}])
def test_a_refused_page_keeps_its_ticks(members, organiser, fault):
    tab = Tab(organiser, YEAR)
    tab.send("day", member=[members[1].public_id], **fault)
    assert (in_force(), tab.form_with("day").values["member"]) == ([], [str(members[1].public_id)])


def test_undoing_leaves_a_trace_and_a_stale_undo_spares_the_mended_payment(members, organiser):
    mark(organiser, members[0], cents="150")
    mistake = Payment.objects.get()
    undo(organiser, mistake)
    assert "Aino" in unpaid(organiser)
    mark(organiser, members[0])
    page = text_of(undo(organiser, mistake))
    assert (in_force(), Reversal.objects.get().author) == ([("Aino", 1500)], organiser.user)
    assert "Undone entries (1) Aino Esimerkki: 150 €, 3.2.2025" in page
    assert ("had been undone already" in page, "Undone: Aino" in page) == (True, False)


def test_the_unpaid_get_a_message_a_list_and_a_reminder_each(club, organiser):
    aino, eino = (enrol(club, f"{name} Malli", emails=(f"{name}@example.org",)) for name in ("aino", "eino"))
    mark(organiser, aino)
    reach = "/c/kerho/members/reach/?group=unpaid-2025"
    assert organiser.get(reach).context["copied"] == "eino@example.org"
    listed, reminders = (text_of(organiser.get(f"{YEAR}print/{kind}")) for kind in ("", "?reminders"))
    assert ("eino" in listed, "aino" in listed + reminders) == (True, False)
    bill = f"Koekerho ry Account number {ACCOUNT} Reference number {references_of(eino)[0]} Due date 31.3.2025"
    assert f"{bill} To pay 15 €" in reminders
    mark(organiser, eino)
    assert organiser.get(reach).context["copied"] == ""  # and not everyone's


def test_the_treasurers_sums_add_up_to_the_last_row(club, members, organiser):
    formula = enrol(club, "=1+1 Kaava")
    mark(organiser, members[0], cents="150")
    undo(organiser, Payment.objects.get())
    mark(organiser, members[0], members[1], formula, cents="0,10")
    mark(organiser, members[2], excuse="")
    for day in ("2025-09-02", "2024-12-31"):
        evening = played(club, members, [0, 1, 2, 3], day).evening
        tin = f"{evening.get_absolute_url()}tin/"
        for paid in (members, members[:3]):
            organiser.post(tin, {"paid": [member.public_id for member in paid], "fee": "0,70"})
    sheet = load_workbook(io.BytesIO(organiser.post(f"{YEAR}export/").content)).active
    *rows, total = list(sheet.values)[1:]
    assert sorted((row[3], row[5] or 0) for row in rows) == [
        ("Excused", 0),
        *[("Paid", 0.1)] * 3,
        ("Paid by 3", 2.1),
        ("Undone: 150 €.", 0),
        ("Unpaid", 0),
    ]
    assert Decimal(str(total[5])) == Decimal("2.4")
    assert {cell.data_type for cell in sheet["B"] if cell.value} == {"s"}
    assert [row[4].date() for row in rows if row[3] == "Paid by 3"] == [date(2025, 9, 2)]
    assert JournalEntry.objects.get(kind="fees-exported").people == 5


def test_the_settings_refuse_an_account_with_no_owner_and_hide_without_deleting(club, members, organiser):
    mark(organiser, members[0])
    tab = Tab(organiser, "/c/kerho/settings/year/")
    assert "whose account it is" in text_of(tab.send("payee", payee=""))
    tab.send("payee", payee="Koekerho ry", has_yearly_fee=[], has_evening_fee=[])
    assert (ClubSettings.of(club).account, organiser.get(YEAR).url) == (ACCOUNT, "/c/kerho/settings/year/")
    turn_on(club)
    assert "Aino" not in unpaid(organiser)
