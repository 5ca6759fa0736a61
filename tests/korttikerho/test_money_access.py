"""Every address, opened by every member of the cast, in a club that has money in it."""

import pytest
from django.db import transaction

from clubs.models import Club, Member
from games.fees.bank import references_of
from games.models import ClubSettings, Payment, Reversal, YearlyFee
from tests.doing import by_link, played_log, stored_game, text_of
from tests.games.evenings.hosting import Host
from tests.games.fees.paying import ACCOUNT, mark, set_fee, tick, turn_on
from tests.korttikerho.addresses import CLUB_ROUTES, filled

OWN_PAGE = "/c/<slug:slug>/me/"
ANY_MONEY = ("€", ACCOUNT, "/fees/", "/tin/", "/payments/")
EINOS = ("73.19", "4.37")  # his yearly fee, and what he put in the tin


@pytest.fixture
def host(club, members, organiser):
    """Aino has paid at the door and owes the yearly fee. Eino has paid both."""
    Club.objects.update(is_published=True)
    turn_on(club)
    year = f"/c/kerho/fees/{club.calendar_date().year}/"
    set_fee(organiser, "61,83", year)
    mark(organiser, members[1], year=year, cents=EINOS[0])
    host = Host(organiser)
    host.arrive(*members)
    host.draw()
    tick(host, members[0])
    tick(host, members[1], EINOS[1])
    return host


@pytest.fixture
def address(club, members, host):
    game = stored_game(club, members, played_log("ristiseiska"))
    return lambda route, slug="kerho": filled(route, game, game.sitting, slug)


def shown(client, path):
    """Less the address that was asked for, which a refusal repeats."""
    return client.get(path, follow=True).content.decode(errors="replace").replace(path, "")


def money():
    return [list(model.objects.values_list()) for model in (Payment, Reversal, YearlyFee, ClubSettings)]


def test_only_organisers_see_or_change_money_besides_a_member_seeing_their_own(
    address, host, members, organiser, scorer, outsider, stranger
):
    aino, eino = members[:2]
    cast = {"scorer": scorer, "outsider": outsider, "public": stranger, "table": host.phone(1), "aino": by_link(aino)}
    secrets, before = (*EINOS, *references_of(eino)), money()
    sent = {"member": aino.public_id, "paid": members[2].public_id, "fee": "1", "cents": "1", "day": "1.1.2025"}
    seen_by_organiser = set()
    for route, rule in CLUB_ROUTES:
        path = address(route)
        for who, client in cast.items():
            page, is_own = shown(client, path), (who, route) == ("aino", OWN_PAGE)
            assert [secret for secret in (*secrets, *(() if is_own else ANY_MONEY)) if secret in page] == [], (
                who,
                route,
            )
            if rule == "organiser":
                client.post(path, sent)
        if any(part in path for part in ("/fees/", "/tin/")):
            page = shown(organiser, path)
            seen_by_organiser.update(secret for secret in (*secrets, *ANY_MONEY) if secret in page)
    assert money() == before
    assert seen_by_organiser == {*EINOS, *ANY_MONEY} - {ACCOUNT}
    own_page = text_of(cast["aino"].get(address(OWN_PAGE)))
    assert [text for text in ("61.83 €", "Paid 2.50 €", ACCOUNT, *references_of(aino)) if text not in own_page] == []
    assert "Paid 73.19 €" in text_of(by_link(eino).get(address(OWN_PAGE)))


def test_a_club_that_has_not_turned_them_on_sees_no_fees_and_no_report(club, address, members, organiser):
    turn_on(club, has_yearly_fee=False, has_evening_fee=False, shows_report=False)
    for route, rule in CLUB_ROUTES:
        with transaction.atomic():
            answer = (by_link(members[0]) if rule == "member" else organiser).get(address(route))
            transaction.set_rollback(True)
        if not route.endswith(("settings/year/", "help/")):
            page = answer.content.decode(errors="replace")
            assert [text for text in (*ANY_MONEY, "/report/", "unpaid") if text in page] == [], route


def test_another_clubs_member_cannot_be_marked(host, organiser, outsider):
    foreign, before = Member.add(outsider.user.roles.get().club, "Vieras Toisaalta"), money()
    mark(organiser, foreign, year=YearlyFee.objects.get().get_absolute_url())
    tick(host, foreign)
    host.post("tin/", paid=foreign.public_id, fee="2,50")
    assert money() == before
