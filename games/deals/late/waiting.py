"""Late games as the leader sees them: each beside the games that it may be a second copy of."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from games.deals.recording.twins import agrees, played_by
from games.display.summaries import Summary, summaries
from games.models import Game, LateArrival


@dataclass(frozen=True)
class Rival:
    summary: Summary
    is_alike: bool


@dataclass(frozen=True)
class Waiting:
    arrival: LateArrival
    summary: Summary

    @cached_property
    def rivals(self) -> list[Rival]:
        """Looked for now, as the slip may have been typed after the phone's game came."""
        game, members = self.summary.game, self.summary.game.sitting.members
        club = game.evening.club
        theirs = [summary.game.pk for summary in played_by(club, game.sitting.game_key, members, evening=game.evening)]
        games = Game.objects.of(club).not_voided().exclude(pk__in=LateArrival.objects.values("game"))
        found = games.filter(pk__in=theirs) | games.filter(sitting__public_id=self.arrival.meant_for)
        return [
            Rival(summary, summary.game.pk in theirs and agrees(summary, members, self.summary.lines.outcome))
            for summary in summaries(found.order_by("order"))
        ]

    @property
    def shown(self) -> str:
        """What a decision was made on. It is asked again if that has changed."""
        games = (self.summary.game, *(rival.summary.game for rival in self.rivals))
        return " ".join(f"{game.public_id.hex[:8]}:{game.revision}" for game in games)


def waiting_among(games: Iterable[Summary]) -> dict[Game, Waiting]:
    unsettled = {
        summary.game.pk: summary for summary in games if not summary.game.sitting.round and _is_unsettled(summary)
    }
    arrivals = LateArrival.objects.filter(game__in=unsettled)
    return {unsettled[arrival.game_id].game: Waiting(arrival, unsettled[arrival.game_id]) for arrival in arrivals}


def _is_unsettled(summary: Summary) -> bool:
    return not summary.result or summary.result.is_awaited
