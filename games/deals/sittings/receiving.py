"""Taking in a deal from a score sheet exactly once, however late it comes and whatever happened meanwhile."""

from http import HTTPStatus
from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction
from django.http import Http404
from django.utils.translation import gettext as _

from clubs.access import Actor
from games import store
from games.access.records import may_rule, sitting_of
from games.deals.late.keeping import WAITS, awaited, keep
from games.deals.late.seen import Seen
from games.deals.recording.new_game import still_to_come
from games.deals.recording.outcome_form import OutcomeForm
from games.deals.recording.twins import agrees
from games.deals.recording.ways import FORMS
from games.deals.sittings.letters import DealLetter, faults_in
from games.deals.sittings.sheet import ScoreSheet
from games.display.summaries import Summary
from games.models import Game, LateArrival, Result
from games.wording import tell
from scoring.cardgame import Setup
from scoring.findings import BadSetupError


class Reply(NamedTuple):
    status: int = HTTPStatus.OK
    note: str = ""


class _RefusedError(Exception):
    def __init__(self, note: str, status: int = HTTPStatus.UNPROCESSABLE_ENTITY) -> None:
        self.reply = Reply(status, note)


def receive(actor: Actor, sitting_id: UUID, letter: DealLetter) -> Reply:
    try:
        with transaction.atomic():
            actor.club.lock()
            return _Delivery(actor, sitting_id, letter).take_in()
    except _RefusedError as refused:
        return refused.reply
    except BadSetupError as error:
        return Reply(HTTPStatus.UNPROCESSABLE_ENTITY, tell(error.finding))


class _Delivery:
    def __init__(self, actor: Actor, sitting_id: UUID, letter: DealLetter) -> None:
        self.actor, self.sitting_id, self.letter = actor, sitting_id, letter
        seen = Seen.read(actor, letter.data.get("seen", ""))
        self.seen = seen if seen and seen.sitting_id == sitting_id.hex else None
        self.late = self.seen.why_late(actor) if self.seen else ""
        self.sheet = None if self.late else ScoreSheet(sitting_of(actor, sitting_id))
        if not letter.is_valid():
            raise _RefusedError(faults_in(letter))
        self.sent = letter.cleaned_data

    def take_in(self) -> Reply:
        if (earlier := Result.objects.filter(request_token=self.sent["token"]).first()) is not None:
            return self._again(earlier.game)
        stored = Game.objects.filter(public_id=self.sent["deal"]).first()
        if stored and stored.evening.club != self.actor.club:
            raise Http404
        if stored and self.sent["version"] is None:  # as it was before the phone mended it
            return self._again(stored)
        if not self.sheet:
            return self._keep_for_the_leader(self.late, stored)
        if self.seen and not self.seen.is_still(self.sheet.sitting):
            raise _RefusedError(_("The players at this table have changed. Check the names, and save again."))
        return self._mend(self.sheet, stored) if stored else self._add(self.sheet)

    def _again(self, game: Game) -> Reply:
        return Reply(HTTPStatus.ACCEPTED, str(WAITS)) if LateArrival.objects.filter(game=game).exists() else Reply()

    def _add(self, sheet: ScoreSheet) -> Reply:
        sitting, actor = sheet.sitting, self.actor
        form = self._judged(sheet.next_setup(self.sent["dealer"] % len(sitting.members)), sitting.short_names)
        if unseen := sheet.entered_after(self.sent["after"], self.sent["deals_made"]):
            return self._meet(unseen[0].summary, form, unseen[0].number)
        if sheet.open_game:
            raise _RefusedError(_("A deal is being scored move by move. Finish or void it, and save this again."))
        if sheet.final:
            raise _RefusedError(_("The match was over before this deal, so it was not added."))
        evening = sheet.evening_for(actor) or store.evening_for_next_deal(sheet.sitting, self.letter.day)
        if evening.is_ahead:
            raise _RefusedError(still_to_come(evening))
        game = store.add_game(sitting, evening, form.setup, public_id=self.sent["deal"], **self._about(form.setup))
        form.save(actor, game, request_token=self.sent["token"])
        last = next((deal.summary for deal in reversed(sheet.deals) if deal.number), None)
        if form.outcome.scores and last and last.lines.has_scores and agrees(last, sitting.members, form.outcome):
            return Reply(note=_("The last two deals have exactly the same points. If they are one deal, void one."))
        return Reply()

    def _meet(self, other: Summary, form: OutcomeForm, number: int | None) -> Reply:
        """Someone else has filled the row that this was typed in."""
        is_anothers = other.result and other.result.author and other.result.author != self.actor.author
        if self.seen and self.seen.round and (is_anothers or self.actor.is_organiser):
            return self._keep_for_the_leader(LateArrival.Reason.ENTERED, None)
        if agrees(other, other.game.sitting.members, form.outcome):
            note = _("Deal %(number)s had been entered already with the same result, so it counts once.")
            return Reply(note=note % {"number": number})
        note = _("Someone else has entered deal %(number)s differently. Is yours the same deal, or another one?")
        raise _RefusedError(note % {"number": number}, HTTPStatus.CONFLICT)

    def _mend(self, sheet: ScoreSheet, game: Game) -> Reply:
        result = game.current_result()
        is_unchanged = result and not result.is_void and result.version == self.sent["version"]
        may = game.sitting == sheet.sitting and may_rule(self.actor, game, result)
        if self.seen and self.seen.round and not (may and is_unchanged):
            return self._keep_for_the_leader(LateArrival.Reason.ENTERED, game)
        if not may or not result or result.is_void:
            raise _RefusedError(_("This deal can no longer be mended here. An organiser can correct it."))
        if not is_unchanged:
            message = _(
                "This game was changed while you were here, so nothing was saved. If you still mean it, save again."
            )
            raise _RefusedError(message)
        form = self._judged(game.setup, sheet.sitting.short_names)
        form.save(self.actor, game, change=Result.Change.CORRECTED, request_token=self.sent["token"])
        return Reply()

    def _keep_for_the_leader(self, reason: str, mended: Game | None) -> Reply:
        assert self.seen
        setup = mended.setup if mended else self.seen.setup(self.sent["dealer"])
        form = self._judged(setup, [member.call_name for member in self.seen.members])
        own_id = {} if mended else {"public_id": self.sent["deal"]}
        game = keep(self.seen, reason, setup, mended, **own_id, **self._about(setup))
        form.save(self.actor, game, request_token=self.sent["token"], **awaited(self.actor))
        return Reply(HTTPStatus.ACCEPTED, str(WAITS))

    def _judged(self, setup: Setup, names: list[str]) -> OutcomeForm:
        kind = FORMS[self.sent["way"]]
        if not kind.suits(setup):
            raise _RefusedError(_("The rules have changed, and a result is no longer entered this way."))
        if not (form := kind(setup, names, self.letter.data)).is_valid():
            raise _RefusedError(faults_in(form))
        return form

    def _about(self, setup: Setup) -> dict[str, Any]:
        return {"dealer": self.sent["dealer"] % setup.players, "entered_at": self.letter.moment}
