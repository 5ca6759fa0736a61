"""Every game of a period as a sheet that imports as the same games."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from typing import Any

from django.db.models import F

from clubs.files.writing import Value, as_csv, as_xlsx
from clubs.look_alikes import name_key
from clubs.models import Club
from games.imports.reading.columns import SUMS, Column
from games.imports.reading.lines import Ended
from games.leagues.contests import games_by_evening
from games.models import Adjustment, Evening, Game, Placing
from scoring.cardgame import CardGame, Setup
from scoring.sides import Sides

FORMATS = ("csv", "xlsx")

Row = dict[Column, Value]

_GAME = "result__game"
_OF_A_GAME = (Column.DATE, Column.KIND, Column.CARD_GAME, Column.PLAY, Column.ROUND, Column.TABLE)
_OF_A_PLAYER = (Column.PLAYER, Column.FAMILY_NAME, Column.PLACE, Column.POINTS)
_IF_USED = (Column.PAIR, Column.MATCH, Column.TARGET, Column.RULES, Column.GAMES, Column.WINS, Column.PLACE_POINTS)


def rows_between(club: Club, card_game: CardGame, first: date, last: date) -> list[Row]:
    """The games that count, and the evenings of which only totals are known."""
    people = _people(club)
    return [*_games(club, card_game, (first, last), people), *_totals(club, card_game, (first, last), people)]


def exported(rows: list[Row], card_game: CardGame, suffix: str) -> bytes:
    columns = [
        *_OF_A_GAME,
        *_OF_A_PLAYER,
        *[Column.CARDS_LEFT] * card_game.counts_cards_left,
        *[Column.PANTTI] * bool(card_game.pantti_name),
        Column.ENDING,
        *(column for column in _IF_USED if any(row.get(column) is not None for row in rows)),
    ]
    table: list[list[Value]] = [[str(column.label) for column in columns]]
    table += ([row.get(column) for column in columns] for row in rows)
    return as_xlsx(table, card_game.name) if suffix == "xlsx" else as_csv(table)


def _people(club: Club) -> dict[int, Row]:
    members = list(club.members.all())
    uses = Counter(key for member in members for key in set(map(name_key, member.spellings)))
    return {
        member.pk: {
            Column.PLAYER: member.full_name
            if uses[name_key(member.full_name)] == 1
            else f"{member.name} ({member.namesake})",
            Column.FAMILY_NAME: member.family_name,
        }
        for member in members
    }


def _games(club: Club, card_game: CardGame, dates: tuple[date, date], people: dict[int, Row]) -> Iterator[Row]:
    evenings = Evening.objects.filter(club=club, date__range=dates)
    of_the_period = {f"{_GAME}__evening__in": evenings, f"{_GAME}__sitting__game_key": card_game.key}
    placings = defaultdict(list)
    for game, *placing in (
        Placing.objects.counting()
        .filter(**of_the_period, **{f"{_GAME}__sitting__seats__number": F("seat")})
        .order_by("seat")
        .values_list(
            _GAME,
            f"{_GAME}__sitting__seats__member",
            "place",
            "score",
            "cards_left",
            "seat",
            "result__token_seat",
            "result__ending",
        )
    ):
        placings[game].append(placing)
    games = Game.objects.filter(evening__in=evenings, sitting__game_key=card_game.key)
    about = ("pk", "rules", "sitting", "sitting__evening", "sitting__round", "sitting__table", "sitting__target")
    stored = {row["pk"]: row for row in games.values(*about, "sitting__is_abandoned", "sitting__in_pairs")}
    within = {evening.pk: evening for evening in evenings}
    in_order = games_by_evening(card_game, within.keys())
    played = ((within[pk], contest.key) for pk in within for contest in in_order.get(pk, ()))
    matches: dict[int, int] = {}
    # A game that was entered or voided between the queries is left out.
    for number, (evening, key) in enumerate((pair for pair in played if pair[1] in placings and pair[1] in stored), 1):
        game, seats = stored[key], placings[key]
        shared: Row = {Column.DATE: evening.date, Column.KIND: evening.get_kind_display(), Column.PLAY: number}
        shared |= {Column.CARD_GAME: card_game.name, Column.RULES: _unusual(card_game.setup(len(seats)), game["rules"])}
        if game["sitting__evening"] == evening.pk:
            shared |= {Column.ROUND: game["sitting__round"], Column.TABLE: game["sitting__table"]}
        if game["sitting__target"] and game["sitting__evening"] in within and not game["sitting__is_abandoned"]:
            match = matches.setdefault(game["sitting"], len(matches) + 1)
            shared |= {Column.MATCH: match, Column.TARGET: game["sitting__target"]}
        for member, place, score, cards, seat, pantti, ending in seats:
            figures: Row = {Column.PLACE: place, Column.POINTS: score, Column.CARDS_LEFT: cards}
            figures |= {
                Column.PANTTI: "x" * (seat == pantti),
                Column.ENDING: str(Ended(ending or Ended.PLAYED_OUT).label),
            }
            if game["sitting__in_pairs"]:
                figures[Column.PAIR] = Sides(len(seats), in_pairs=True).of_seat(seat) + 1
            yield shared | people[member] | figures


def _unusual(usual: Setup, rules: dict[str, Any]) -> str | None:
    return ", ".join(f"{key}={value}" for key, value in rules.items() if usual.rules.get(key) != value) or None


def _totals(club: Club, card_game: CardGame, dates: tuple[date, date], people: dict[int, Row]) -> Iterator[Row]:
    for adjustment in Adjustment.objects.filter(
        imported_by__club=club, league__game_key=card_game.key, date__range=dates
    ):
        figures: Row = {column: getattr(adjustment, column) for column in SUMS}
        yield {
            Column.DATE: adjustment.date,
            Column.CARD_GAME: card_game.name,
            **people[adjustment.member_id],
            **figures,
        }
