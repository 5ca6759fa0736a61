from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from clubs.access import ClubRequest, for_organisers, for_readers
from games.access.passes import for_tables_and_readers
from games.access.records import game_of
from games.access.watching import is_unchanged, nothing_new
from games.models import ClubSettings, Game
from games.reviews.showing import review_for, sees_reviews
from games.reviews.storing import ReviewProgress, ask_for_review
from games.reviews.sums import has_sums, sums_so_far
from scoring.registry import GAMES
from scoring.review.luck import FEWEST_DEALS, splits
from scoring.review.review import Review, review_of
from scoring.verdict import judge


@for_tables_and_readers
def review(request: ClubRequest, public_id: UUID) -> HttpResponse:
    game = game_of(request.actor, public_id)
    if request.htmx:
        return _news(request, game)
    if not (found := review_for(request.actor, judge(game.log()))):
        return redirect(game)
    progress = ask_for_review(game) if found.adviser else None
    counts = [
        (statistic, [(name, count) for name, count in zip(game.sitting.short_names, each, strict=True) if count])
        for statistic, each in found.story.counts.items()
    ]
    return render(request, "games/reviews/review.html", {**_context(game, found, progress), "counts": counts})


def _news(request: ClubRequest, game: Game) -> HttpResponse:
    """A whole room may be asking, so the moves are read only once the review is ready."""
    if not is_unchanged(request, game) or not sees_reviews(request.actor):
        return HttpResponseClientRefresh()
    progress = ask_for_review(game)
    if not progress.stored and not progress.has_failed and request.GET.get("done") == str(progress.seats_done):
        return nothing_new()
    found = review_of(judge(game.log())) if progress.stored else None
    return render(request, "games/reviews/review.html#appraisals", _context(game, found, progress))


def _context(game: Game, found: Review | None, progress: ReviewProgress | None) -> dict[str, Any]:
    names = game.sitting.short_names
    context = {"game": game, "names": names, "review": found, "progress": progress}
    if found and progress and progress.stored and (appraisals := progress.stored.appraisals_in(game.setup.game)):
        remarks = [found.remark_on(seat, appraisal) for seat, appraisal in enumerate(appraisals)]
        context["players"] = list(zip(names, appraisals, splits(appraisals), remarks, strict=True))
    return context


@for_readers
def player_sums(request: ClubRequest, member_id: UUID, game_key: str) -> HttpResponse:
    """A part of the player's page."""
    member = get_object_or_404(request.actor.club.members, public_id=member_id)
    if not (card_game := GAMES.get(game_key)):
        raise Http404
    page = reverse("games:player", args=[request.actor.club.slug, member_id], query={"game": game_key})
    if not request.htmx:
        return redirect(page)
    if not has_sums(request.actor, member, card_game):
        return HttpResponseClientRedirect(page)
    context = {"sums": sums_so_far(member, card_game), "fewest": FEWEST_DEALS}
    return render(request, "games/reviews/sums.html", context)


@for_organisers
def switch(request: ClubRequest) -> HttpResponse:
    if (wanted := request.POST.get("reviews")) not in ("on", "off"):
        return render(request, "games/reviews/switch.html", {"is_on": sees_reviews(request.actor)})
    ClubSettings.objects.update_or_create(club=request.actor.club, defaults={"shows_reviews": wanted == "on"})
    messages.success(request, _("The settings are saved."))
    return redirect("games:review-switch", request.actor.club.slug)
