"""Serial numbers from 900 up are never given to a real person."""

import pytest

from clubs.files.carrying import unpack
from clubs.lists.reading import open_list
from tests.clubs.lists.lists import TODAY, card, people, read

COLUMN = "The column of identity numbers was left out unread. A club does not need them."
CELL = "An identity number was left out."


@pytest.mark.parametrize(
    ("source", "notice"),
    [
        ("Nimi;Henkilötunnus\nAino;987", COLUMN),
        ("Nimi;Syntymäaika\nAino;030548-987X\nEino;030502a987x", COLUMN),
        ("Aino\t030548-987X", COLUMN),
        ("Nimi;Huom\nAino;hetu:030548 - 987X, ei kahvia", f"Row 2: {CELL}"),
        ("Nimi;Puhelin\nAino;030548987X\nEino;040 0000101", f"Row 2: {CELL}"),
        ("Nimi\nAino 030548-9871", f"Row 2: {CELL}"),
        (card("FN:Aino", "NOTE:030548-", " 987X"), f"Card 1: {CELL}"),
    ],
)
def test_an_identity_number_is_neither_kept_nor_quoted(source, notice):
    opened = open_list(source, TODAY)
    found, problems = read(source)
    assert problems == [notice]
    assert (found[0].name, found[0].born) == ("Aino", None)
    assert "987" not in repr([opened.table.account(), found, unpack(opened.packed())])


@pytest.mark.parametrize("source", ["Aino 030548-987X\nNimi;Puh\nAino", "Nimi;Huom\nAino;x\nYhteensä;030548-987X"])
def test_a_row_that_is_left_out_shows_none(source):
    assert "987" not in repr(unpack(open_list(source, TODAY).packed()))


def test_a_phone_number_is_not_taken_for_one():
    assert people("Nimi;Puhelin\nAino;040000-0101")[0].phones == ("+358400000101",)
