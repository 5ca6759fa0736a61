"""What a game or a match adds to each player's account."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from scoring.leagues.meetings import Placed
from scoring.sides import Sides

# `beaten` is added up in parts of this size, so that it stays exact: half an opponent is a whole number of them at
# every table of up to eleven.
WHOLE_TABLE = 5040

PlacePoints = Mapping[int, Sequence[int]]  # by table size, from the first place down


class Totals(NamedTuple):
    """A game that lacks a figure is left out of it, so each sum has its own count of games."""

    games: int = 0
    wins: int = 0
    games_with_wins: int = 0
    points: int = 0
    games_with_points: int = 0
    cards_left: int = 0
    games_with_cards: int = 0
    beaten: int = 0
    place_points: int = 0
    games_with_places: int = 0


def added(parts: Iterable[Sequence[int]]) -> Totals:
    return Totals(*map(sum, zip(*parts, strict=True)))


def points_by_place(players: int, chosen: PlacePoints) -> Sequence[int]:
    """Unless the club says otherwise, the last gets 1 and each place above one more."""
    return chosen.get(players) or range(players, 0, -1)


class Contest(NamedTuple):
    """One game or one whole match, in seat order. Where only the winner is known, the others tie."""

    key: int  # the caller's, to find it by
    players: Sequence[int]
    places: Sequence[int]
    scores: Sequence[int] | None = None
    left: Sequence[int] | None = None
    in_pairs: bool = False

    @property
    def sides(self) -> Sides:
        return Sides(len(self.players), self.in_pairs)

    @property
    def placed(self) -> Placed:
        return Placed(self.players, self.places, self.in_pairs)

    def totals_of(self, seat: int, place_points: PlacePoints) -> Totals:
        """Two pairs are a table of two, so a partner is never among those beaten or tied with."""
        places = self.sides.shared(self.places) if self.in_pairs else self.places
        place, opponents = self.places[seat], len(places) - 1
        halves = sum((other > place) + (other >= place) for other in places) - 1
        return Totals(
            games=1,
            wins=int(place == 1),
            games_with_wins=1,
            points=self.scores[seat] if self.scores else 0,
            games_with_points=int(bool(self.scores)),
            cards_left=self.left[seat] if self.left else 0,
            games_with_cards=int(bool(self.left)),
            beaten=halves * WHOLE_TABLE // (2 * opponents),
            place_points=points_by_place(len(places), place_points)[place - 1],
            games_with_places=1,
        )


def evening_totals(
    contests: Iterable[Contest], place_points: PlacePoints, first_games: int | None = None
) -> dict[int, Totals]:
    """A game past one player's first few still counts for the others at that table."""
    parts = defaultdict(list)
    for contest in contests:
        for seat, player in enumerate(contest.players):
            parts[player].append(contest.totals_of(seat, place_points))
    return {player: added(games[:first_games]) for player, games in parts.items()}
