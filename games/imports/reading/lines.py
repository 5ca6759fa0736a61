"""An entry's cells as one player's line in one game."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import NamedTuple, TypeVar

from django.conf import settings
from django.db.models import TextChoices
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.files.headings import plain
from clubs.files.tables.table import Place
from games.imports.reading.book import Book, Entry
from games.imports.reading.cells import figure_in, is_blank, number_in, place_in
from games.imports.reading.columns import Column
from games.models import Evening
from scoring.outcome import Ending, Figures

Words = TypeVar("Words", bound=TextChoices)

_HIGHEST_FIGURE = 9999
_LABELS = (Column.MATCH, Column.PLAY, Column.ROUND, Column.TABLE)


class Ended(TextChoices):
    PLAYED_OUT = Ending.PLAYED_OUT.value, gettext_lazy("Played to the end")
    STOPPED = Ending.STOPPED.value, gettext_lazy("Stopped early")


class Where(NamedTuple):
    """What the lines of one game have in common. Any but the day may be blank."""

    day: date
    sheet: str
    deal: int
    kind: str
    ending: str
    rules: str
    target: int | None
    match: str
    play: str
    round: str
    table: str


class Line(NamedTuple):
    place: Place
    block: int
    heading: str
    where: Where
    player: str
    figures: Figures
    has_pantti: bool
    is_absent: bool
    pair: str  # the partner's name, or a mark that they share
    half: int


def lines_of(book: Book, entries: list[Entry]) -> Iterator[Line]:
    for entry in entries:
        try:
            where = Where(
                entry.day,
                entry.row.sheet,
                entry.deal,
                _one_of(Evening.Kind, entry[Column.KIND]),
                _one_of(Ended, entry[Column.ENDING]),
                entry[Column.RULES],
                _figure(figure_in(entry[Column.TARGET])),
                *(_label(entry[column]) for column in _LABELS),
            )
            points, cards = (_figure(figure_in(entry[column])) for column in (Column.POINTS, Column.CARDS_LEFT))
            cards = (cards + entry.half % 2) // 2 if cards and entry.half else cards
            figures = Figures(_figure(place_in(entry[Column.PLACE])), points, cards)
        except ValueError as error:
            book.refuse(entry, str(error))
        else:
            player, has_pantti = entry[Column.PLAYER], bool(entry[Column.PANTTI])
            pair = _label(entry[Column.PAIR]) if book.house.card_game.pair_tables else ""
            marks = has_pantti, entry.is_absent, pair, entry.half
            yield Line(entry.row.place, entry.block, entry.heading, where, player, figures, *marks)


def _figure(figure: int | None) -> int | None:
    if figure and figure > _HIGHEST_FIGURE:
        raise ValueError(_("%(number)s is too large for one game.") % {"number": figure})
    return figure


def _label(cell: str) -> str:
    """A round or a table may be a letter too."""
    if (number := number_in(cell)) is not None:
        return str(number)
    return "" if is_blank(cell) else cell.casefold()


def _one_of(choices: type[Words], cell: str) -> str:
    if cell and plain(cell) not in _spellings(choices):
        message = _("“%(text)s” is none of these: %(choices)s.")
        raise ValueError(message % {"text": cell[:40], "choices": ", ".join(map(str, choices.labels))})
    return _spellings(choices)[plain(cell)] if cell else ""


@cache
def _spellings(choices: type[Words]) -> dict[str, str]:
    """In every language, since a file may have been exported in any."""
    spellings = {plain(value): value for value in choices.values}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            spellings |= {plain(str(choice.label)): choice.value for choice in choices}
    return spellings
