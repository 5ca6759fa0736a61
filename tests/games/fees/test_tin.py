from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.fees.tin import Tin
from games.models import Evening, Payment, Reversal
from tests.doing import text_of
from tests.games.fees.paying import in_force, tick, turn_on, untick
from tests.tabs import Tab


def ids(*members):
    return [str(member.public_id) for member in members]


def test_each_tick_answers_with_the_sum_and_counts_once(host, members):
    for member in (*members[:3], members[0]):
        answer = tick(host, member)
    assert text_of(answer) == "The tin should hold 7.50 € (3 × 2.50 €)"
    for _ in range(2):
        answer = untick(host, members[1])
    assert (text_of(answer), Reversal.objects.count()) == ("The tin should hold 5 € (2 × 2.50 €)", 1)


def test_an_evening_with_a_fee_loads_nobodys_contact_details(host, members):
    with CaptureQueriesContext(connection) as queries:
        tick(host, members[0])
        assert "The tin should hold 2.50 €" in host.page()
    assert [query["sql"] for query in queries if "clubs_details" in query["sql"]] == []


def test_someone_who_pays_and_leaves_has_still_paid(host, members):
    tick(host, members[0])
    host.leave(members[0])
    assert "Aino Esimerkki Not here" in host.page("tin/")
    host.post("close/")
    assert "The tin should hold 2.50 €" in host.page()


def test_a_new_usual_fee_reaches_no_evening_that_has_money(club, host, members):
    tick(host, members[0])
    turn_on(club, evening_cents=300)
    later = Evening.objects.create(club=club, date=club.today())
    assert (Tin.of(host.evening).fee, Tin.of(later).fee) == (250, 300)


def test_a_stale_page_records_the_sum_that_it_showed(host, members):
    host.post("tin/", fee="5")
    tick(host, members[0], fee="5")
    assert "7.50 € (1 × 2.50 € + 1 × 5 €)" in text_of(tick(host, members[1], fee="2,50"))
    assert tick(host, members[2], fee="paljon").status_code == 400


def test_draw_saves_the_fees_that_it_overtook_and_no_others(host, members):
    aino, eino, helmi, toivo = members
    for member in (aino, eino):
        tick(host, member)
    laptop = Tab(host.client, host.address)
    untick(host, aino)
    tick(host, toivo)
    laptop.send("present", paid=ids(aino, helmi), game="skip-bo")
    assert (in_force(), len(host.tables())) == ([("Helmi", 250), ("Toivo", 250)], 1)


def test_draw_spares_the_fee_of_someone_who_is_not_on_its_page(host, members):
    tick(host, members[0])
    host.leave(members[0])
    members[0].status = "left"
    members[0].save()
    Tab(host.client, host.address).send("present", game="skip-bo")
    assert in_force() == [("Aino", 250)]


def test_the_tins_page_saves_only_what_was_changed_on_it(host, members):
    tick(host, members[0])
    tab = Tab(host.client, f"{host.address}tin/")
    tick(host, members[1])
    tab.send("fee", paid=ids(members[2]), fee="3")
    assert in_force() == [("Eino", 250), ("Helmi", 300)]


def test_a_wrong_fee_is_mended_for_everyone_with_a_trace(host, members):
    for member in members[:2]:
        tick(host, member, fee="25")
    tab = Tab(host.client, f"{host.address}tin/")
    for _ in range(2):
        tab.send("fee", stay=True, fee="2,50", for_all="on")
    assert (in_force(), Reversal.objects.count()) == ([("Aino", 250), ("Eino", 250)], 2)


def test_a_free_evening_has_no_ticks(host, members):
    assert "This evening is free" in text_of(host.post("tin/", fee="0", paid=ids(members[0])))
    host.post("tin/", fee="0")
    assert (Payment.objects.count(), "has paid" in host.page()) == (0, False)


def test_an_evening_with_only_money_in_it_stays_in_the_calendar(club, host, members):
    tick(host, members[0])
    for member in members:
        host.leave(member)
    host.post("close/")
    assert list(Evening.objects.in_calendar(club)) == [host.evening]


def test_a_closed_evening_with_no_money_has_no_tin_to_count(host):
    assert "The tin should hold 0 €" in host.page()
    host.evening.update(status="closed")
    assert ("The tin should hold" in host.page(), "This evening’s fees" in host.page()) == (False, True)
