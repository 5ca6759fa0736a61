"""A table as games, under the one reading that fits it."""

from dataclasses import dataclass, field, replace
from datetime import date

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.imports.reading import entries, evening_totals, own_totals
from games.imports.reading.book import BadRow, Book
from games.imports.reading.choices import Choices, Numbers, UnclearError
from games.imports.reading.columns import Column, Sheet
from games.imports.reading.deals import Deal
from games.imports.reading.evening_totals import EveningTotal
from games.imports.reading.grouping import deals_in
from games.imports.reading.layouts import unnamed_numbers
from games.imports.reading.lines import lines_of
from games.models import HouseRules
from scoring.registry import GAMES


@dataclass
class Reading:
    deals: list[Deal] = field(default_factory=list)  # in the order played
    totals: list[EveningTotal] = field(default_factory=list)
    name_parts: dict[str, tuple[str, str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    differences: list[BadRow] = field(default_factory=list)  # from the sheet's own totals
    # With either of these, nothing can be imported.
    bad_rows: list[BadRow] = field(default_factory=list)
    unclear: str = ""
    asks: str = ""  # the choice that may settle it
    answers: list[Numbers] = field(default_factory=list)  # those that fit, if only some do
    lacks_a_winner: bool = False  # some would pass as stopped games

    @property
    def is_refused(self) -> bool:
        return bool(self.bad_rows or self.unclear)

    @property
    def tables(self) -> list[list[str]]:
        """The names that are known to be different people."""
        days: dict[date, list[str]] = {}
        for total in self.totals:
            days.setdefault(total.day, []).append(total.player)
        return [*(deal.players for deal in self.deals), *days.values()]


def read_results(sheet: Sheet, house: HouseRules, today: date, choices: Choices) -> Reading:
    reading = _best(sheet, house, today, choices)
    for other in GAMES.values() if reading.bad_rows and not reading.deals and not reading.totals else ():
        usual = HouseRules(game_key=other.key)
        if other is not house.card_game and not _best(sheet, usual, today, replace(choices, stopped=False)).is_refused:
            message = _("These do not fit %(game)s, but would fit %(other)s. Did you choose the right game?")
            rows = sheet.rows[0].place, sheet.rows[-1].place
            reading.bad_rows[:] = [BadRow(*rows, message % {"game": house, "other": other.name}), *reading.bad_rows[:1]]
    return reading


def _best(sheet: Sheet, house: HouseRules, today: date, choices: Choices) -> Reading:
    """Places also pass for the points of stopped games, and points for running totals, so those come last."""
    if not sheet.rows:
        return Reading(unclear=_("The file has headings, but no results under them."))
    if choices.numbers or not (likely := unnamed_numbers.likely(sheet, house.card_game)):
        return _read(sheet, house, today, choices)
    plain: list[Numbers] = [meaning for meaning in likely if meaning is not Numbers.RUNNING]
    turns: list[tuple[list[Numbers], bool]] = [
        (plain, False),
        (plain if choices.stopped else [], True),
        (likely[len(plain) :], False),
    ]
    refused: list[Reading] = []
    for meanings, stopped in turns:
        tried = {
            meaning: _read(sheet, house, today, replace(choices, numbers=meaning, stopped=stopped))
            for meaning in meanings
        }
        fitting = {meaning: reading for meaning, reading in tried.items() if not reading.is_refused}
        if len(fitting) > 1:
            message = _("The numbers can be read in more than one way: %(ways)s.")
            ways = get_text_list([str(meaning.label).lower() for meaning in fitting], _("or"))
            return Reading(unclear=message % {"ways": ways}, asks="numbers", answers=list(fitting))
        for meaning, reading in fitting.items():
            taken = Numbers.EVENING_POINTS if reading.totals and meaning is Numbers.POINTS else meaning
            reading.notes.append(_("The numbers were read as: %(meaning)s.") % {"meaning": taken.label.lower()})
            return reading
        refused = [*tried.values(), *refused] if stopped else [*refused, *tried.values()]
    nearest = min(refused, key=lambda reading: (not reading.unclear, -len(reading.deals)))
    return nearest if nearest.unclear else replace(nearest, asks="numbers")


def _read(sheet: Sheet, house: HouseRules, today: date, choices: Choices) -> Reading:
    book = Book(sheet, house, today, choices)
    try:
        entries.fill(book, strips := entries.Strips.of(sheet))
    except UnclearError as error:
        return Reading(unclear=str(error), asks=error.choice)
    if not house.card_game.counts_cards_left and (counted := book.having(Column.CARDS_LEFT)):
        message = _("%(game)s is not scored by the number of cards left.") % {"game": house}
        return Reading(bad_rows=[BadRow(counted[0].row.place, counted[-1].row.place, message)])
    of_games, of_evenings = evening_totals.parted(book)
    totals = evening_totals.totals_in(book, of_evenings)
    deals, lacks_a_winner = deals_in(book, lines_of(book, of_games))
    if not book.bad_rows and not deals and not totals:
        return Reading(unclear=_("The file has headings, but no results under them."))
    if not book.bad_rows:
        own_totals.check(book, strips, deals, totals)
    differences, bad_rows = sorted(book.differences), sorted(set(book.bad_rows))
    return Reading(deals, totals, book.name_parts, book.notes, differences, bad_rows, lacks_a_winner=lacks_a_winner)
