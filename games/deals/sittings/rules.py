"""Changing how one table plays. Its games so far stay as they were played."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import ClubRequest
from clubs.editing import EditForm, edits
from clubs.forms import posted
from games import store
from games.access.passes import for_tables
from games.access.records import sitting_of
from games.deals.recording.table_rules import TableRulesForm, choices_of
from games.models import HouseRules, Sitting


class SittingRulesForm(TableRulesForm, EditForm):
    def __init__(self, sitting: Sitting, data: object) -> None:
        house = HouseRules.of(sitting.evening.club)[sitting.game_key].on(sitting.evening)
        super().__init__(house, sitting.members, data, choices_of(sitting.members, sitting.sides, sitting.rules))
        self._sitting = sitting
        # A past evening must not begin to wait for another result.
        self._place = dict.fromkeys(sitting.at_table) if sitting.evening.is_past else sitting.at_table

    def save(self) -> Sitting:
        """A sitting has one set of sides, so a table that has played goes on at a new one."""
        sitting, fields = self._sitting, {"in_pairs": self.in_pairs, "rules": self.rules}
        if sitting.is_seated(self.members, in_pairs=self.in_pairs):
            sitting.update(rules=self.rules)
            return sitting
        if not (unplayed := self._unplayed()):
            return store.add_sitting(sitting.evening, sitting.card_game, self.members, **self._place | fields)
        unplayed.update(**fields)
        store.reseat(unplayed, self.members)
        return unplayed

    def _unplayed(self) -> Sitting | None:
        """This one, or the one that a first press of the button made."""
        sitting = self._sitting
        if not sitting.games.exists():
            return sitting
        alike = sitting.evening.sittings.filter(game_key=sitting.game_key, target=None, **self._place)
        later = alike.filter(pk__gt=sitting.pk, games=None).order_by("pk")
        return next((other for other in later if set(other.members) == set(sitting.members)), None)


@for_tables
@edits
def table_rules(request: ClubRequest, public_id: UUID) -> HttpResponse:
    sitting = sitting_of(request.actor, public_id)
    has_games = sitting.games.exists()
    if not sitting.card_game.has_table_rules:
        return redirect(sitting)
    if sitting.target and has_games:
        messages.warning(request, _("A match keeps the partners and the rules that it began with."))
        return redirect(sitting)
    form = SittingRulesForm(sitting, posted(request))
    if form.is_valid():
        messages.success(request, _("The changes are saved."))
        return redirect(form.save())
    context = {"form": form, "house": sitting.card_game.name, "sitting": sitting, "has_games": has_games}
    return render(request, "games/table_rules.html", context)
