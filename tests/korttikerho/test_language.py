import pytest
from django.template.loader import render_to_string

from clubs import invitations
from scripts import catalogue


@pytest.fixture(scope="module")
def finnish():
    return catalogue.current()


def test_every_text_is_in_finnish_too(finnish):
    assert catalogue.untranslated(finnish) == []
    assert [(message.id, errors) for message, errors in finnish.check()] == []


def test_the_compiled_catalogue_is_current(finnish):
    assert catalogue.as_mo(finnish) == catalogue.MO_FILE.read_bytes(), "Run scripts/translate."


def test_finnish_comes_first_until_english_is_chosen(client, db):
    assert "Kirjaudu sisään" in client.get("/sign-in/", headers={"Accept-Language": "en"}).text
    assert "Sign in" in client.post("/language/", {"language": "en", "next": "/sign-in/"}, follow=True).text


def test_the_error_page_needs_no_request():
    assert "Jokin meni vikaan" in render_to_string("failures/error.html")


def test_the_account_forms_borrow_no_english_from_django(client, db):
    assert "Käyttäjätunnus" in client.get("/sign-in/").text
    for password, told in (("x1", "Salasana on liian lyhyt"), ("password", "liian yleinen")):
        errors = client.post(invitations.new_link(), {"password": password}).context["forms"][1].errors["password"]
        assert told in errors[0]
