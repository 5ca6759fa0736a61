from uuid import UUID

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render

from clubs.access import ClubRequest, for_readers
from clubs.models import Member
from games.display.summaries import summaries
from games.leagues.history import History, histories, latest_game_key
from games.leagues.periods import Period
from games.leagues.players.career import Career, attendance
from games.leagues.players.ratings import Ratings
from games.leagues.seasons import titles
from games.models import Entrant, Game, Seat
from games.reviews.sums import has_sums

_OPPONENTS_SHOWN = 15
_GAMES_A_PAGE = 30


def card_games(request: ClubRequest, otherwise: str | None = None) -> tuple[list[History], History]:
    """One for each card game of the club's, and the one that the address asks for."""
    main = {key: history for key, history in histories(request.actor.club).items() if history.league.is_main}
    key = request.GET.get("game") or otherwise or latest_game_key(request.actor.club) or next(iter(main))
    if key not in main:
        raise Http404
    return list(main.values()), main[key]


@for_readers
def players(request: ClubRequest) -> HttpResponse:
    every, history = card_games(request)
    forms = Ratings(history).latest()
    own_players = request.actor.club.members.exclude(status=Member.Status.VISITOR)
    rated = [(member, forms[member.pk]) for member in own_players if member.pk in forms]
    context = {
        "histories": every,
        "history": history,
        "playing": sorted(
            (ranked for ranked in rated if ranked[0].is_current),
            key=lambda ranked: (-ranked[1].mean, ranked[0].sort_key),
        ),
        "former": sorted(
            (ranked for ranked in rated if not ranked[0].is_current), key=lambda ranked: ranked[0].sort_key
        ),
    }
    return render(request, "games/players/players.html", context)


@for_readers
def player(request: ClubRequest, member_id: UUID) -> HttpResponse:
    member = get_object_or_404(request.actor.club.members, public_id=member_id)
    latest = Seat.objects.filter(member=member).order_by("pk").values_list("sitting__game_key", flat=True).last()
    every, history = card_games(request, latest)
    career = Career(member, history)
    won = titles().filter(member=member).select_related("season__league")
    context = {
        "histories": every,
        "history": history,
        "member": member,
        "career": career,
        "opponents": career.opponents(None if "everyone" in request.GET else _OPPONENTS_SHOWN),
        "has_sums": has_sums(request.actor, member, history.league.card_game),
        "opponent_count": len(career.records),
        "attendance": [] if request.actor.is_public else attendance(member),
        "championships": [
            entrant.championship.evening for entrant in Entrant.objects.champions().filter(member=member)
        ],
        "titles": [(finish.season.league, Period.of_closed(finish.season)) for finish in won.order_by("-season__last")],
    }
    return render(request, "games/players/player.html", context)


@for_readers
def meetings(request: ClubRequest, member_id: UUID, opponent_id: UUID) -> HttpResponse:
    member, opponent = (
        get_object_or_404(request.actor.club.members, public_id=public_id) for public_id in (member_id, opponent_id)
    )
    every, history = card_games(request)
    met = [
        contest.key
        for contest in Career(member, history).games
        if opponent.pk in contest.placed.opponents_of(member.pk)
    ]
    page = Paginator(met[::-1], _GAMES_A_PAGE).get_page(request.GET.get("page"))
    games = summaries(Game.objects.of(request.actor.club).filter(pk__in=page.object_list).newest_first())
    rows = [
        (
            summary.game,
            [
                summary.lines.by_seat[summary.game.sitting.members.index(who)].figures.place
                for who in (member, opponent)
            ],
        )
        for summary in games
        if {member, opponent} <= set(summary.game.sitting.members)  # unless it has just been changed or undone
    ]
    context = {
        "histories": every,
        "history": history,
        "member": member,
        "opponent": opponent,
        "page": page,
        "rows": rows,
    }
    return render(request, "games/players/meetings.html", context)
