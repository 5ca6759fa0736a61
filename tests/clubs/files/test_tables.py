import pytest
from django.db.models import TextChoices

from clubs.files.carrying import pack, unpack
from clubs.files.headings import plain
from clubs.files.sheets import Row, Sheet, read_sheets
from clubs.files.tables.reading import read_table
from clubs.files.tables.table import Table
from clubs.files.tables.vocabulary import Vocabulary

Kind = TextChoices("Kind", [("NAME", "nimi"), ("POINTS", "pisteet"), ("TOWN", "kunta"), ("HOME", "puhelinkoti")])
WORDS = Vocabulary(
    Kind,
    lambda heading: Kind(plain(heading)) if plain(heading) in Kind.values else None,
    lambda kinds: Kind.NAME in kinds,
    frozenset({Kind.NAME}),
)
BOTH = [{"nimi": "Aino Näyte", "pisteet": "1"}, {"nimi": "Eino Koe", "pisteet": "2"}]


def table_of(text):
    return read_table(read_sheets(text, most_rows=99), WORDS, most_rows=99)


def sheet(name, text, merged=()):
    return Sheet(name, [Row(at, tuple(line.split(";"))) for at, line in enumerate(text.split("\n"), 1)], merged)


def records(table):
    return [
        {meaning: cell for meaning, cell in zip(table.meanings, row.cells, strict=True) if meaning and cell}
        for row in table.rows
    ]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Kevät\nNimi;Pisteet\nAino Näyte;1\nEino Koe;2", "Row 1 is above the headings"),
        ("Nimi;Pisteet;;Nimi;Pisteet\nAino Näyte;1;;Eino Koe;2", "side by side"),
        ("Nimi;Pisteet;Nimi;Pisteet\nAino Näyte;1;Eino Koe;2", "side by side"),
        ("Nimi;Pisteet\nAino Näyte;1\nNimi;Pisteet\nEino Koe;2", "Row 3 repeats the headings"),
        ("Nimi;Pisteet\nAino Näyte;1\n\nToiset\nEino Koe;2", "Row 4 was taken for a title"),
        ("Nimi;Pisteet\nAino Näyte;1\nEino Koe;2\nYhteensä;3", "Row 4 was taken for a total"),
        ("Nimi;Nimi;Pisteet\n;Aino Näyte;1\n;Eino Koe;2", "These columns are empty: Nimi"),
        ("Nimi;Pisteet;Väri\nAino Näyte;1;sini\nEino Koe;2", "The column “Väri” was not read"),
    ],
)
def test_a_layout_is_undone_and_told(text, told):
    table = table_of(text)
    assert records(table) == BOTH
    assert told in " ".join(table.account())


def test_a_second_list_may_have_its_columns_in_another_order():
    assert records(table_of("Nimi;Pisteet\nAino Näyte;1\nPisteet;Nimi\n2;Eino Koe")) == BOTH


def test_a_header_of_two_rows():
    table = table_of("Nimi;Puhelin;\n;Koti;Työ\nAino;1;2")
    assert [str(column) for column in table.columns] == ["Nimi", "Puhelin Koti", "Puhelin Työ"]
    assert records(table) == [{"nimi": "Aino", "puhelinkoti": "1"}]


def test_a_cell_merged_down_counts_for_each_row():
    table = read_table([sheet("", "Kunta;Nimi\nOulu;Aino\n;Eino\n;Helmi", [(2, 0, 3, 0)])], WORDS, most_rows=9)
    assert [record.get("kunta") for record in records(table)] == ["Oulu", "Oulu", None]


def test_sheets_of_one_layout_are_joined_and_others_are_named():
    sheets = [sheet("A", "Nimi;Pisteet\nAino Näyte;1"), sheet("B", "Pisteet;Nimi\n2;Eino Koe"), sheet("Kassa", "x;1")]
    table = read_table(sheets, WORDS, most_rows=9)
    assert records(table) == BOTH
    assert [str(row.place) for row in table.rows] == ["2 (A)", "2 (B)"]
    assert "“Kassa” has other columns" in " ".join(table.account())


def test_a_heading_is_looked_up_by_its_letters_and_digits():
    assert plain(" SÄHKÖ-posti_2: ") == "sahkoposti2"


def test_a_title_alone_in_its_column_keeps_its_text():
    assert "title: “Kevät”" in " ".join(table_of("Kunta;Nimi;Pisteet\nKevät\n;Aino Näyte;1").account())


def test_a_table_is_carried_whole():
    table = table_of("Kevät\nNimi;Pisteet;Väri\nAino Näyte;1;sini\nYhteensä;1")
    assert Table.from_json(unpack(pack(table.as_json())), Kind) == table
