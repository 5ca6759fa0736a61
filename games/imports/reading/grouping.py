"""Telling which lines of a file are one game."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from math import inf

from django.utils.translation import gettext as _

from clubs.look_alikes import name_key
from games.imports.reading.book import Book
from games.imports.reading.deals import BadGameError, Deal, about_lines, deal_of, fingerprinted, number_of
from games.imports.reading.lines import Line
from games.models import HouseRules


def deals_in(book: Book, lines: Iterable[Line]) -> tuple[list[Deal], bool]:
    """In the order played; and whether some that were refused would pass as stopped games."""
    tables, deals, lacks_a_winner = defaultdict(list), [], False
    for line in lines:
        tables[line.where].append(line)
    unread = {row.first[:2] for row in book.bad_rows}
    for table_lines in tables.values():
        try:
            deals += _deals_at(table_lines, book.house, book.choices.stopped)
        except BadGameError as error:
            # A game that has lost a line to a bad row is not a second fault.
            if unread.isdisjoint(
                (line.place.part, line.place.number + step) for line in table_lines for step in (-1, 0, 1)
            ):
                book.bad_rows.append(error.rows)
                lacks_a_winner |= error.code == "no-winner"
    deals.sort(key=_when)
    return list(fingerprinted(_without_copies(book, deals))), lacks_a_winner


def _when(deal: Deal) -> tuple[object, ...]:
    """A round with a name, such as a final, follows the numbered ones."""
    where = deal.where
    label = "" if where.play else where.round
    return where.day, number_of(label) or (inf if label else 0), where.deal, deal.lines[0].place


def _without_copies(book: Book, deals: list[Deal]) -> list[Deal]:
    """One sheet may gather the games of the others."""
    if len(book.sheet.sheets) < 2:
        return deals
    sheets: dict[str, str] = {}
    kept = []
    for deal in deals:
        if (sheet := sheets.setdefault(deal.gist, deal.where.sheet)) == deal.where.sheet:
            kept.append(deal)
        else:
            message = _("The same game is on the sheet “%(sheet)s”, and was read once.") % {"sheet": sheet}
            book.notes.append(str(about_lines(deal.lines, message)))
    return kept


def _deals_at(listed: Sequence[Line], house: HouseRules, may_be_stopped: bool) -> list[Deal]:
    """Lines of one date, round and table. Without both numbers they may be several tables, each a block of rows."""
    if not (lines := [line for line in listed if not line.is_absent]):
        return []
    where = lines[0].where
    is_one_table = bool(where.round and where.table) or lines[0].place == lines[-1].place
    layouts = [[listed]] if len(lines) < len(listed) else []
    layouts += [[lines]] if is_one_table else [[lines], _blocks(lines), _blocks(lines, at_each_winner=True)]
    errors = []
    # Stopped games last, or two tables with a winner each would pass as one game with two.
    for is_lenient, blocks in product(sorted({False, may_be_stopped}), layouts):
        try:
            return [
                deal_of(deal_lines, house, is_lenient) for block in blocks for deal_lines in _same_players_again(block)
            ]
        except BadGameError as error:
            errors.append(error)
    telling = errors[-1 if is_one_table else -2]  # that of the blocks between empty rows
    if not is_one_table and telling.code in ("", "several-winners", "shared-place"):
        advice = _("If these are several games, leave an empty row between them, or add Table and Round columns.")
        telling.rows = telling.rows._replace(message=f"{telling.rows.message} {advice}")
    raise telling


def _blocks(lines: Sequence[Line], *, at_each_winner: bool = False) -> list[Sequence[Line]]:
    """Only places that run 1, 2, 3, 1, 2, 3 show for sure where a game begins."""
    places = [line.figures.place or 0 for line in lines]
    at_each_winner &= places[0] == 1 and all(later == 1 or later >= place > 0 for place, later in pairwise(places))
    starts = [
        index
        for index, line in enumerate(lines)
        if not index or lines[index - 1].block != line.block or (at_each_winner and places[index] == 1)
    ]
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def _same_players_again(lines: Sequence[Line]) -> list[list[Line]]:
    """Each player's first line is the first game, their second line the second, and so on."""
    by_player = defaultdict(list)
    for index, line in enumerate(lines):
        by_player[name_key(line.player)].append(index)
    if len({len(games) for games in by_player.values()}) > 1:
        extra = lines[max(by_player.values(), key=len)[-1]]
        message = _(
            "%(name)s is here more often than the others of this game. Check the name, the round and the table."
        )
        raise BadGameError([extra], message % {"name": extra.player})
    games = (
        [lines[at] for at in sorted(game) if not lines[at].is_absent] for game in zip(*by_player.values(), strict=True)
    )
    return [game for game in games if game]
