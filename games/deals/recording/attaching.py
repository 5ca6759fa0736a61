"""A log of a game that was typed in, or begun, before: its moves go to that game, which so counts once."""

from dataclasses import replace
from datetime import date, timedelta
from uuid import UUID

from django import forms
from django.utils.translation import gettext as _

from clubs.access import Actor
from clubs.files.dates import written
from games import store
from games.access.records import game_of, may_rule, signature
from games.deals.recording.log_forms import SaveLogForm
from games.deals.recording.renumbering import renumber_seats
from games.deals.recording.twins import agrees, played_by
from games.display.summaries import Summary
from games.models import Game, Result
from scoring import Log
from scoring.outcome import Outcome
from scoring.verdict import judge

_ANOTHER = "another"
_DATES_MAY_DIFFER_BY = timedelta(days=31)  # either may have been entered under the day it was typed on


class SameGameForm(forms.Form):
    """Has no field unless the log's players have a game that it may be of."""

    def __init__(self, actor: Actor, log: Log, outcome: Outcome, answers: SaveLogForm) -> None:
        super().__init__(answers.data if answers.is_bound else None)
        self._actor, self._log, self._outcome, self._members = actor, log, outcome, answers.chosen_members()
        likely = self._likely_games(answers.chosen_day()) if self._members else []
        self._games = {str(summary.game.public_id): summary for summary in likely}
        if self._games or self.data.get("same_as", _ANOTHER) != _ANOTHER:
            self.fields["same_as"] = forms.ChoiceField(
                label=_("Is this a game that is here already?"),
                help_text=_("If it is, the log is attached to that game, and it counts once."),
                choices=[
                    *((key, self._in_words(summary)) for key, summary in self._games.items()),
                    (_ANOTHER, _("No, it is another game")),
                ],
                widget=forms.RadioSelect({"class": "stacked"}),
                error_messages=dict.fromkeys(("required", "invalid_choice"), _("Answer this too.")),
            )

    @property
    def game(self) -> Game | None:
        chosen = self._games.get(self.cleaned_data.get("same_as", ""))
        return chosen.game if chosen else None

    def clean(self) -> None:
        if not (game := self.game):
            return
        if not may_rule(self._actor, game, game.current_result()):
            self.add_error("same_as", _("That game is here already, and only an organiser can attach a log to it."))
        elif not self._has_the_sides_of(game):
            message = _("That game has other partners than the log. If it is the same game, void it and save the log.")
            self.add_error("same_as", message)
        elif not self._as_seated_at(game) and game.sitting.games.exclude(pk=game.pk).exclude(events=None).exists():
            message = _("The log has another order of play than this table’s other logs, so it cannot be attached.")
            self.add_error("same_as", message)

    def attach_to(self, game: Game, token: UUID) -> None:
        game_of(self._actor, game.public_id, lock=True)  # against a table that is still tapping it
        if not (log := self._as_seated_at(game)):
            renumber_seats(game.sitting, self._members)
            log = self._log
        game = game_of(self._actor, game.public_id)
        store.replace_moves(game, log, token)
        fields = {"change": Result.Change.LOGGED, "request_token": token, **signature(self._actor)}
        store.add_judged_result(game, judge(log), **fields)

    def _likely_games(self, day: date) -> list[Summary]:
        """Of that day whatever their result, which may have been mistyped; of other days only with the same points."""
        days = (day - _DATES_MAY_DIFFER_BY, day + _DATES_MAY_DIFFER_BY)
        near = played_by(self._actor.club, self._log.setup.game.key, self._members, evening__date__range=days)
        likely = [
            summary
            for summary in near
            if not (summary.result and (summary.result.is_from_moves or summary.result.is_ruling))
            if summary.game.evening.date == day or (summary.lines.has_scores and self._agrees(summary))
        ]
        return sorted(likely, key=lambda summary: not self._agrees(summary))

    def _has_the_sides_of(self, game: Game) -> bool:
        stored, logged = game.sitting.members_by_side, self._log.setup.sides.grouped(self._members)
        return set(map(frozenset, stored)) == set(map(frozenset, logged))

    def _agrees(self, stored: Summary) -> bool:
        return agrees(stored, self._members, self._outcome)

    def _in_words(self, stored: Summary) -> str:
        told = {"day": written(stored.game.evening.date), "who_won": stored.lines.who_won}
        if not stored.result:
            return _("Yes, the game of %(day)s that has no result yet. The log replaces its moves.") % told
        if self._agrees(stored):
            return _("Yes, the game of %(day)s. %(who_won)s, and the result is the same.") % told
        if not self._outcome.places:
            return _("Yes, the game of %(day)s. %(who_won)s, and that result stays.") % told
        return _("Yes, the game of %(day)s. %(who_won)s. The log gives another result, which replaces that.") % told

    def _as_seated_at(self, game: Game) -> Log | None:
        """The log with that table's seat numbers, if the turn goes round in the same order."""
        log, seats = self._log, [game.sitting.members.index(member) for member in self._members]
        if any(seat != (seats[0] + step) % len(seats) for step, seat in enumerate(seats)):
            return None
        was_in = [seats.index(seat) for seat in range(len(seats))]
        return replace(
            log,
            setup=replace(log.setup, dealer=None if log.setup.dealer is None else seats[log.setup.dealer]),
            players=tuple(log.players[seat] for seat in was_in),
            entries=tuple(
                entry if entry.seat is None else entry._replace(seat=seats[entry.seat]) for entry in log.entries
            ),
            claimed_winners=log.claimed_winners and tuple(sorted(seats[seat] for seat in log.claimed_winners)),
            claimed_scores=log.claimed_scores and tuple(log.claimed_scores[seat] for seat in was_in),
        )
