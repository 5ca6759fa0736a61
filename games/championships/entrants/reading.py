"""What a list of entrants says: a name on each row, and perhaps a club, a town or a team."""

import re
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.files.delimited import separator_of
from clubs.files.headings import plain
from clubs.files.sheets import read_sheets
from clubs.files.tables.reading import read_table
from clubs.files.tables.table import Table
from clubs.files.tables.vocabulary import Vocabulary
from clubs.lists.whole_names import is_surname_first, likeness_to_given_name, split_whole_name
from clubs.members.names_form import LIST_MARK, MOST_NAMES_AT_ONCE
from clubs.models import LONGEST_NAME


class Meaning(TextChoices):
    NAME = "name", gettext_lazy("Name")
    GIVEN_NAME = "given", gettext_lazy("First name")
    FAMILY_NAME = "family", gettext_lazy("Family name")
    TEAM = "team", gettext_lazy("Club or team")


_TOWN = "(koti|asuin)?(paikkakunta|kunta|kaupunki)|town|city|(hem)?ort"
_HEADINGS = {
    Meaning.GIVEN_NAME: "etunimi|etunimet|kutsumanimi|(first|given)name|fornamn",
    Meaning.FAMILY_NAME: "sukunimi|(last|family|sur)name|efternamn|slaktnamn",
    Meaning.NAME: "(koko|pelaajan|osallistujan|kilpailijan|full)?(nimi|name|namn)|pelaaja|osallistuja|kilpailija"
    "|player|entrant|spelare|deltagare|sukunimi(ja)?etunimi|etunimi(ja)?sukunimi",
    Meaning.TEAM: f"(kerho|seura|yhdistys|joukkue)(n(nimi)?|tai.*)?|club(orteam)?|team|forening|klubb|lag|{_TOWN}",
}
_NAMES = frozenset({Meaning.NAME, Meaning.GIVEN_NAME, Meaning.FAMILY_NAME})
_LETTERS = re.compile(r"[^\W\d_]{2}")
# "Aino Malli (Kuopio)", "Aino Malli – Kuopio", and a comma where the first row has none.
_WITH_A_TEAM = re.compile(r"([^,(]+?) ?\((.*[^\W\d].*)\)|(.+?) [-–/] (.+)|([^,;]+ [^,;]+)[,;] ?(.+)")
_TAB_AFTER_A_NAME = re.compile(r"(?<=[^\W\d_]) ?\t[\t ]{0,9}(?=[^\W\d_])")
_MOST_ROWS = MOST_NAMES_AT_ONCE + 20  # with titles and headings


def _recognise(heading: str) -> Meaning | None:
    return next((meaning for meaning, words in _HEADINGS.items() if re.fullmatch(words, plain(heading))), None)


_VOCABULARY = Vocabulary(
    Meaning,
    _recognise,
    is_enough=lambda kinds: bool(kinds & _NAMES),
    names=_NAMES,
    is_section=lambda cell: cell.is_merged or cell.text.endswith(":"),
    has_unknown_header=lambda _rows: False,
)


class Line(NamedTuple):
    key: str  # names its row in a form
    given_name: str
    family_name: str
    team: str

    @property
    def name(self) -> str:
        return f"{self.given_name} {self.family_name}".strip()


def read_list(source: bytes | str) -> Table[Meaning]:
    if isinstance(source, str) and separator_of(source) != "\t":
        source = "\n".join(map(_with_a_dash_for_a_tab, source.split("\n")))
    table = read_table(read_sheets(source, most_rows=_MOST_ROWS), _VOCABULARY, most_rows=MOST_NAMES_AT_ONCE)
    return table.with_meanings(_with_one_team(table) if table.kinds else _guessed(table))


def lines_of(table: Table[Meaning]) -> tuple[list[Line], list[str]]:
    """And what is wrong with the rows that were left out."""
    heading = next((str(column) for column in table.columns if column.meaning == Meaning.NAME), "")
    rows = [(row, _cells(table, row.cells)) for row in table.rows]
    turned = is_surname_first(heading, (cells[Meaning.NAME] for _row, cells in rows))
    lines, problems = [], []
    for row, cells in rows:
        parts = cells[Meaning.GIVEN_NAME], cells[Meaning.FAMILY_NAME]
        if cells[Meaning.NAME] and not all(parts):
            parts = split_whole_name(cells[Meaning.NAME], surname_first=turned)
        line = Line(row.place.key, *parts, cells[Meaning.TEAM] or row.section.rstrip(":"))
        if not _is_words(line.name):
            problems.append(_("Row %(row)s has no name, and was left out.") % {"row": row.place})
        elif max(len(line.name), len(line.team)) > LONGEST_NAME:
            problems.append(_("Row %(row)s is too long for a name and a club, and was left out.") % {"row": row.place})
        else:
            lines.append(line)
    return lines, problems


def _with_a_dash_for_a_tab(line: str) -> str:
    """A row copied from a spreadsheet among typed ones. Its tab would be read as a space, and its club as a name."""
    *name, team = _TAB_AFTER_A_NAME.split(line)
    return f"{' '.join(name)} – {team}" if " " in " ".join(name) and not set(line) & set(",;|") else line


def _is_words(text: str) -> bool:
    return "@" not in text and bool(_LETTERS.search(text))


def _cells(table: Table[Meaning], cells: tuple[str, ...]) -> dict[Meaning, str]:
    found = dict.fromkeys(Meaning, "")
    for meaning, cell in zip(table.meanings, cells, strict=True):
        if meaning and not found[meaning]:
            found[meaning] = (cell if meaning == Meaning.TEAM else LIST_MARK.sub("", cell)).strip(" ,;")
    if not found[Meaning.TEAM] and (both := _WITH_A_TEAM.fullmatch(found[Meaning.NAME][: 3 * LONGEST_NAME])):
        found[Meaning.NAME], found[Meaning.TEAM] = filter(None, both.groups())
    return found


def _with_one_team(table: Table[Meaning]) -> list[Meaning | None]:
    """Of a club and a home town, the club."""
    teams = [column for column in table.columns if column.meaning == Meaning.TEAM]
    best = min(teams, key=lambda column: bool(re.fullmatch(_TOWN, plain(column.heading))), default=None)
    return [None if column in teams and column is not best else column.meaning for column in table.columns]


def _guessed(table: Table[Meaning]) -> list[Meaning | None]:
    """With no headings: a name in one column or in two, and then the team."""
    columns = {index: table.values(index) for index in range(len(table.columns))}
    worded = {index: cells for index, cells in columns.items() if 2 * sum(map(_is_words, cells)) > len(cells)}
    meanings = [Meaning.NAME, Meaning.TEAM]
    texts = [[LIST_MARK.sub("", cell) for cell in cells] for cells in worded.values()]
    if len(texts) > 1 and 2 * sum(" " in cell for cell in texts[0]) < len(texts[0]):
        first, second, *others = texts
        one, other = (
            sum(likeness_to_given_name(cell.partition(" ")[0]) for cell in cells) for cells in (first, second)
        )
        if other > max(one, 0):
            meanings = [Meaning.FAMILY_NAME, Meaning.GIVEN_NAME, Meaning.TEAM]
        elif others or (other < 0 and 2 * len(set(second)) > len(second)):
            meanings = [Meaning.GIVEN_NAME, Meaning.FAMILY_NAME, Meaning.TEAM]
    by_column = dict(zip(worded, meanings, strict=False))
    return [by_column.get(index) for index in columns]
