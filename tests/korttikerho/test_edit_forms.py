"""Every form that changes something stored knows what it was opened on."""

import pytest

from clubs.members.register import person_of
from clubs.models import Member, MemberLink
from games.models import ClubSettings, League, TableCard
from tests.doing import by_link, enrol, played, set_league, text_of
from tests.games.evenings.hosting import Host
from tests.korttikerho.addresses import CLUB_ROUTES, filled
from tests.tabs import Tab

CLUB = "/c/<slug:slug>/"
MEMBER, EVENING, GAME = (f"{kind}/<uuid:public_id>/" for kind in ("members", "evenings", "games"))

# Each edit form, with a change to make in it. A field's name may have the first member's id in it.
EDITS = {
    f"{MEMBER}edit/": {"status": "deceased"},
    f"{MEMBER}consents/": {"ticked": "name-{id}", "how": "paper"},
    "me/": {"contacts": "on"},
    "me/edit/": {"city": "Keksitty"},
    "settings/": {"name": "Uusi nimi"},
    "settings/rules/<slug:game_key>/": {"stock": "12"},
    "settings/privacy/notice/": {"text": "Oma seloste"},
    "settings/privacy/consents/<slug:kind>/": {"ticked": "name-{id}", "how": "paper"},
    "settings/year/": {"payee": "Koekerho ry"},
    "fees/<int:year>/sum/": {"cents": "17"},
    f"{EVENING}tin/": {"fee": "3"},
    "settings/page/": {"has_page": "on"},
    "phones/": {"approver": "leader"},
    "league/<slug:key>/settings/": {"min_games": "7"},
    "league/<slug:key>/opening/": {"games-{id}": "7"},
    f"{EVENING}rules/": {"partners": "drawn"},
    f"{EVENING}change/": {"place": "Kylätalo"},
    f"{EVENING}rounds/<int:number>/draw/": {"plays-{id}": "sits-out", "method": "hand"},
    "sittings/<uuid:public_id>/rules/": {"stock": "12"},
    f"{GAME}amend/": {"date": "1.9.2025", "reason": "Väärä päivä"},
}
# These know too, but show no stored value again once they are sent.
SENT_ONCE = {EVENING, "league/<slug:key>/another/"}

# Pages with a form that holds nothing stored: it adds, picks, confirms or prints.
ONLY_ASK = {
    *("fees/", "fees/<int:year>/"),
    *("members/add/", "members/new/", "members/imports/", f"{MEMBER}erase/", f"{EVENING}guest/", f"{EVENING}entrants/"),
    *("record/", "record/result/", "record/log/", "sittings/new/", "sittings/start/", "import/", "phones/"),
    *(
        "evenings/new/",
        "settings/wishes/",
        "settings/pairs/",
        "settings/backups/folder/",
        "settings/backups/take-back/",
    ),
}


@pytest.fixture
def open_tab(club, members, organiser, settings):
    settings.PUBLIC_URL = "https://kerho.example.org"
    game = played(club, members, [0, 1, 2, 3])
    TableCard.up_to(club, 1)
    ClubSettings.objects.update_or_create(club=club, defaults={"has_yearly_fee": True, "has_evening_fee": True})
    host = Host(organiser)
    host.arrive(*members)
    clients = {"member": by_link(members[0])}

    def open_route(route):
        address = filled(route, game, game.sitting)
        address = address.replace(game.evening.get_absolute_url(), host.address)
        return Tab(clients.get(dict(CLUB_ROUTES)[route], organiser), address)

    return open_route


def test_a_form_says_what_it_was_opened_on_unless_it_only_asks_for_something_new(open_tab):
    """A new edit form inherits `EditForm`, shows `opened_on`, and gets a line in `EDITS`."""
    knowing, others = set(), set()
    for route, _rule in CLUB_ROUTES:
        tab = open_tab(route)
        for form in () if tab.response.redirect_chain else tab.forms:
            if "opened_on" in form.values:
                knowing.add(route.removeprefix(CLUB))
            elif form.editable and not {"token", "t0-token"} & set(form.values):
                others.add(route.removeprefix(CLUB))
    assert others - ONLY_ASK == set()
    assert knowing == {*EDITS, *SENT_ONCE}


@pytest.mark.parametrize("route", EDITS)
def test_saving_a_page_that_was_left_open_undoes_nothing(open_tab, members, route):
    typed = {
        name.format(id=members[0].public_id): value.format(id=members[0].public_id)
        for name, value in EDITS[route].items()
    }
    (name, value), *also = typed.items()
    stale = open_tab(CLUB + route)
    assert stale.form_with(name).values[name] != [value]
    open_tab(CLUB + route).send(name, **typed)
    if "This game was changed" in text_of(stale.send(name, **dict(also))):
        stale.send(name)
    assert stale.response.redirect_chain
    assert open_tab(CLUB + route).form_with(name).values[name] == [value]


