"""What a club writes beside each name, on paper and on screen."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from games.models import HouseRules, Way
from games.wording import say
from scoring.reported import WHO_WON, Question


@dataclass(frozen=True)
class Columns:
    way: Way
    title: str
    instruction: str = ""
    questions: tuple[Question, ...] = ()


def columns_of(house: HouseRules, *, in_pairs: bool = False) -> Columns:
    card_game = house.card_game
    setup = card_game.setup(card_game.pair_tables[0], in_pairs=True) if in_pairs else house.setup(card_game.players[0])
    if house.notes_numbers and (sheet := card_game.sheet(setup)):
        return Columns(Way.NUMBERS, say(sheet.title), say(sheet.instruction), sheet.questions)
    if house.way == Way.WINNER:
        return Columns(Way.WINNER, say(WHO_WON.title), questions=(WHO_WON,))
    return Columns(Way.ORDER, str(_("Place")))
