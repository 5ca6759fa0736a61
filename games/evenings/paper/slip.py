"""One table's slip of paper: a row for each player. The usual result form does the checking."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from clubs.access import ClubRequest
from clubs.forms import NameField
from clubs.models import Member
from games.deals.recording.new_game import game_made_by
from games.deals.recording.outcome_form import OutcomeForm
from games.deals.recording.ways import FORMS
from games.evenings.paper.columns import columns_of
from games.evenings.paper.roster import Roster
from games.fields import SeatField, refusal
from games.models import Game, HouseRules, Sitting, Way
from games.tokens import TokenForm
from games.wording import say
from scoring.findings import BadSetupError, ImpossibleResultError
from scoring.options import Rules
from scoring.reported import Question, one_for_each_side
from scoring.sides import seated_opposite

_NO_RESULT = ("pairs", "another_game", "did_play")  # ticks that leave a slip blank


@dataclass(frozen=True)
class Row:
    name: forms.BoundField
    number: forms.BoundField | None
    marks: list[tuple[Question, forms.BoundField]]
    is_spare: bool
    guest: forms.BoundField | None  # offered once the name is found to be nobody's


class SlipForm(TokenForm[Game]):
    stopped = forms.BooleanField(label=_("Stopped early"), required=False)
    another_game = forms.BooleanField(label=_("This is another game"), required=False)
    did_play = forms.BooleanField(label=_("These players did play"), required=False)
    games_seen = forms.IntegerField(required=False, initial=0, widget=forms.HiddenInput)
    finishes = forms.UUIDField(required=False, widget=forms.HiddenInput)  # a game whose logging was given up
    drawn = forms.CharField(required=False, widget=forms.HiddenInput)  # the names that the page came with

    def __init__(
        self,
        house: HouseRules,
        sitting: Sitting | None,
        roster: Roster,
        data: Any,
        index: int,
        initial: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(data, prefix=f"t{index}", initial=dict(initial or {}), label_suffix="")
        self.house, self.sitting, self.roster = house, sitting, roster
        self.is_asked_about = False
        self.is_of_old_seats = False
        self._strangers: set[int] = set()
        self.open_game: Game | None = None
        self.number = sitting.table if sitting else index + 1
        self._seats = range(house.card_game.players[-1])
        if house.card_game.pair_tables:
            usual = sitting.sides.in_pairs if sitting else house.plays_in_pairs
            self.fields["pairs"] = forms.BooleanField(label=_("In pairs"), required=False, initial=usual)
        self.columns = columns_of(house, in_pairs=self.in_pairs)
        self.way, self.questions = self.columns.way, self.columns.questions
        self._drawn = sitting.sides.listed(sitting.names) if sitting else []
        self.fields["drawn"].initial = ", ".join(self._drawn)
        for seat in self._seats:
            self.fields[f"name-{seat}"] = NameField(required=False, initial=dict(enumerate(self._drawn)).get(seat))
            self.fields[f"guest-{seat}"] = forms.BooleanField(label=_("Add this name as a guest"), required=False)
            self.fields[f"number-{seat}"] = forms.CharField(required=False)
            for question in self.questions:
                self.fields[f"{question.key}-{seat}"] = forms.BooleanField(required=False)

    @property
    def in_pairs(self) -> bool:
        """Then partners are on one row after the other."""
        return "pairs" in self.fields and bool(self["pairs"].value())

    @property
    def is_another_game(self) -> bool:
        return bool(self["another_game"].value())

    @property
    def seats_have_changed(self) -> bool:
        """Since the page was made. A table that is gone has no players."""
        then, now = self["drawn"].data, self.fields["drawn"].initial
        return bool(then) and set(then.split(", ")) != set(now.split(", "))

    def rows(self) -> list[Row]:
        shown = len(self._drawn) or self.house.table_size
        return [
            Row(
                self[f"name-{seat}"],
                None if self.way is Way.WINNER else self[f"number-{seat}"],
                [(question, self[f"{question.key}-{seat}"]) for question in self.questions],
                is_spare=seat >= shown and not (self[f"name-{seat}"].value() or self[f"number-{seat}"].value()),
                guest=self[f"guest-{seat}"] if seat in self._strangers or self[f"guest-{seat}"].value() else None,
            )
            for seat in self._seats
        ]

    @property
    def is_blank(self) -> bool:
        """Left for later: nothing is written but the names that the draw put there."""
        written = [field for field in self if field.data and not field.is_hidden and field.name not in _NO_RESULT]
        was_drawn = self.sitting or self["drawn"].data == self._names_sent
        return all(field.name.startswith("name-") and was_drawn for field in written)

    @property
    def is_touched(self) -> bool:
        """Anything is typed, if only a substitute's name."""
        return not self.is_blank or self._names_sent != (self["drawn"].data or "")

    @property
    def _names_sent(self) -> str:
        return ", ".join(filter(None, (self[f"name-{seat}"].data for seat in self._seats)))

    def made_by(self, token: UUID) -> Game | None:
        return game_made_by(self.roster.club, token)

    def contents(self, request: ClubRequest) -> object:
        """Its own, wherever on the page it stands, so that a page can be sent again with more slips filled in."""
        typed = {field.name: field.data for field in self.visible_fields() if field.data}
        for answer in ("another_game", "did_play"):
            typed.pop(answer, None)
        return request.path, request.POST.get("date"), self.house.game_key, typed

    def refuse_spent_token(self, made: Game) -> None:
        self.errors.pop(NON_FIELD_ERRORS, None)  # the result that its table "has got meanwhile" is this slip's own
        super().refuse_spent_token(made)
        if self.is_asked_about:
            self.data[self.add_prefix("another_game")] = "on"  # type: ignore[index]

    def clean(self) -> None:
        if self.errors:
            return
        used = [
            seat for seat in self._seats if self.cleaned_data[f"name-{seat}"] or self.cleaned_data[f"number-{seat}"]
        ]
        used = seated_opposite(used) if self.in_pairs else used
        self.players = [self._player(seat) for seat in used]
        for index, (seat, player) in enumerate(zip(used, self.players, strict=True)):
            if player and str(player).casefold() in [str(earlier).casefold() for earlier in self.players[:index]]:
                self.add_error(f"name-{seat}", _("%(name)s is on this slip twice.") % {"name": player})
        if self.sitting:
            self._notice_the_tables_own_results(self.sitting)
        if not self.errors:
            self.outcome_form = self._checked(used)

    @property
    def table_rules(self) -> Rules:
        return self.sitting.rules if self.sitting and self.sitting.game_key == self.house.game_key else {}

    def _notice_the_tables_own_results(self, sitting: Sitting) -> None:
        games, finishes = sitting.games.filter(evening=sitting.evening_id).count(), self.cleaned_data["finishes"]
        logged = sitting.games.select_for_update().filter(public_id=finishes).first() if finishes else None
        self.open_game = logged if logged and not logged.current_result() else None
        has_news = games != (self.cleaned_data["games_seen"] or 0) or (finishes and not self.open_game)
        if has_news and not self.is_another_game:
            message = _(
                "This table has got a result meanwhile. Clear these figures, or tick the box below if they are of "
                "another game."
            )
            link = sitting.get_absolute_url(), _("See what was saved")
            self.add_error(None, format_html('{} <a class="link" href="{}">{}</a>', message, *link))
            self.is_asked_about = True

    def _player(self, seat: int) -> Member | str:
        """A member, or the name of a guest to add."""
        field, typed = f"name-{seat}", self.cleaned_data[f"name-{seat}"]
        try:
            if not typed:
                raise forms.ValidationError(_("Write the name."))
            if member := self.roster.find(typed):
                return member
            self._strangers.add(seat)
            if not self.cleaned_data[f"guest-{seat}"]:
                raise forms.ValidationError(self.roster.about_stranger(typed))
        except forms.ValidationError as error:
            self.add_error(field, error)
        return str(typed)

    def _checked(self, used: list[int]) -> OutcomeForm:
        names = list(map(str, self.players))
        numbers = [self.cleaned_data[f"number-{seat}"].rstrip(".") or None for seat in used]
        try:
            setup = self.house.setup(len(used), in_pairs=self.in_pairs, table_rules=self.table_rules)
            numbers = one_for_each_side(setup.sides, numbers) if FORMS[self.way].asks_by_side else numbers
        except (BadSetupError, ImpossibleResultError) as error:
            raise refusal(error, names) from error
        data: dict[str, object] = {f"seat-{index}": number or "" for index, number in enumerate(numbers)}
        for question in self.questions:
            ticked = (index for index, seat in enumerate(used) if self.cleaned_data[f"{question.key}-{seat}"])
            marked = set(map(setup.sides.of_seat, ticked))
            if len(marked) > 1 or (self.way is Way.WINNER and not marked):
                raise forms.ValidationError(_("%(question)s Tick one player.") % {"question": say(question.title)})
            data[question.key] = marked.pop() if marked else SeatField.NOBODY
        form = FORMS[self.way](setup, names, {**data, "stopped": self.cleaned_data["stopped"]})
        for name, errors in form.errors.items():
            field = f"number-{used[int(name.removeprefix('seat-'))]}" if name.startswith("seat-") else None
            self.add_error(field, forms.ValidationError(list(errors)))
        return form
