from datetime import date

import pytest

from clubs.files.date_forms import Order
from clubs.files.dates import PartialDate, order_of, read_day, read_partial_date

TODAY = date(2026, 3, 1)


@pytest.mark.parametrize(
    "text",
    [
        *("2.9.2025", "02.09.25", "2. 9. 2025", "2.9.2025.", "2.9.-25", "2025-09-02", "2025/9/2", "20250902"),
        *("ti 2.9.2025", "2.9.2025 (ti)", "tiistaina 2.9.2025 klo 18", "2.9.2025 18.30", "2.9.2025 0:00:00"),
        *("2025-09-02T18:30:00+03:00", "20250902T183000Z", "45902", "45902,75", "020925"),
        *("2. syyskuuta 2025", "2.syys.25", "2-Sep-25", "Tuesday, September 2nd, 2025", "2 Sept 2025 6:30 PM"),
    ],
)
def test_the_ways_to_write_a_day(text):
    assert read_day(text, TODAY) == date(2025, 9, 2)


@pytest.mark.parametrize(
    ("text", "iso", "shown"),
    [
        ("3.5.48", "1948-05-03", "3.5.1948"),
        *((year, "1948", "1948") for year in ("1948", "1948.0", "-48", "s. 1948")),
        *((day, "--05-03", "3.5.") for day in ("3.5.", "3.5", "--0503", "1604-05-03", "3. toukokuuta", "May 3")),
        ("29.2.", "--02-29", "29.2."),
        ("toukokuu 2019", "2019-05", "5/2019"),
    ],
)
def test_a_date_may_be_known_in_part(text, iso, shown):
    found = read_partial_date(text, TODAY)
    assert (found.isoformat(), str(found)) == (iso, shown)
    assert PartialDate.fromisoformat(iso) == read_partial_date(shown, TODAY) == found


def test_a_two_digit_year_of_birth_is_not_a_babys():
    assert read_partial_date("3.5.25", TODAY, least_age=5).year == 1925


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "not a date") for text in ("", "eilen", "31.2.2025", "0.0.2025", "9.13.2025", "0000", "toukokuu")),
        ("2.3.2026", "in the future"),
        ("2.9.1025", "too long ago"),
        ("2.9.", "not a whole date"),
        ("01/02/2024", "either number could be the month"),
    ],
)
def test_a_refusal_says_why(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_day(text, TODAY)


@pytest.mark.parametrize(
    ("column", "order"),
    [
        (["01/02/2024", "13/02/2024"], Order.DAY_FIRST),
        (["01/02/2024", "2/13/2024 18:00", ""], Order.MONTH_FIRST),
        (["01/02/2024", "13.2.2024"], None),
        (["13/02/2024", "02/13/2024"], None),
    ],
)
def test_a_column_may_settle_the_order(column, order):
    assert order_of(column) == order


def test_the_order_decides_slashes_but_never_dots():
    assert read_day("01/02/2024", TODAY, order=Order.DAY_FIRST) == date(2024, 2, 1)
    assert read_day("01/02/2024", TODAY, order=Order.MONTH_FIRST) == date(2024, 1, 2)
    assert read_day("1.2.2024", TODAY, order=Order.MONTH_FIRST) == date(2024, 2, 1)