def test_two_peoples_changes_to_one_member_are_both_kept(club, organiser):
    member = enrol(club, "Aino Kokeilu", phones=("+46701740605",), notes="Yksi\nKaksi")
    first, second = (Tab(organiser, f"{member.get_absolute_url()}edit/") for _ in range(2))
    first.send("phones", phones="+46 70 174 06 06", status="deceased", notes="")
    second.send("city", city="Keksitty")
    person = person_of(Member.objects.get())
    assert (person.phones, person.status, person.notes, person.city) == (("+46701740606",), "deceased", "", "Keksitty")


def test_a_field_changed_by_both_shows_both_values_until_it_is_saved_again(members, organiser):
    first, second = (Tab(organiser, f"{members[0].get_absolute_url()}edit/") for _ in range(2))
    first.send("status", status="deceased", city="Keksitty", street="Tie 1")
    page = text_of(second.send("status", status="left", city="Keksitty", notes="Muutti"))
    assert (page.count("Meanwhile this was"), "saved as “Deceased”" in page) == (1, True)
    assert person_of(Member.objects.get(pk=members[0].pk)).notes == ""
    second.send("status")
    person = person_of(Member.objects.get(pk=members[0].pk))
    assert (person.status, person.street, person.notes) == ("left", "Tie 1", "Muutti")


def test_a_refused_page_still_knows_what_it_was_opened_on(members, organiser):
    first, second = (Tab(organiser, f"{members[0].get_absolute_url()}edit/") for _ in range(2))
    assert "not a postcode" in text_of(second.send("postcode", postcode="1"))
    first.send("status", status="deceased")
    second.send("postcode", postcode="99990")
    person = person_of(Member.objects.get(pk=members[0].pk))
    assert (person.status, person.postcode) == ("deceased", "99990")


@pytest.mark.parametrize("opened_on", ["", "[]", '{"city": 1}', "[" * 100_000], ids=["empty", "list", "number", "deep"])
def test_a_spoilt_account_of_the_page_overwrites_nothing(club, organiser, opened_on):
    tab = Tab(organiser, f"{enrol(club, 'Aino Kokeilu', city='Keksitty').get_absolute_url()}edit/")
    assert "saved as “Keksitty”" in text_of(tab.send("city", city="Toinen", opened_on=opened_on))


def test_ticks_are_merged_one_by_one(club, organiser):
    first, second = (Tab(organiser, "/c/kerho/league/skip-bo/settings/") for _ in range(2))
    first.send("preset", evening_kinds=["league", "tournament"])
    second.send("preset", evening_kinds=["friendly"])
    assert League.objects.get().evening_kinds == ["friendly", "tournament"]


def test_two_orders_of_ranking_are_never_mixed_into_a_third(club, organiser):
    set_league(club, "skip-bo", ranking=["games", "wins"])
    first, second = (Tab(organiser, "/c/kerho/league/skip-bo/settings/") for _ in range(2))
    first.send("preset", **{"step-1": "points"})
    assert "also changed elsewhere" in text_of(second.send("preset", **{"step-2": "place-points"}))
    second.send("preset")
    assert League.objects.get().ranking == ["games", "place-points"]


def test_a_couples_two_tabs_each_save_their_own_person(members, organiser):
    aino, eino = members[:2]
    phone = by_link(eino)
    own = Tab(phone, MemberLink.objects.create(member=aino).get_absolute_url())
    plain, details = Tab(phone, "/c/kerho/me/"), Tab(phone, "/c/kerho/me/edit/")
    phone.get(MemberLink.objects.get(member=eino).get_absolute_url())
    own.send("name", name="on")
    plain.send("contacts", contacts="on")
    assert "Aino Esimerkki" in text_of(details.send("city", city="Keksitty"))
    people = [person_of(member) for member in Member.objects.order_by("pk")[:2]]
    assert [(one.given_name, one.city) for one in people] == [("Aino", "Keksitty"), ("Eino", "")]
    assert (aino.consents.filter(withdrawn_at=None).count(), eino.consents.count()) == (2, 0)
    organiser.post(f"{aino.get_absolute_url()}link/", {"revoke": ""})
    assert (own.send("name").status_code, eino.consents.count()) == (404, 0)


def test_naming_a_member_in_the_address_does_not_stand_for_their_link(members):
    MemberLink.objects.create(member=members[1])
    assert by_link(members[0]).get("/c/kerho/me/edit/", {"member": members[1].public_id}).status_code == 404
