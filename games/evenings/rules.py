"""What one evening chooses for itself: playing in pairs, and each game's `table_options`."""

from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_organisers
from clubs.editing import EditForm, edits
from clubs.forms import posted
from games.access.records import evening_of
from games.deals.recording.table_rules import option_field
from games.models import Evening, HouseRules, Partners, Partnership, knows_pairs
from games.wording import say


def partners_field(house: HouseRules) -> forms.Field:
    return forms.ChoiceField(
        label=_("%(game)s: alone or in pairs?") % {"game": house},
        choices=Partners,
        initial=house.partners,
        required=False,
        widget=forms.RadioSelect({"class": "stacked"}),
    )


class EveningRulesForm(EditForm):
    def __init__(self, evening: Evening, data: Any) -> None:
        super().__init__(data)
        self._evening, self._houses = evening, HouseRules.played_by(evening.club)
        for house in self._houses:
            card_game, own = house.card_game, evening.rules.get(house.game_key, {})
            if card_game.pair_tables:
                self.fields["partners"] = partners_field(house.on(evening))
            for option in card_game.table_options:
                name = f"{house.game_key}-{option.key}"
                self.fields[name] = option_field(option, card_game.players[0], house.rules.get(option.key))
                self.initial[name] = own.get(option.key)

    def clean_partners(self) -> str:
        partners: str = self.cleaned_data["partners"]
        if partners == Partners.FIXED and self._evening.name:
            raise forms.ValidationError(
                _("A championship ranks players, not fixed pairs. For those, add a tournament to the calendar instead.")
            )
        return partners

    def save(self) -> None:
        rules = dict(self._evening.rules)
        for house in self._houses:
            given = {
                option.key: self.cleaned_data[f"{house.game_key}-{option.key}"]
                for option in house.card_game.table_options
            }
            rules[house.game_key] = {key: value for key, value in given.items() if value is not None}
        partners = self.cleaned_data["partners"] if "partners" in self.changed_data else ""
        self._evening.update(
            rules={key: game_rules for key, game_rules in rules.items() if game_rules},
            partners=partners or self._evening.partners,
        )


@for_organisers
@edits
def evening_rules(request: ClubRequest, public_id: UUID) -> HttpResponse:
    club, evening = request.actor.club, evening_of(request.actor, public_id)
    form = EveningRulesForm(evening, posted(request))
    if not form.fields:
        return redirect(evening)
    if not form.is_valid():
        context = {"evening": evening, "form": form, "knows_pairs": knows_pairs(club)}
        return render(request, "games/evenings/rules.html", context)
    form.save()
    messages.success(request, _("The changes are saved."))
    if "partners" in form.changed_data:
        if evening.sittings.filter(round__gte=evening.round, games=None).exists():
            messages.warning(request, _("Tables that are drawn already keep their partners until you draw them again."))
        if evening.partners == Partners.FIXED and not Partnership.objects.of(club).exists():
            return redirect("games:partnerships", club.slug)
    return redirect(evening)


def own_rules_in_words(evening: Evening, houses: Sequence[HouseRules]) -> Iterator[str]:
    for house in houses:
        if house.card_game.pair_tables and (house.plays_in_pairs or house.on(evening).plays_in_pairs):
            yield str(Partners(house.on(evening).partners).label)
        for key, value in evening.rules.get(house.game_key, {}).items():
            yield f"{say(house.card_game.option(key).title)}: {value}"
