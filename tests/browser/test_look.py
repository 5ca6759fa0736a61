"""Every kind of page: readable, tappable, within the screen, and clean by axe-core."""

from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe

from clubs import invitations
from clubs.files.dates import PartialDate
from clubs.members import register
from clubs.models import Member, MemberLink, User
from games.models import ClubSettings, Evening, FixedTable, TableCard
from scoring import read_log
from tests.browser.looking import LAPTOP, NARROW, PHONE, SCROLLS
from tests.doing import agree, change, log_text, picks, played, played_log, record, stored_game
from tests.games.evenings.hosting import Host, send_result
from tests.scoring.logs import in_turn, log_of

AXE_OPTIONS = {"resultTypes": ["violations"], "rules": {"color-contrast-enhanced": {"enabled": True}}}
DETAILS = {
    "phones": ("+46701740605", "+46701740606"),
    "emails": ("sirkka-liisa.ala-mallinen-esimerkkinen@example.org",),
    "street": "Keksitty tie 1",
    "postcode": "99990",
    "born": PartialDate(1950, 1, 15),
}
FLAWS = """() => {
  const flaws = document.documentElement.scrollWidth > innerWidth ? ["wider than the screen"] : [];
  for (const element of document.querySelectorAll("body *")) {
    if (!element.checkVisibility() || element.closest(".unseen, .skip")) continue;
    const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (hasText && parseFloat(getComputedStyle(element).fontSize) < 19) flaws.push(`small: ${element.textContent}`);
    if (!element.matches("a, button, summary, select, textarea, input")) continue;
    const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
    if (Math.min(width, height) < 47.5) flaws.push(`small target: ${element.outerHTML.slice(0, 80)}`);
  }
  return flaws;
}"""


def cut_short(log, steps):
    return replace(log, entries=log.entries[:steps])


@pytest.fixture
def addresses(club, members, organiser, settings, monkeypatch):
    monkeypatch.setattr("korttikerho.backups.copies.may_choose", lambda request: True)
    User.objects.update(is_owner=True)
    settings.PUBLIC_URL = "https://kerho.example.org"
    for member in members[:2]:
        register.save(member, replace(register.person_of(member), **DETAILS))
        agree(member, "name", "contacts")
    members[3] = Member.add(club, "Sirkka-Liisa Ala-Mallinen-Esimerkkinen")
    record(organiser, "skip-bo", members, [0, 1, 2, 3])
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
    host.arrive(Member.add(club, "Myöhäinen"))
    FixedTable.objects.create(member=members[3], table=1)
    planned = Evening.objects.create(club=club, date=club.today(), status="planned", place="Kylätalo")
    in_evening = ["", "change/", "screen/", "entrants/", "rounds/2/draw/", "rounds/1/results/"]
    in_evening += [f"rounds/2/?chosen={members[0].public_id}", "print/seating/", "print/sheets/", "print/results/"]
    in_club += ["evenings/", "evenings/new/", "record/round/", "phones/", "settings/wishes/", "print/tick-off/"]
    player, league = f"players/{members[0].public_id}/", "league/skip-bo/"
    in_club += ["players/", player, f"{player}against/{members[1].public_id}/", "records/", "import/"]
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
    welcome = invitations.new_link()
    return [
        MemberLink.objects.create(member=members[0]).get_absolute_url(),
        "/c/kerho/me/others/",
        *(host.address + page for page in in_evening),
        planned.get_absolute_url(),
        Evening.objects.first().get_absolute_url(),
        "/t/",
        f"/t/{TableCard.objects.get().secret}/",
        "/c/kerho/table/players/",
        "/clubs/",
        "/sign-in/",
        "/clubs/new/",
        "/clubs/file/",
        welcome,
        f"{welcome}file/",
        invitations.new_link(club, user=organiser.user, issuer=organiser.user.roles.get()),
        f"{host.address}guest/",
        f"{host.sittings()[1].get_absolute_url()}deal/1/0/",
        *(f"/c/kerho/{page}" for page in in_club),
        *(game + page for page in ("", "amend/", "void/", "result/", "replay/30/?hands")),
        *(f"{own.get_absolute_url()}play/" for own in (disputed, new, halfway, uncounted, building)),
        *(own.get_absolute_url() for own in (corrected, halfway, disputed.sitting)),
        f"{building.get_absolute_url()}replay/140/",
        "/c/kerho/record/log/",
    ]


@pytest.mark.parametrize("language", ["fi", "en"])
@pytest.mark.parametrize("viewport", [NARROW, LAPTOP], ids=["narrow", "laptop"])
def test_no_page_has_a_flaw(visit, addresses, live_server, viewport, language):
    page, axe, flaws = visit("/c/kerho/", viewport), Axe(), {}
    page.context.add_cookies([{"name": "korttikerho_language", "value": language, "url": live_server.url}])

    def inspect():
        page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
        violations = axe.run(page, options=AXE_OPTIONS).response["violations"]
        found = page.evaluate(FLAWS) + [f"{own['id']}: {own['nodes'][0]['html'][:100]}" for own in violations]
        if found:
            flaws[page.url] = found

    for address in addresses:
        page.goto(live_server.url + address)
        inspect()
    for address, pasted in {
        "record/log/": log_text("ristiseiska", slips=0.1),
        "members/imports/": "Nimi;Puhelin\nAino Esimerki;3,58E+11\nHelmi Mallinen;040 0000101",
        "import/?game=skip-bo": "Päivä;Pelaaja;Sija\n2.9.2025;Aino;1\n2.9.2025;Uusi Tulokas;2",
    }.items():
        page.goto(f"{live_server.url}/c/kerho/{address}")
        page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
        page.locator("textarea").fill(pasted)
        with page.expect_navigation():
            page.locator("main .button.primary").click()
        inspect()
    for address, button in {"settings/roles/": "[name=invite]", "members/": "[action='data/'] button"}.items():
        page.goto(f"{live_server.url}/c/kerho/{address}")
        if address == "members/":
            page.locator(".people a").first.click()
        with page.expect_navigation():
            page.locator(button).first.click()
        inspect()
    page.goto(f"{live_server.url}/c/kerho/members/add/")
    page.locator("textarea").fill("Uusi Tulokas")
    page.context.clear_cookies(name="korttikerho_csrf")
    with page.expect_navigation():
        page.locator("main .button.primary").click()
    inspect()
    assert flaws == {}


def test_the_most_cards_that_four_players_can_have_left_fit_a_phone(visit, club, members):
    plays = "C7 C6 C8 C5 C4 C3 C9 C10 CJ CQ D7 D6 D8".replace(" ", " pass pass pass ")
    log = read_log(log_of("ristiseiska", *in_turn(plays, "ABCD"), players="A, B, C, D"))
    page = visit(f"{stored_game(club, members, log).get_absolute_url()}play/", PHONE)
    assert (page.locator(".leftovers .key").count(), page.evaluate(SCROLLS)) == (39, False)


@pytest.mark.parametrize(("card_game", "players"), [("ristiseiska", 8), ("skip-bo", 6)])
def test_the_largest_table_fits_a_phone_too(visit, club, card_game, players):
    members = [Member.add(club, f"Sirkka-Liisa {letter}") for letter in "ABCDEFGH"[:players]]
    game = stored_game(club, members, cut_short(played_log(card_game, "ABCDEFGH"[:players]), 30))
    page = visit(f"{game.get_absolute_url()}play/", PHONE)
    page.wait_for_selector("[data-panel=table]")
    assert not page.evaluate(SCROLLS)
