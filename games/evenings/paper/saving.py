"""Saving checked slips, and asking first about those that may be in already."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from django.contrib import messages
from django.utils.html import format_html
from django.utils.translation import gettext as _

from clubs.access import Actor, ClubRequest
from clubs.models import Member
from games import store
from games.deals.recording.twins import warn_of_twins
from games.evenings.paper.places import Places
from games.evenings.paper.slip import SlipForm
from games.models import Evening, Game


def ask_about_repeats(places: Places) -> None:
    """A slip typed again to mend it would seat its players twice in the round."""
    for slip in (slip for slip in places.slips if not slip.is_another_game):
        for state in places.played_already(slip):
            message = _(
                "Already has a result in round %(round)s: %(names)s. If this is another game, tick the box below. "
                "If it is a correction, make it on the game’s page and empty this slip."
            )
            names = ", ".join(str(player) for player in slip.players if player in state.sitting.members)
            asked = message % {"round": state.sitting.round, "names": names}
            link = state.finished[-1].game.get_absolute_url(), _("Correct the earlier result")
            slip.add_error(None, format_html('{} <a class="link" href="{}">{}</a>', asked, *link))
            slip.is_asked_about = True


def ask_about_old_seats(places: Places) -> None:
    """A page's names may be from before a new draw, a move or a withdrawal, and only its figures from the table."""
    for slip in (slip for slip in places.slips if slip.seats_have_changed and not slip.cleaned_data["did_play"]):
        table = places.tables.get(slip)
        if table and set(table.members) == set(slip.players):
            continue
        if table:
            message = _(
                "This table’s players have changed since the page was opened, and are now: %(names)s. "
                "Mend the names, or tick the box below."
            ) % {"names": ", ".join(table.names)}
        else:
            message = _(
                "The tables have been drawn again since the page was opened, and this one is no longer among them. "
                "Clear these figures, or tick the box below."
            )
        slip.add_error(None, message)
        slip.is_of_old_seats = True


def save_slips(request: ClubRequest, places: Places) -> None:
    evening, number, slips = places.evening, places.round, places.slips
    for slip, table in places.with_one_differing.items():
        message = _("Slip %(slip)s was saved as round %(round)s, table %(table)s, although one player differs.")
        messages.info(request, message % {"slip": slip.number, "round": table.round, "table": table.table})
    for slip in slips:
        slip.sitting = places.table_for(slip)
    taken = {state.sitting.table for state in places.progress.round(number)}
    free = (table for table in count(1) if table not in taken)
    saved = [_save(request.actor, slip, evening, number, free) for slip in slips]
    evening.update(round=max(evening.round, *(game.sitting.round or 0 for game in saved)))
    warn_of_twins(request, saved)
    slips_of = Counter(member for game in saved for member in game.sitting.members)
    if twice := [str(member) for member, times in slips_of.items() if times > 1]:
        message = _("On more than one slip: %(names)s. If that is a slip of the pen, correct the game’s players.")
        messages.warning(request, message % {"names": ", ".join(twice)})


def _save(actor: Actor, slip: SlipForm, evening: Evening, round_: int, free_tables: Iterator[int]) -> Game:
    """`round_` and `free_tables` are for a slip that belongs to no drawn table."""
    members = [player if isinstance(player, Member) else slip.roster.guest(player) for player in slip.players]
    card_game, form, token = slip.house.card_game, slip.outcome_form, slip.cleaned_data["token"]
    if (game := slip.open_game) and game.sitting.is_seated(members, in_pairs=slip.in_pairs):
        form.save(actor, game, request_token=token)
        return game
    if not (sitting := slip.sitting):
        sitting = store.add_sitting(evening, card_game, members, round=round_, table=next(free_tables))
    elif sitting.game_key != card_game.key or not sitting.is_seated(members, in_pairs=slip.in_pairs):
        if not sitting.games.exists():
            sitting.delete()
        sitting = store.add_sitting(evening, card_game, members, rules=slip.table_rules, **sitting.at_table)
    game = store.add_game(sitting, evening, form.setup, request_token=token)
    form.save(actor, game)
    return game
