import io
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from openpyxl import load_workbook

from clubs.files.carrying import pack, unpack
from clubs.files.cells import tidy
from clubs.files.downloads import download
from clubs.files.errors import UnreadableFileError
from clubs.files.sheets import read_sheets
from clubs.files.writing import as_csv, as_xlsx

ROWS = [["Nimi", "Luku"], ["=1+1", -3], ["00100", Decimal("1.50")], ["+358", date(2025, 9, 2)], ["a;b", None]]
TEXTS = (st.text("=+-@'\"0 1;,\t\n|.aä", min_size=1) | st.text(min_size=1)).map(tidy).filter(bool)


def test_csv_is_as_finnish_excel_expects():
    assert as_csv(ROWS).decode() == "\ufeffNimi;Luku\r\n'=1+1;-3\r\n'00100;1,50\r\n'+358;2.9.2025\r\n\"a;b\";\r\n"


def test_a_workbook_has_text_numbers_and_dates_but_no_formulas():
    sheet = load_workbook(io.BytesIO(as_xlsx(ROWS, "Tulokset: 2025/26"))).active
    assert [(cell.value, cell.data_type) for cell in sheet["A"]] == [(row[0], "s") for row in ROWS]
    assert [cell.data_type for cell in sheet["B"][1:4]] == ["n", "n", "d"]
    assert (sheet.title, sheet.freeze_panes, sheet["A1"].font.bold) == ("Tulokset 2025 26", "A2", True)
    assert sheet.column_dimensions["B"].width > len("22.12.2025")


@pytest.mark.usefixtures("workbooks_in_process")
@given(st.lists(st.tuples(TEXTS, TEXTS), max_size=4))
@example([('="0401"', "'0401"), ("_x000D_", "#N/A"), ("''=", "_x005F_x0041_")])
def test_text_reads_back_unchanged(rows):
    rows = [("a", "b"), *rows]
    for content in (as_csv(rows), as_xlsx(rows, "")):
        assert [row.cells for row in read_sheets(content, most_rows=5)[0].rows] == rows


def test_a_download_is_named_and_typed():
    response = download("jäsenet.vcf", b"x")
    assert response["Content-Type"] == "text/vcard; charset=utf-8"
    assert response["Content-Disposition"] == "attachment; filename*=utf-8''j%C3%A4senet.vcf"


def test_carried_rows_come_back():
    assert unpack(pack({"rows": [[2, ["Väinö"]]]})) == {"rows": [[2, ["Väinö"]]]}


@pytest.mark.parametrize("spoil", [lambda text: text[1:], lambda text: "", lambda text: text + "ä\ud800"])
def test_but_not_if_they_were_changed(spoil):
    with pytest.raises(UnreadableFileError, match="Choose the file again"):
        unpack(spoil(pack(["Väinö"])))
