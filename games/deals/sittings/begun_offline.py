"""A score sheet that a phone began with no connection: the blank ones it chose from, and making it real."""

from collections.abc import Iterator
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django import forms
from django.http import Http404, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_scorers
from clubs.editing import edits
from clubs.models import Member
from games import store
from games.access.letters import answer
from games.deals.late.seen import members_after_merges
from games.deals.sittings.letters import LetterForm, faults_in
from games.deals.sittings.page import screen_of, sheet_context
from games.models import Evening, HouseRules, Sitting
from games.wording import tell
from scoring.findings import BadSetupError
from scoring.registry import GAMES

BLANK_ID = UUID(int=0)  # the script puts an id of its own for this, and a name for each ⟦seat⟧


def blank_sheets(request: ClubRequest, house: HouseRules) -> Iterator[dict[str, Any]]:
    """One for each table that the club's rules allow, so the script need not know which those are."""
    actor = request.actor
    evening = Evening(club=actor.club, date=actor.club.today())
    in_pairs = house.card_game.pair_tables if house.plays_in_pairs else ()
    for players in house.table_sizes:
        for pairs in (False, True) if players in in_pairs else (False,):
            blank = Sitting(public_id=BLANK_ID, evening=evening, game_key=house.game_key, in_pairs=pairs)
            blank.members = [Member(club=actor.club, given_name=f"⟦{seat}⟧") for seat in range(players)]
            context = sheet_context(actor, blank, {})
            yield {"sitting": blank, "html": render_to_string("games/sittings/sitting.html#page", context, request)}


class SheetLetter(LetterForm):
    game = forms.ChoiceField(choices=[(key, key) for key in GAMES])
    target = forms.IntegerField(required=False)
    in_pairs = forms.BooleanField(required=False)

    def clean(self) -> None:
        if self.errors:
            return
        card_game, ids = GAMES[self.cleaned_data["game"]], self.data.getlist("player")  # type: ignore[attr-defined]
        if self.cleaned_data["target"] not in (None, 0, *card_game.match_targets):
            raise forms.ValidationError(_("The sheet has changed, and that target no longer suits it."))
        try:
            card_game.check_players(len(ids), in_pairs=self.cleaned_data["in_pairs"])
        except BadSetupError as error:
            raise forms.ValidationError(tell(error.finding)) from error
        self.members = (
            members_after_merges(self.club, [str(forms.UUIDField().clean(written_id)) for written_id in ids]) or []
        )
        if not self.members:
            raise forms.ValidationError(_("One of the players is no longer on the club’s list, so this is not saved."))


@for_scorers
@require_POST
@edits
def begin(request: ClubRequest) -> HttpResponse:
    """The letter's token becomes the sitting's public id, by which the phone already knows it."""
    club, letter = request.actor.club, SheetLetter(request)
    if not letter.is_valid():
        return answer("", HTTPStatus.UNPROCESSABLE_ENTITY, faults_in(letter))
    sent = letter.cleaned_data
    if not (found := Sitting.objects.filter(public_id=sent["token"]).first()):
        fields = {"public_id": sent["token"], "target": sent["target"] or None, "in_pairs": sent["in_pairs"]}
        found = store.add_sitting(store.evening_on(club, letter.day), GAMES[sent["game"]], letter.members, **fields)
    if found.evening.club != club:
        raise Http404
    return answer(screen_of(request, found))
