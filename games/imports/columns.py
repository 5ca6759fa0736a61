"""What the columns of a file of results or totals mean."""

import re
from collections.abc import Sequence

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs import names
from clubs.files.errors import UnreadableFileError
from clubs.files.headings import plain
from clubs.models import LONGEST_NAME

_LARGEST_FIGURE = 1_000_000
_BLANKS = ("", "-", "–", "—")


class Column(models.TextChoices):
    DATE = "date", _("Date")
    ROUND = "round", _("Round")
    TABLE = "table", _("Table")
    PLAYER = "player", _("Player")
    GIVEN_NAME = "given_name", _("First name")
    FAMILY_NAME = "family_name", _("Family name")
    CARDS_LEFT = "cards_left", _("Cards left")
    POINTS = "points", _("Points")
    PLACE = "place", _("Place")
    # Only in a list of totals.
    GAMES = "games", _("Games")
    WINS = "wins", _("Wins")
    PLACE_POINTS = "place_points", _("Place points")


_HEADINGS = {
    Column.DATE: "päivä päivämäärä pvm pelipäivä pelikerta peli-ilta ilta date day played played-on evening",
    Column.ROUND: "kierros krs erä jako peli round rnd deal game",
    Column.TABLE: "pöytä pöydän-numero table",
    Column.PLAYER: "pelaaja pelaajan-nimi nimi jäsen osallistuja player player-name name full-name member",
    Column.GIVEN_NAME: "etunimi first-name given-name",
    Column.FAMILY_NAME: "sukunimi last-name family-name surname",
    Column.CARDS_LEFT: "kortteja-jäljellä kortit-jäljellä kortteja-jäi jäljellä jäi kortit kortteja pöytäpino "
    "jääneet-kortit cards-left cards-remaining cards left remaining stock stock-left stock-cards-left",
    Column.POINTS: "pisteet pisteitä pistettä pist sakkopisteet sakkopisteitä sakot tulos points pts score "
    "penalty penalties penalty-points",
    Column.PLACE: "sija sijoitus place placing position rank",
    Column.GAMES: "pelit pelejä ottelut otteluita games games-played matches",
    Column.WINS: "voitot voittoja wins won",
    Column.PLACE_POINTS: "sijapisteet place-points",
}
_MEANINGS = {plain(heading): column for column, headings in _HEADINGS.items() for heading in headings.split()}


def recognise(heading: str) -> Column | None:
    bare = plain(re.sub(r"\(.*?\)|\[.*?\]", "", heading))
    return _MEANINGS.get(bare) or _MEANINGS.get(re.sub(r"(?:nro|numero|no|number|yhteensa|yht|total|inall)$", "", bare))


def refuse_doubles(columns: Sequence[Column | None]) -> None:
    if twice := [own for own in columns if own and columns.count(own) > 1]:
        message = gettext("Two columns both mean “%(column)s”. Remove or rename one of them.")
        raise UnreadableFileError(message % {"column": twice[0].label})


def names_a_player(columns: set[Column]) -> bool:
    return Column.PLAYER in columns or Column.GIVEN_NAME in columns


def player_in(cells: dict[Column, str]) -> str:
    """First name first. Raises `ValueError` with a message."""
    parted = f"{cells.get(Column.GIVEN_NAME, '')} {cells.get(Column.FAMILY_NAME, '')}"
    family, _comma, given = (cells.get(Column.PLAYER) or parted).partition(",")
    name = names.tidy(f"{given} {family}")
    if not any(map(str.isalpha, name)) or name.startswith("#"):
        raise ValueError(gettext("The player’s name is missing."))
    if len(name) > LONGEST_NAME:
        raise ValueError(gettext("“%(name)s…” is too long for a name.") % {"name": name[:30]})
    return name


def figure_in(cell: str) -> int | None:
    """3, also as 3. or 3,00 or 3 p. Raises `ValueError` with a message."""
    if cell in _BLANKS:
        return None
    found = re.fullmatch(r"\+?([0-9]{1,9})(?:[.,]0{0,2}|[.,]0{4,})?(?:p|kpl|st|nd|rd|th)?\.?", cell.replace(" ", ""))
    if not found or int(found[1]) >= _LARGEST_FIGURE:
        raise ValueError(gettext("“%(text)s” is not a whole number of 0 or more.") % {"text": cell[:40]})
    return int(found[1])


def is_footer(cells: tuple[str, ...]) -> bool:
    first = next(filter(None, cells), "")
    return bool(re.fullmatch(r"(?:yhteensa|yht|summa|total|totals|grandtotal|sum|inall)[0-9]*", plain(first)))
