"""A walk through every kind of page, in a club that has something of everything."""

import errno
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace
from unittest.mock import Mock

from django.core.exceptions import BadRequest, PermissionDenied
from django.utils import timezone

from clubs import invitations
from clubs.files.dates import PartialDate
from clubs.members import register
from clubs.models import Club, Member, MemberLink, User
from games.models import ClubSettings, Evening, FixedTable, Game, PhoneSignal, Result, TableCard
from korttikerho.server import failures
from korttikerho.server.busy import BusyError
from tests.browser import backup_pages, championship_pages, hall_pages, notepad_pages, pair_pages, year_pages
from tests.browser.looking import go_on_to, open_all
from tests.doing import agree, change, log_text, picks, played, played_log, record, stored_game
from tests.games.evenings.hosting import Host, send_result
from tests.games.reviews.reviewing import reviewed_deals
from tests.games.sheet_letters import OpenSheet

DETAILS = {
    "phones": ("+46701740605", "+46701740606"),
    "emails": ("sirkka-liisa.ala-mallinen-esimerkkinen@example.org",),
    "street": "Keksitty tie 1",
    "postcode": "99990",
    "born": PartialDate(1950, 1, 15),
}
ROOM = SimpleNamespace(is_open=True, origins=lambda: ["http://192.0.2.1:8000", "http://192.0.2.2:8000"])


def cut_short(log, steps):
    return replace(log, entries=log.entries[:steps])


def walk(page, origin, organiser, members, settings, monkeypatch, is_wanted):
    """Yields an address whenever `page` shows it, or the answer to its form."""
    for step in _steps(page, origin, organiser, members, settings, monkeypatch, is_wanted):
        address = step if isinstance(step, str) else page.url.removeprefix(origin)
        if is_wanted(address):
            yield address


def _steps(page, origin, organiser, members, settings, monkeypatch, is_wanted):
    settings.PUBLIC_URL = "https://kerho.example.org"
    monkeypatch.setattr("korttikerho.backups.copies.may_choose", lambda request: True)
    for module in ("room", "cards"):
        monkeypatch.setattr(f"games.evenings.phones.{module}.room_of", lambda request: ROOM)

    def show(address):
        if is_wanted(address) or address.startswith(("/m/", "/t/")):  # these let the browser in to later pages
            go_on_to(page, origin + address)
        return address

    def send(address, button, field=None, typed=""):
        if not is_wanted(address):
            return address
        go_on_to(page, origin + address)
        open_all(page)
        if field:
            page.locator(field).fill(typed)
        with page.expect_navigation():
            page.locator(button).first.click()
        return address

    for address in _addresses(members[0].club, members, organiser):
        yield show(address)
    for address, pasted in (
        ("record/log/", log_text("ristiseiska", slips=0.1)),
        ("members/imports/", "Nimi;Puhelin\nHallitus\nAino Esimerki;3,58E+11\nHelmi Mallinen;+46 70 174 06 07"),
        ("import/?game=skip-bo", "Päivä;Pelaaja;Sija\n2.9.2025;Aino;1\n2.9.2025;Uusi Tulokas;2"),
        ("import/?game=skip-bo", "Päivä;Pelaaja;Sija\n2.9.2025;Aino;1\n32.9.2025;Eino;2"),
        ("import/?game=skip-bo", "Päivä;Aino;Eino\n2.9.2025;0;30"),
        ("import/?game=skip-bo", "Syksy 2025\nNimi;2.9.;9.9.;Yht;Huom\nAino;0;5;6;x\nEino;12;0;12\nHelmi;-;3;3"),
    ):
        yield send(f"/c/kerho/{address}", "main .button.primary", "textarea", pasted)
    yield send("/c/kerho/settings/roles/", "[name=invite]")
    yield send(members[0].get_absolute_url(), "[action='data/'] button")
    yield send("/clubs/new/", "[name=invite]", "[name=name]", "Naapurikerho")
    yield send("/c/kerho/league/skip-bo/close/", "main .button.primary")

    reviewed = reviewed_deals(members, 11)[0].get_absolute_url()
    for address in (reviewed, f"{reviewed}review/", f"{reviewed}replay/31/?hands&story"):
        yield show(address)
    if is_wanted(address := f"/c/kerho/players/{members[0].public_id}/?game=ristiseiska"):
        monkeypatch.setattr("games.reviews.sums._ask_for_next", lambda games: False)
        show(address)
        open_all(page)
        page.wait_for_selector(".facts")
        yield address

    second = Evening.objects.filter(status="planned", is_removed=False).first().get_absolute_url()
    yield send(second, ".next-step .button.primary")

    organiser.cookies.clear()  # the browser shares its session, and has had it renewed
    organiser.force_login(organiser.user)
    for address in year_pages.addresses(organiser, members):
        yield show(address)

    yield from notepad_pages.steps(page, origin, members, is_wanted)
    yield from backup_pages.steps(page, origin, organiser, members, monkeypatch, is_wanted)

    Evening.objects.update(status="closed")
    yield from hall_pages.steps(page, origin, organiser, members[0].club, is_wanted)
    yield from championship_pages.steps(page, origin, organiser, members[0].club, is_wanted)
    Evening.objects.update(status="closed")
    for address in pair_pages.addresses(organiser, members):
        yield show(address)
    Evening.objects.update(status="closed")
    settings.PUBLIC_URL = ""
    for address in (f"/t/{TableCard.objects.first().secret}/", "/c/kerho/members/links/", "/c/kerho/help/deputy/"):
        yield show(address)
    link = MemberLink.objects.get().get_absolute_url()
    faults = (BadRequest(), PermissionDenied(), ValueError(), OSError(errno.ENOSPC, ""))
    monkeypatch.setattr(failures, "_RETRY_AFTER", "600")  # or the page would go while it is looked at
    faults += (BusyError(),)
    for fault in faults if is_wanted(link) else ():
        monkeypatch.setattr("clubs.members.own_pages.let_in", Mock(side_effect=fault))
        yield show(link)
    page.goto(f"{origin}/c/kerho/members/add/")
    page.locator("textarea").fill("Uusi Tulokas")
    page.context.clear_cookies(name="korttikerho_csrf")
    with page.expect_navigation():
        page.locator("main .button.primary").click()
    yield


