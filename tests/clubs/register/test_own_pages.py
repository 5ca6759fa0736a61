import json

import pytest
from django.test import RequestFactory

from clubs.members.register import person_of
from clubs.models import Consent, Member, MemberLink
from clubs.origin import lasting_origin
from tests.doing import agree, by_link, enrol, played, text_of


@pytest.mark.parametrize(
    ("host", "lasts"),
    [
        ("127.0.0.1:8000", False),
        ("localhost", False),
        ("192.168.1.5:8000", False),
        ("laptop.local", False),
        ("kerho.example.org", True),
    ],
)
def test_only_a_server_that_homes_can_reach_has_a_lasting_address(settings, host, lasts):
    settings.ALLOWED_HOSTS = ["*"]
    assert lasting_origin(RequestFactory().get("/", headers={"Host": host})) == (f"http://{host}" if lasts else None)


def test_a_laptop_offers_no_links(members, organiser):
    pages = [organiser.get(address) for address in ("/c/kerho/members/", members[0].get_absolute_url())]
    assert not any("own link" in text_of(page) for page in pages)
    for address in ("/c/kerho/members/links/", f"{members[0].get_absolute_url()}link/"):
        assert "would not open in anyone’s home" in text_of(organiser.post(address))
    assert not MemberLink.objects.exists()


def test_there_is_nothing_to_print_before_the_links_are_made(members, organiser, settings):
    settings.PUBLIC_URL = "https://kerho.example.org"
    assert "data-print" not in organiser.get("/c/kerho/members/links/").text
    made = organiser.post("/c/kerho/members/links/", follow=True).text
    assert ("data-print" in made, made.count("https://kerho.example.org/m/")) == (True, 4)


def test_a_link_lets_a_member_in_until_it_is_revoked_or_they_leave(club, members, organiser, stranger, settings):
    settings.PUBLIC_URL = "https://kerho.example.org"
    played(club, members[:2], [0, 1])
    slips = organiser.post("/c/kerho/members/links/", follow=True).context["slips"]
    address = next(address for member, address, _ in slips if member == members[0])
    assert "Aino Esimerkki" in text_of(stranger.get(address.removeprefix(settings.PUBLIC_URL), follow=True))
    assert "Eino Kokeilu" in text_of(stranger.get("/", follow=True))
    organiser.post(f"{members[0].get_absolute_url()}link/", {"revoke": ""})
    assert "no longer works" in text_of(stranger.get("/c/kerho/league/"))
    phone = by_link(members[1])
    Member.objects.update(status="left")
    assert phone.get("/c/kerho/me/").status_code == 404


def test_a_member_mends_their_own_details_but_not_the_organisers(club):
    member = enrol(club, "Aino Kokeilu", notes="Maksu rästissä", number="7", status="guest")
    phone = by_link(member)
    typed = {"given_name": "Aino", "phones": "+46 70 174 06 05", "status": "member", "number": "1", "notes": ""}
    page = phone.post("/c/kerho/me/edit/", typed, follow=True)
    person = person_of(Member.objects.get())
    assert (person.phones, person.status, person.number, person.notes) == (
        ("+46701740605",),
        "guest",
        "7",
        "Maksu rästissä",
    )
    data = phone.post("/c/kerho/me/", {"data": ""})
    assert (json.loads(data.content)["person"]["phone"], "rästissä" in page.text + data.text) == ("+46701740605", False)


def test_a_members_phone_numbers_are_each_on_a_line(club):
    phone = by_link(enrol(club, "Aino Kokeilu", phones=("+46701740605", "+46701740606")))
    assert "+46 70 174 06 05<br>+46 70 174 06 06" in phone.get("/c/kerho/me/").text


def test_members_see_each_other_only_where_both_have_agreed(club):
    aino, eino, _helmi, gone = (
        enrol(club, name, emails=(f"{name}@example.org",)) for name in ("aino", "eino", "helmi", "gone")
    )
    for member in (eino, gone):
        agree(member, "contacts")
    Member.objects.filter(pk=gone.pk).update(status="deceased")
    phone = by_link(aino)

    def seen():
        return [card.member for card in phone.get("/c/kerho/me/others/").context["cards"]]

    assert seen() == []
    phone.post("/c/kerho/me/", {"contacts": "on"})
    assert (seen(), aino.consents.get().how) == ([eino], Consent.How.OWN_LINK)
    phone.post("/c/kerho/me/")
    assert (seen(), aino.consents.get().withdrawn_at is None) == ([], False)
