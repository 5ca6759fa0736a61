"""The sides and rules of a table that is not stored yet. They travel in the address, after its players."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.deals.recording.drawn_tables import owing_a_result, table_of
from games.deals.recording.players import PlayersForm
from games.deals.recording.table_rules import ALONE, TableRulesForm, choices_of, partners_key
from games.models import Partners, Partnership
from scoring.sides import Sides

_ASKING = "rules"


def chosen_table(request: HttpRequest, picked: PlayersForm) -> TableRulesForm | HttpResponse:
    """A valid form, or the page to show first. What is suggested goes in the address, so what was shown is saved."""
    query = request.GET.copy()
    table = TableRulesForm(picked.house, picked.members, query)
    is_undecided = request.method == "GET" and not table.fields.keys() & query.keys()
    if is_undecided and (suggested := _suggested(picked)) != {"partners": ALONE}:
        query.update({name: str(value) for name, value in suggested.items()})
        return redirect(f"{request.path}?{query.urlencode()}")
    if table.is_valid() and _ASKING not in query:
        return table
    query.pop(_ASKING, None)
    kept = [(name, value) for name, values in query.lists() for value in values if name not in table.fields]
    context = {
        "form": TableRulesForm(picked.house, picked.members, None, query.dict()) if table.is_valid() else table,
        "house": picked.house,
        "kept": kept,
    }
    return render(request, "games/table_rules.html", context)


def _suggested(picked: PlayersForm) -> dict[str, object]:
    """As they were drawn, or else as the evening is played."""
    house, members = picked.house, picked.members
    if picked.evening and (drawn := table_of(house.game_key, members, owing_a_result(picked.evening))):
        return choices_of(drawn.members, drawn.sides, drawn.rules)
    in_pairs = house.plays_in_pairs and len(members) in house.card_game.pair_tables
    if in_pairs and house.partners == Partners.FIXED:
        fixed = Partnership.objects.among(members)
        others = [member for member in members if not any(member in pair for pair in fixed)]
        return {"partners": partners_key([*fixed, *Sides(len(others), True).grouped(others)])}
    return choices_of(members, Sides(len(members), in_pairs), {})