def _addresses(club, members, organiser):
    User.objects.update(is_owner=True)
    for member in members[:2]:
        register.save(member, replace(register.person_of(member), **DETAILS))
        agree(member, "name", "contacts", "contact-person")
    Club.objects.update(has_page=True, introduction="Pelaamme tiistaisin klo 13–16 kylätalolla.\nTervetuloa mukaan!")
    members[3] = Member.add(club, "Sirkka-Liisa Ala-Mallinen-Esimerkkinen")
    record(organiser, "skip-bo", members, [0, 1, 2, 3])
    typed = Game.objects.get()
    played(club, members, [4, 3, 0, 1], club.today().replace(day=1).isoformat())
    sevens, skip_bo = played_log("ristiseiska", slips=0.1), played_log("skip-bo")
    logs = (sevens, cut_short(sevens, 0), cut_short(sevens, 30), cut_short(sevens, -3), cut_short(skip_bo, 150))
    disputed, new, halfway, uncounted, building = (stored_game(club, members, log) for log in logs)
    corrected = stored_game(club, members, skip_bo)
    change(organiser, corrected, "result/", [5, 0, 1, 1], reason="Väärä lappu")
    picked, game = picks("ristiseiska", members), disputed.get_absolute_url()
    in_club = ["", "members/", f"members/{members[0].public_id}/", "settings/", "settings/rules/ristiseiska/"]
    in_club += ["games/", "league/skip-bo/", "record/", f"sittings/start/?{picked}", "nowhere/"]
    in_club += [f"record/result/?{picked}&way={way}" for way in ("numbers", "cards", "order", "winner")]
    host = Host(organiser)
    host.arrive(*members, *(Member.add(club, f"Vieras {letter}") for letter in "ABCD"))
    host.draw(game="ristiseiska", rounds=2)
    ClubSettings.objects.update_or_create(club=club, defaults={"approver": "player"})
    send_result(host.phone(1), host.sittings()[0], pantti=1)
    PhoneSignal.objects.create(evening=host.evening, table=2, heard_at=timezone.now() - timedelta(minutes=5))
    host.arrive(Member.add(club, "Myöhäinen"))
    FixedTable.objects.create(member=members[3], table=1)
    planned = Evening.objects.create(club=club, date=club.today(), status="planned", place="Kylätalo")
    called_off = Evening.objects.create(club=club, date=club.today(), status="cancelled", is_removed=True)
    Club.objects.create(slug="vanha", name="Vanha kerho", is_removed=True).add_organiser(organiser.user)
    in_evening = ["", "change/", "screen/", "entrants/", "rounds/2/draw/", "rounds/1/results/"]
    in_evening += [f"rounds/2/?chosen={members[0].public_id}", "print/seating/", "print/sheets/", "print/results/"]
    in_club += ["evenings/", "evenings/new/", "record/round/", "phones/", "settings/wishes/", "print/tick-off/"]
    player, league = f"players/{members[0].public_id}/", "league/skip-bo/"
    in_club += ["players/", player, f"{player}against/{members[1].public_id}/", "records/", "import/"]
    in_club += ["games/export/", "offline/"]
    in_club += [league + page for page in ("dates/", player, "race/", "grid/", "share/", "settings/", "bonuses/")]
    in_club += [league + page for page in ("opening/", "close/", "?period=all")]
    person, other = f"members/{members[0].public_id}/", members[1].public_id
    in_club += [person + page for page in ("edit/", "consents/", "link/", "merge/", f"merge/{other}/", "erase/")]
    in_club += [
        f"members/{page}/" for page in ("add", "reach", "phones", "labels", "birthdays", "links", "export", "imports")
    ]
    in_club += [
        "members/duplicates/",
        "settings/backups/",
        "privacy/",
        f"settings/roles/{organiser.user.public_id}/",
        "settings/roles/",
    ]
    in_club += [f"settings/privacy/{page}" for page in ("", "notice/", "consents/name/")]
    in_club += ["help/", "help/deputy/", "rules/", "rules/ristiseiska/", "members/new/", "sittings/new/"]
    in_club += ["settings/backups/folder/", "settings/backups/take-back/", "print/sheets/ristiseiska/", "print/cards/"]
    in_club += [f"{league}another/", "me/edit/"]
    in_club += ["about/", "settings/page/", f"{league}share/?public=1"]
    match = played(club, members, [0, 60, 9, 12], club.today().isoformat(), "ristiseiska", target=100).sitting
    played(club, members, [3, 50, 0, 7], club.today().isoformat(), "ristiseiska", at=match)
    table = host.sittings()[1]
    late = OpenSheet(host.phone(2), table)
    played(club, table.members, [0, *range(1, len(table.members))], club.today().isoformat(), "ristiseiska", at=table)
    Result.objects.filter(game__sitting=table).update(author=organiser.user)
    late.send([0, *range(2, len(table.members) + 1)])
    welcome = invitations.new_link()
    return [
        MemberLink.objects.create(member=members[0]).get_absolute_url(),
        "/c/kerho/me/others/",
        *(host.address + page for page in in_evening),
        planned.get_absolute_url(),
        called_off.get_absolute_url(),
        "/clubs/removed/vanha/",
        Evening.objects.first().get_absolute_url(),
        "/t/",
        f"/t/{TableCard.objects.get(number=1).secret}/",
        "/c/kerho/table/players/",
        "/clubs/",
        "/sign-in/",
        "/clubs/new/",
        "/clubs/file/",
        welcome,
        f"{welcome}file/",
        invitations.new_link(club, user=organiser.user, issuer=organiser.user.roles.get(club=club)),
        f"{host.address}guest/",
        f"{table.get_absolute_url()}deal/2/0/",
        *(f"/c/kerho/{page}" for page in in_club),
        *(game + page for page in ("", "amend/", "void/", "result/", "replay/30/?hands", "review/")),
        *(f"{logged.get_absolute_url()}play/" for logged in (disputed, new, halfway, uncounted, building)),
        *(shown.get_absolute_url() for shown in (corrected, halfway, building, disputed.sitting)),
        f"{building.get_absolute_url()}replay/140/",
        f"{corrected.get_absolute_url()}review/",
        "/c/kerho/settings/reviews/",
        "/c/kerho/record/log/",
        *(match.get_absolute_url() + page for page in ("", "share/")),
        *(shown.get_absolute_url() for shown in (table, halfway.sitting, typed.sitting)),
        f"/c/kerho/record/result/?{picks('skip-bo', members)}&form={typed.request_token}",
        "/m/revoked/",
        "/t/replaced/",
        welcome.replace(welcome.split("/")[-2], "used"),
    ]
