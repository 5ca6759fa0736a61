from datetime import date, datetime

import pytest
from openpyxl.utils.datetime import MAC_EPOCH

from clubs.files.errors import UnreadableFileError
from clubs.files.limits import LARGEST_FILE
from clubs.files.sheets import Row, read_sheets
from tests.clubs.files.workbooks import saved, with_rows, workbook, zipped

TEXT = "Nimi;Kylä\r\nVäinö Näyte;Äänekoski\r\n"
CELL = '<row r="{1}"><c r="{0}{1}"><v>7</v></c></row>'.format
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def cells(source):
    (sheet,) = read_sheets(source, most_rows=100)
    return [row.cells for row in sheet.rows]


@pytest.mark.parametrize(
    "source",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "cp850", "mac_roman")),
        *(TEXT.replace(";", separator) for separator in (",", "\t", ", ", "|", " ;\u00a0")),
        *(TEXT.replace("\r\n", end) for end in ("\n", "\r", ";;\n;;\n", "\r\r\n")),
        TEXT.replace("ä", "a\u0308"),
        "sep=;\n" + TEXT,
        f"```csv\n{TEXT}```\n",
        '"Nimi","Kylä"\n"Väinö Näyte" ,"Äänekoski"',
        # Its first bytes have the time, and parallel workers must agree on every id.
        pytest.param(saved(workbook(["Nimi", "Kylä"], ["Väinö Näyte ", "Äänekoski", " "])), id="workbook"),
    ],
    ids=lambda source: ascii(source[:16]),
)
def test_a_table_reads_the_same_however_it_was_saved(source):
    assert cells(source) == [("Nimi", "Kylä"), ("Väinö Näyte", "Äänekoski")]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Jäsenet, syksy\nNimi;Osoite\nNäyte, Aino;Tie 1, Kylä", ("Näyte, Aino", "Tie 1, Kylä")),
        ("Nimi,Puhelin\nAino,1; 2", ("Aino", "1; 2")),
        ("Nimi\nNäyte, Aino\nKokeilu, Eino", ("Kokeilu, Eino",)),
        ('a\tb\n"Masa" Näyte\t5\t"x"', ('"Masa" Näyte', "5", "x")),
        ("a;b;c\n=\"0401\";'+358;'t Hart", ("0401", "+358", "'t Hart")),
    ],
)
def test_separators_and_quotes_within_cells(text, last):
    assert cells(text)[-1] == last


def test_a_late_letter_decides_the_encoding():
    assert cells(("a" * 9999 + "\n").encode() * 30 + "Väinö Näyte".encode("cp1252"))[-1] == ("Väinö Näyte",)


def test_rows_are_numbered_as_excel_shows_them():
    (sheet,) = read_sheets('sep=;\na;"two\nlines"\n\n;\nb', most_rows=2)
    assert sheet.rows == [Row(1, ("a", "two\nlines")), Row(4, ("b",))]


@pytest.mark.parametrize("is_mac", [False, True])
def test_a_workbooks_values_become_text(is_mac):
    evening = datetime.fromisoformat("2025-09-02 18:30")
    book = workbook([100, 358400000101.0, 0.1 + 0.2, date(1948, 5, 3), evening, "#N/A", True, None, "=A1"])
    if is_mac:
        book.epoch = MAC_EPOCH
    assert cells(saved(book)) == [
        ("100", "358400000101", "0.3", "1948-05-03", "2025-09-02 18:30", "#N/A", "TRUE", "", "=A1")
    ]


def test_shared_and_formatted_text_and_calculated_formulas():
    strings = "<si><r><t>Ai</t></r><r><t>no_x000D_</t></r><rPh><t>x</t></rPh></si>"
    row = '<row><c t="s"><v>0</v></c><c t="str"><f>""</f><v/></c><c><f>1+1</f><v>2</v></c></row>'
    assert cells(with_rows(row, strings=strings)) == [("Aino", "", "2")]


def test_hidden_and_empty_sheets_are_left_out():
    book = workbook(["a"])
    book.create_sheet("Tyhjä")
    book.create_sheet("Toinen").append(["b"])
    book.create_sheet("Piilossa").append(["c"])
    book["Piilossa"].sheet_state = "hidden"
    assert [sheet.name for sheet in read_sheets(saved(book), most_rows=1)] == ["Sheet", "Toinen"]


def test_a_million_empty_rows_and_a_wrong_dimension_hide_nothing():
    empty = '<row r="2"><c s="0"/><c s="0"/><c s="0"/></row>' * 500_000
    (sheet,) = read_sheets(with_rows(CELL("B", 1) + empty + CELL("B", 500_002) + empty), most_rows=2)
    assert sheet.rows == [Row(1, ("", "7")), Row(500_002, ("", "7"))]


REFUSED = {
    "large": (lambda: b"a" * (LARGEST_FILE + 1), "larger than 10 MB"),
    "long": (lambda: "a\n" * 101, "more than 100 rows"),
    "longer than any sheet": (lambda: "\n" * 2**20 + "a", "far more"),
    "wide": (lambda: "a;" * 501, "far more"),
    "one huge cell": (lambda: "a" * 200_000, "far more"),
    "empty": (lambda: b"", "is empty"),
    "blank": (lambda: ";;\n \n", "is empty"),
    "open quote": (lambda: 'a;b\nc;"d\ne;f', "Row 2 has a quotation mark"),
    "open quote, then another": (lambda: 'a;b\nc;"d\ne;"f"\ng;h', "Row 2 has a quotation mark"),
    "ditto marks": (lambda: 'a\tb\nc\t"\ne\t"\n', "Row 2 has a quotation mark"),
    "cut xls": (lambda: OLD_OFFICE, "cut short"),
    "password": (lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
    "numbers": (lambda: zipped({"Index/Document.iwa": ""}), "another program"),
    "docx": (lambda: zipped({"_rels/.rels": "", "word/document.xml": ""}), "This kind of file"),
    "pdf": (lambda: b"%PDF-1.7", "PDF or a picture"),
    "a stray cell": (lambda: with_rows(CELL("A", 1) + CELL("Z", 2**20)), "far more"),
    "a stray cell in the last corner": (
        lambda: with_rows(CELL("A", 1) + CELL("XFD", 2**20).replace('"', "'")),
        "far more",
    ),
    "web page": (lambda: b"<html><table>", "This kind of file"),
    "a long web page": (lambda: "<table>" + "<tr><td>a" * 101, "more than 100 rows"),
    "binary": (lambda: bytes(range(256)), "This kind of file"),
    "cut workbook": (lambda: saved(workbook(["a"]))[:-200], "cut short"),
    "cut UTF-16": (lambda: TEXT.encode("utf-16")[:-1], "cut short"),
    "broken XML": (lambda: with_rows("<row><c><v>1</v></c"), "damaged"),
    "entities": (lambda: with_rows("&a;", '<!DOCTYPE w [<!ENTITY a "aaaa">]>'), "is empty"),
    "padding": (lambda: with_rows(" " * 51_000_000), "far more"),
    "nesting": (lambda: with_rows("<a>" * 100_000), "is empty"),
    "one text, many times": (
        lambda: with_rows("<row>" + '<c t="s"><v>0</v></c>' * 400 + "</row>", "", f"<si><t>{'a' * 99_999}</t></si>"),
        "far more",
    ),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_the_cause(kind):
    make, cause = REFUSED[kind]
    with pytest.raises(UnreadableFileError, match=cause):
        cells(make())
