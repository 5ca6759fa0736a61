from dataclasses import replace
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.access import Actor
from clubs.editing import EditForm
from clubs.forms import MemberField
from clubs.models import Member
from games import store
from games.access.records import signature
from games.fields import PlayedOnField, RevisionForm, SeatField, refuse_repeats
from games.models import LONGEST_REASON, Amendment, Game
from games.tokens import TokenForm
from scoring import replay
from scoring.verdict import judge


class ChangeForm(RevisionForm, TokenForm[Game]):
    reason = forms.CharField(
        label=_("Reason"),
        help_text=_("Say briefly why. It shows in the game’s history."),
        max_length=LONGEST_REASON,
        widget=forms.TextInput({"autocomplete": "off"}),
        error_messages={"required": _("Write the reason in a few words.")},
    )

    def __init__(self, game: Game, data: Any, *, needs_reason: bool) -> None:
        super().__init__(None if data is None else data.copy(), initial={"revision": game.revision})
        self.game = game
        self.fields["reason"].required = needs_reason
        if not needs_reason:
            self.fields["reason"].label = _("Reason, if you like")

    def made_by(self, token: UUID) -> Game | None:
        records = self.game.results, self.game.sitting.amendments
        return self.game if any(queryset.filter(request_token=token).exists() for queryset in records) else None

    def clean(self) -> None:
        token = self.cleaned_data.get("token")
        if self.cleaned_data.get("revision") != self.game.revision or (token and self.made_by(token)):
            self.renew_token()
            self.data["revision"] = str(self.game.revision)  # type: ignore[index]
            raise forms.ValidationError(
                _("This game was changed while you were here, so nothing was saved. If you still mean it, save again.")
            )

    def version_fields(self) -> dict[str, Any]:
        return {"reason": self.cleaned_data["reason"], "request_token": self.cleaned_data["token"]}


class AmendForm(ChangeForm, EditForm):
    """Who sat where, the date, and the dealer of a game that is still open. No move or figure changes."""

    not_stored = ("reason",)

    def __init__(self, game: Game, data: Any, *, is_open: bool) -> None:
        super().__init__(game, data, needs_reason=not is_open)
        club, sitting = game.evening.club, game.sitting
        everyone = list(club.members.all())
        for seat, member in enumerate(sitting.members):
            label = _("Seat %(number)s") % {"number": seat + 1}
            if (partner := sitting.sides.partner_of(seat)) is not None:
                label = _("Seat %(number)s, partner of seat %(partner)s") % {"number": seat + 1, "partner": partner + 1}
            self.fields[f"seat-{seat}"] = MemberField(everyone, label=label, initial=member)
        if is_open and game.setup.dealer is not None:
            seats = [str(self.fields[f"seat-{seat}"].label) for seat in range(game.setup.players)]
            self.fields["dealer"] = SeatField(seats, label=_("Who dealt?"), initial=game.setup.dealer)
        self.fields["date"] = PlayedOnField(club, game.evening.date)
        self.fields["reason"] = self.fields.pop("reason")  # last

    def clean_dealer(self) -> int:
        dealer: int = self.cleaned_data["dealer"]
        setup = self.game.setup
        dealt_so = replace(setup, dealer=dealer)
        if dealer != setup.dealer and replay(dealt_so, self.game.entries()).fault:
            raise forms.ValidationError(_("The moves logged so far do not fit the hands that this dealer would deal."))
        return dealer

    def clean(self) -> None:
        super().clean()
        refuse_repeats(self, self.game.setup.players)

    def save(self, actor: Actor) -> None:
        noted = {
            "sitting": self.game.sitting,
            "reason": self.cleaned_data["reason"],
            "author": actor.author,
            "request_token": self.cleaned_data["token"],
        }
        self._reseat(noted)
        self._redate(noted)
        if self.cleaned_data.get("dealer", self.game.dealer) != self.game.dealer:
            self.game.update(dealer=self.cleaned_data["dealer"])
            dealt_again = Game.objects.get(pk=self.game.pk)
            store.add_judged_result(dealt_again, judge(dealt_again.log()), **signature(actor))

    def _reseat(self, noted: dict[str, Any]) -> None:
        sitting = self.game.sitting
        members: list[Member] = [self.cleaned_data[f"seat-{seat}"] for seat in range(len(sitting.members))]
        for old, new in zip(sitting.members, members, strict=True):
            if old != new:
                Amendment.objects.create(old_member=old, new_member=new, **noted)
        store.reseat(sitting, members)

    def _redate(self, noted: dict[str, Any]) -> None:
        game, day = self.game, self.cleaned_data["date"]
        if day != game.evening.date:
            Amendment.objects.create(game=game, old_date=game.evening.date, new_date=day, **noted)
            store.move_game(game, store.evening_on(game.evening.club, day))
