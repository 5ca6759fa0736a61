from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers, for_scorers
from clubs.forms import posted
from games import store
from games.access.passes import for_tables
from games.access.records import game_of, may_rule, may_rule_every_deal
from games.deals.corrections.forms import AmendForm, ChangeForm
from games.deals.recording.outcome_entry import OutcomeEntry
from games.deals.recording.twins import twins_of, warn_of_twins
from games.display.score_lines import ScoreLines
from games.display.summaries import summaries
from games.leagues.seasons import contested
from games.models import Game, HouseRules, Result

ChangeView = Callable[[ClubRequest, Game, Result | None], HttpResponse]


def changes_a_game(view: ChangeView) -> Callable[..., HttpResponse]:
    """Hands the view the game and its current result, which hold still while a form is saved."""

    def with_game(request: ClubRequest, public_id: UUID, *, lock: bool) -> HttpResponse:
        game = game_of(request.actor, public_id, lock=lock)
        result = game.current_result()
        if not may_rule(request.actor, game, result):
            raise PermissionDenied
        if lock and ChangeForm(game, request.POST, needs_reason=False).already_made(request):
            return redirect(game)
        return view(request, game, result)

    @wraps(view)
    def checked(request: ClubRequest, public_id: UUID) -> HttpResponse:
        if request.method != "POST" or request.htmx:
            return with_game(request, public_id, lock=False)
        with transaction.atomic():
            request.actor.club.lock()
            response = with_game(request, public_id, lock=True)
        for season in (
            contested(request.actor.club) if request.actor.is_organiser and response.status_code == 302 else ()
        ):
            message = _(
                "%(season)s now has another leader than when it was closed. Decide on the champion from the home page."
            )
            messages.warning(request, message % {"season": season})
        return response

    return checked


@for_tables
@changes_a_game
def set_result(request: ClubRequest, game: Game, result: Result | None) -> HttpResponse:
    """Corrects a result, or gives an open game its first. Any logged moves are kept."""
    usual = HouseRules.of(request.actor.club)[game.sitting.game_key].way
    entry = OutcomeEntry(request, game.setup, game.sitting.names, usual, result)
    if request.htmx:
        return entry.preview()
    details = ChangeForm(game, posted(request), needs_reason=result is not None)
    if entry.form.is_valid() and details.is_valid():
        entry.form.save(
            request.actor,
            game,
            change=Result.Change.CORRECTED if result else Result.Change.RECORDED,
            **details.version_fields(),
        )
        messages.success(request, _("The result is saved."))
        warn_of_twins(request, [game])
        return redirect(game)
    context = {"game": game, "entry": entry, "details": details, "lines": _lines(game, result)}
    return render(request, "games/corrections/set_result.html", context)


@for_tables
@changes_a_game
def void(request: ClubRequest, game: Game, result: Result | None) -> HttpResponse:
    if result and result.is_void:
        return redirect(game)
    form = ChangeForm(game, posted(request), needs_reason=result is not None)
    if form.is_valid():
        store.void(game, result, author=request.actor.author, **form.version_fields())
        messages.success(request, _("The game is voided, and no longer counts."))
        return redirect(game)
    return render(request, "games/corrections/void.html", {"game": game, "form": form, "lines": _lines(game, result)})


@for_tables
@require_POST
@changes_a_game
def restore(request: ClubRequest, game: Game, result: Result | None) -> HttpResponse:
    if result and result.is_void and (form := _one_button_form(request, game)) and _is_another_game(request, game):
        fields = {
            "is_void": False,
            "change": Result.Change.RESTORED,
            "author": request.actor.author,
            **form.version_fields(),
        }
        # A game that was voided while open has no result to bring back, and opens again.
        store.revise(result, is_current=bool(result.evidence), **fields)
        game.evening.hold()
        messages.success(request, _("The game is back."))
    return redirect(game)


@for_organisers
@require_POST
@changes_a_game
def uphold(request: ClubRequest, game: Game, result: Result | None) -> HttpResponse:
    if result and result.is_disputed and (form := _one_button_form(request, game)):
        store.revise(
            result, is_ruled=True, change=Result.Change.UPHELD, author=request.actor.author, **form.version_fields()
        )
        messages.success(request, _("The result stands."))
    return redirect(game)


@for_scorers
@changes_a_game
def amend(request: ClubRequest, game: Game, result: Result | None) -> HttpResponse:
    # The seats are those of every deal at the table, so a scorer must have a say in each.
    if not may_rule_every_deal(request.actor, game.sitting):
        raise PermissionDenied
    form = AmendForm(game, posted(request), is_open=result is None)
    if form.is_valid():
        form.save(request.actor)
        messages.success(request, _("The changes are saved."))
        warn_of_twins(request, [game_of(request.actor, game.public_id)])
        return redirect(game)
    return render(request, "games/corrections/amend.html", {"game": game, "form": form})


def _one_button_form(request: ClubRequest, game: Game) -> ChangeForm | None:
    form = ChangeForm(game, request.POST, needs_reason=False)
    if form.is_valid():
        return form
    messages.error(
        request, _("This game was changed while you were here, so nothing was saved. This is how it stands.")
    )
    return None


def _is_another_game(request: ClubRequest, game: Game) -> bool:
    """The game's page names its twins, and its button says that she has seen them."""
    twins = {str(twin.game.public_id) for twin in twins_of(summaries([game])[0])}
    if unseen := twins.difference(request.POST.getlist("beside")):
        messages.warning(request, _("The game was not brought back, because it has been entered again."))
    return not unseen


def _lines(game: Game, result: Result | None) -> ScoreLines | None:
    return ScoreLines.stored(game.sitting, result) if result and result.evidence else None
