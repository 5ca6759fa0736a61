"""One person's details, as an organiser or the member edits them."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.editing import EditForm
from clubs.files.dates import PartialDate
from clubs.forms import NameField
from clubs.lists import addresses, phones
from clubs.lists.fields import DATE_FIELDS, Field
from clubs.lists.identity_numbers import without_identity_numbers
from clubs.lists.life_dates import read_date
from clubs.lists.person import LONGEST, MOST_CONTACTS, Person
from clubs.lists.statuses import Status
from clubs.members import register
from clubs.models import Member

_ORGANISERS_ONLY = ("status", "number", "joined", "left", "notes")
_NOT_FILLED_IN = {"autocomplete": "off"}  # the browser would offer the organiser's own details


def _text(field: Field, advice: Any = "", **attributes: str) -> forms.CharField:
    widget = forms.TextInput(_NOT_FILLED_IN | attributes)
    return forms.CharField(
        label=field.label, help_text=advice, required=False, max_length=LONGEST.get(field, 40), widget=widget
    )


def _list(field: Field, advice: Any, mode: str) -> forms.CharField:
    widget = forms.Textarea(
        {"rows": 2, "inputmode": mode, "autocapitalize": "none", "spellcheck": "false"} | _NOT_FILLED_IN
    )
    return forms.CharField(label=field.label, help_text=advice, required=False, max_length=3000, widget=widget)


class PersonForm(EditForm):
    given_name = NameField(label=_("First names"), required=False, widget=forms.TextInput(_NOT_FILLED_IN))
    family_name = NameField(label=Field.FAMILY_NAME.label, required=False, widget=forms.TextInput(_NOT_FILLED_IN))
    table_name = _text(Field.TABLE_NAME, _("If it is not the first name. The results use it."))
    phones = _list(Field.PHONE, _("If there are several, one on each line, the main one first."), "tel")
    emails = _list(Field.EMAIL, "", "email")
    street = _text(Field.STREET)
    postcode = _text(Field.POSTCODE, inputmode="numeric", **{"class": "date"})
    city = _text(Field.CITY)
    country = _text(Field.COUNTRY, _("If it is not Finland."))
    municipality = _text(
        Field.MUNICIPALITY, _("The law asks an association for it. It may differ from the postal town.")
    )
    born = _text(Field.BORN, _("Such as 3.5.1948, or only the year."), **{"class": "date"})
    next_of_kin = _text(Field.NEXT_OF_KIN, _("A name and a phone number, for an emergency."))
    status = forms.ChoiceField(label=Field.STATUS.label, choices=Status, widget=forms.RadioSelect)
    number = _text(Field.NUMBER, **{"class": "date"})
    joined = _text(Field.JOINED, _("The day, or only the year."), **{"class": "date"})
    left = _text(Field.LEFT, **{"class": "date"})
    notes = forms.CharField(
        label=Field.NOTES.label,
        help_text=_("Only organisers see these here, but the member has a right to ask for them."),
        required=False,
        max_length=LONGEST["notes"],
        widget=forms.Textarea({"rows": 3}),
    )

    def __init__(self, member: Member, data: Any, *, by_the_member: bool = False) -> None:
        self.member, self._stored = member, register.person_of(member)
        self.remark = ""  # on what saving changes unasked
        initial = {field.name: getattr(self._stored, field.name) or "" for field in fields(Person)}
        initial |= {
            "phones": "\n".join(map(phones.shown, self._stored.phones)),
            "emails": "\n".join(self._stored.emails),
        }
        super().__init__(data, initial=initial | {field: str(initial[field]) for field in DATE_FIELDS})
        statuses = [(key, label) for key, label in Status.choices if key != Status.VISITOR or key == member.status]
        self.fields["status"].choices = statuses  # type: ignore[attr-defined]
        for name in _ORGANISERS_ONLY if by_the_member else ():
            del self.fields[name]

    def groups(self) -> list[tuple[str, list[forms.BoundField]]]:
        titles = {
            "given_name": _("Name"),
            "phones": _("Contact details"),
            "municipality": _("Other details"),
            "status": _("Membership"),
        }
        groups: list[tuple[str, list[forms.BoundField]]] = []
        for field in self:
            if field.name in titles:
                groups.append((str(titles[field.name]), []))
            groups[-1][1].append(field)
        return groups

    def clean_notes(self) -> str:
        return "\n".join(self.cleaned_data["notes"].splitlines())

    def clean(self) -> None:
        given = self.cleaned_data
        if not (given.get("given_name") or given.get("family_name")) and not self.errors:
            self.add_error("given_name", _("Write the name."))
        for name in [name for name, value in given.items() if without_identity_numbers(value) != value]:
            self.add_error(name, _("This looks like an identity number, which a club does not need. Leave it out."))
        self._read("phones", lambda text: _each(phones.read_phone, phones.split_phones(text)), ())
        self._read("emails", lambda text: _each(addresses.read_email, addresses.split_emails(text)), ())
        self._read("postcode", partial(_typed_postcode, country=given.get("country", "")), "")
        for field in DATE_FIELDS:
            self._read(field, partial(read_date, field, today=self.member.club.calendar_date()), None)
        if self.errors or "status" not in given:
            return
        if given["left"] == self._stored.left:
            if self.member.pk:
                self._date_the_leaving()
        elif given["left"] and Member(status=given["status"]).is_current:
            self.add_error("left", _("Mark above that they have left or died, or leave this empty."))

    def person(self) -> Person:
        return replace(self._stored, **self.cleaned_data)

    def save(self) -> Member:
        return register.save(self.member, self.person())

    def _date_the_leaving(self) -> None:
        """The yearly report counts by this day, so it follows the status unless the organiser writes it."""
        was, is_current = self.member, Member(status=self.cleaned_data["status"]).is_current
        if was.is_current and not is_current and not was.is_guest and not self._stored.left:
            self.cleaned_data["left"] = day = PartialDate(was.club.calendar_date().year)
            self.remark = _("The membership is noted as having ended in %(year)s. You can edit that.") % {"year": day}
        elif is_current and not was.is_current and self._stored.left:
            self.cleaned_data["left"] = None
            self.remark = _("The day of leaving, %(day)s, is removed.") % {"day": self._stored.left}

    def _read(self, name: str, read: Callable[[str], object], blank: object) -> None:
        if (text := self.cleaned_data.get(name)) is None:
            return
        try:
            # What is shown need not be read again: a foreign number that came by import might not pass.
            is_as_shown = text.splitlines() == self.initial[name].splitlines()
            self.cleaned_data[name] = getattr(self._stored, name) if is_as_shown else read(text) if text else blank
        except ValueError as error:
            self.add_error(name, str(error))


def _typed_postcode(text: str, country: str) -> str:
    """A spreadsheet loses a first zero, but a person is as likely to lose any other digit."""
    postcode = addresses.read_postcode(text, country)
    if text.isdigit() and postcode != text:
        raise ValueError(_("“%(text)s” is not a postcode. A Finnish one has five digits.") % {"text": text})
    return postcode


def _each(read: Callable[[str], str], written: list[str]) -> tuple[str, ...]:
    if len(written) > MOST_CONTACTS:
        raise ValueError(_("Write at most %(most)s.") % {"most": MOST_CONTACTS})
    return tuple(dict.fromkeys(map(read, written)))
