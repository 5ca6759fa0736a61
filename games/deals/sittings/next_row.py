"""The row of a score sheet in which a deal is typed or mended."""

import json
from dataclasses import asdict
from functools import cached_property
from hashlib import sha256

from django.db.models import prefetch_related_objects
from django.forms import BoundField
from django.utils.translation import get_language

from clubs.access import Actor
from games.access.records import may_rule
from games.deals.recording.outcome_form import OutcomeForm
from games.deals.recording.ways import FORMS, NumbersForm, ways_for
from games.deals.sittings.sheet import MOVES, ScoreSheet
from games.models import Game, Way
from scoring.cardgame import Setup

IN_A_ROW = (Way.NUMBERS, Way.ORDER, Way.WINNER)  # cards and moves take a screen of their own


class NextRow:
    """The way is the one wished for, or else the last deal's, or else the club's."""

    def __init__(self, sheet: ScoreSheet, setup: Setup, wish: str | None) -> None:
        self._sheet, self.setup, self._ways = sheet, setup, ways_for(setup)
        remembered = sheet.last_way
        if sheet.sitting.target and remembered in (Way.ORDER, Way.WINNER):  # they give a match no points
            remembered = None
        wishes = [way for way in (wish, remembered, sheet.usual_way) if way == MOVES or way in self._ways]
        in_a_row = (Way.NUMBERS if way == Way.CARDS else way for way in wishes if way != MOVES)
        self.way = Way(next((way for way in in_a_row if way in self._ways), Way.ORDER))
        self.chief = next((way for way in wishes[:1] if way not in IN_A_ROW), "row")
        self.form: OutcomeForm = FORMS[self.way](setup, sheet.sitting.short_names, None)

    @property
    def can_count(self) -> bool:
        return Way.CARDS in self._ways

    @property
    def other_ways(self) -> list[tuple[Way, str]]:
        return [(way, way.label_in(self.setup.game)) for way in self._ways if way in IN_A_ROW and way != self.way]

    @cached_property
    def cells(self) -> list[list[BoundField]]:
        """The fields in each side's column. Partners may have one each."""
        fields = {field.name: field for field in self.form}
        names = ([f"seat-{seat}" for seat in side] for side in self.setup.sides.seats)
        cells = [[fields[name] for name in side_names if name in fields] for side_names in names]
        return cells if any(cells) else []

    def mendable(self, actor: Actor) -> set[Game]:
        """The deals that were typed this way, and that they may correct."""
        standing = (deal.summary for deal in self._sheet.deals if deal.number)
        typed = [summary for summary in standing if summary.result and summary.result.entered.get("way") == self.way]
        prefetch_related_objects([summary.game for summary in typed], "results")
        return {summary.game for summary in typed if may_rule(actor, summary.game, summary.result)}

    @property
    def weights(self) -> str:
        """For the script, which adds up what the engine has not seen yet."""
        sheet = self.form.sheet if isinstance(self.form, NumbersForm) else None
        return json.dumps(sheet and asdict(sheet.weights))

    @property
    def shape(self) -> str:
        """While it stays the same, the script leaves the fields alone and replaces only what is around them."""
        sitting = self._sheet.sitting
        asked = (self.way, self.chief, self.setup.rules, sitting.side_names, get_language())
        state = (sitting.target, sitting.is_abandoned, self._sheet.takes_deals)
        return sha256(repr((asked, state)).encode()).hexdigest()[:12]
