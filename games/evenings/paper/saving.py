"""Giving checked slips their round and table, and saving them."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from django.contrib import messages
from django.utils.translation import gettext as _

from clubs.access import ClubRequest
from games.deals.recording import drawn_tables
from games.deals.recording.twins import warn_of_twins
from games.evenings.paper.slip import SlipForm
from games.evenings.progress import Progress
from games.models import Evening


def save_slips(request: ClubRequest, evening: Evening, number: int, slips: Sequence[SlipForm]) -> None:
    """With 0 for the round's `number`, it is told from the players."""
    progress = Progress(evening)
    _find_drawn_tables(request, evening, number, slips)
    rounds = (slip.sitting.round or 0 for slip in slips if slip.sitting)
    number = number or max([progress.round_for_loose_slips, *rounds])
    taken = {state.sitting.table for state in progress.round(number)}
    free = (table for table in count(1) if table not in taken)
    saved = [slip.save(request.actor, evening, number, 0 if slip.sitting else next(free)) for slip in slips]
    evening.update(round=max(evening.round, *(game.sitting.round or 0 for game in saved)))
    warn_of_twins(request, saved)
    slips_of = Counter(member for game in saved for member in game.sitting.members)
    if twice := [str(member) for member, times in slips_of.items() if times > 1]:
        message = _("On more than one slip: %(names)s. If that is a slip of the pen, correct the game’s players.")
        messages.warning(request, message % {"names": ", ".join(twice)})


def _find_drawn_tables(request: ClubRequest, evening: Evening, number: int, slips: Sequence[SlipForm]) -> None:
    claimed = [slip.sitting for slip in slips]
    waiting = [own for own in drawn_tables.owing_a_result(evening) if own not in claimed]
    if number:
        waiting = [own for own in waiting if (own.round or 0) <= max(number, evening.round)]
    rounds = {own.round for slip in slips if (own := slip.adopt_table_among(waiting, drawn_tables.table_of))}
    rounds = rounds or set([own.round for own in waiting if (own.round or 0) >= evening.round][:1])
    likely = [] if number else [own for own in waiting if own.round in rounds]
    for slip in slips:
        if table := slip.adopt_table_among(likely, drawn_tables.table_but_for_one):
            message = _("Slip %(slip)s was saved as round %(round)s, table %(table)s, although one player differs.")
            messages.info(request, message % {"slip": slip.number, "round": table.round, "table": table.table})
