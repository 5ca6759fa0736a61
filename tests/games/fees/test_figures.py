"""Sums, accounts and reference numbers."""

from uuid import UUID

import pytest
from django import forms
from django.utils import translation
from hypothesis import given, strategies

from clubs.models import Member
from games.fees.amounts import AmountField, euros
from games.fees.bank import AccountField, finnish_reference, references_of


@pytest.mark.parametrize(
    ("typed", "cents"),
    {"15": 1500, "2,5": 250, "2.05": 205, " 0,10 € ": 10, "3e": 300, "20,-": 2000, "€4": 400, "5 euroa": 500}.items(),
)
def test_a_sum_is_read_as_people_write_it(typed, cents):
    assert AmountField().clean(typed) == cents


@pytest.mark.parametrize("typed", ["", "0", "-2", "1,005", "1.000", "10000", "1e3", "NaN", "2 50", "²", "9" * 9999])
def test_a_doubtful_sum_is_refused(typed):
    with pytest.raises(forms.ValidationError):
        AmountField().clean(typed)


@given(strategies.integers(1, 999_999), strategies.sampled_from(["fi", "en"]))
def test_a_sum_that_is_shown_reads_back_to_the_cent(cents, language):
    with translation.override(language):
        assert AmountField().clean(euros(cents)) == cents


def test_an_account_is_tidied_and_a_slip_of_one_digit_is_caught():
    assert AccountField().clean("fi2112345600000785") == "FI21 1234 5600 0007 85"
    for typed in ("FI21 1234 5600 0007 86", "FI21 1234 5600 0007", "123456-785", "ä", "FI" + "٣" * 16):
        with pytest.raises(forms.ValidationError, match=r"FI \w+ 16"):
            AccountField().clean(typed)


@pytest.mark.parametrize(
    ("base", "reference"), [(123, "1232"), (123123, "12 31234"), (23409678, "2340 96783"), (617435, "61 74354")]
)
def test_a_reference_ends_in_its_check_digit(base, reference):
    assert finnish_reference(base) == reference


def test_a_members_reference_never_changes():
    """Reminders have been printed with it."""
    assert references_of(Member(public_id=UUID(int=900_000_000 * 7 + 23_456_789))) == ["12345 67897"]
