"""The places that the leaders have held over a period."""

from itertools import accumulate

from django.http import HttpResponse
from django.shortcuts import render

from clubs.access import ClubRequest, for_readers
from games.display import charts
from games.leagues.competition import Competition
from games.leagues.figures import UNKNOWN
from games.leagues.pages.spans import spans_of
from games.leagues.pages.views import in_competition

_RACERS = 5
_LOWEST_DRAWN = 10  # one bad first evening would otherwise squeeze the race into a strip


@for_readers
@in_competition
def race(request: ClubRequest, competition: Competition) -> HttpResponse:
    spans = spans_of(competition)
    progress = competition.progress(set(accumulate(len(span.tallies) for span in spans)))
    racers = [player for player, rank in progress[-1].ranks.items() if rank][:_RACERS] if spans else []
    ranks = [[standings.ranks.get(player) for standings in progress] for player in racers]
    scale = range(
        1, min(max([2, *(rank for player_ranks in ranks for rank in player_ranks if rank)]), _LOWEST_DRAWN) + 1
    )
    named = [(competition.members[player], player_ranks) for player, player_ranks in zip(racers, ranks, strict=True)]
    context = {
        "competition": competition,
        "spans": spans,
        "scale": scale,
        "is_cut": any(rank and rank > scale[-1] for player_ranks in ranks for rank in player_ranks),
        "lines": [
            (member, " ".join(charts.points([rank and min(rank, scale[-1]) for rank in player_ranks], 1, scale[-1])))
            for member, player_ranks in named
        ],
        "figures": [
            (member, [f"{rank}." if rank else UNKNOWN for rank in player_ranks]) for member, player_ranks in named
        ],
    }
    return render(request, "games/leagues/race.html", context)
