from copy import copy

from django.db import models
from django.utils.translation import gettext_lazy as _

from clubs.models import Club
from games.models.evenings import Evening
from games.models.partners import Partners
from games.wording import say
from scoring.cardgame import CardGame, Setup
from scoring.findings import BadSetupError
from scoring.options import Rules
from scoring.registry import GAMES


class Way(models.TextChoices):
    """How much of a result is written down."""

    NUMBERS = "numbers"
    CARDS = "cards", _("The cards left in each hand")
    ORDER = "order", _("The players’ order")
    WINNER = "winner", _("Only the winner")
    RULING = "ruling", _("Points as you decide")  # only to settle a dispute

    def label_in(self, card_game: CardGame) -> str:
        return say(card_game.numbers_noted) if self is Way.NUMBERS else str(self.label)


class HouseRules(models.Model):
    """How a club plays one card game today. Each game keeps its own copy of the rules."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    game_key = models.CharField(max_length=30)
    is_played = models.BooleanField(default=True)
    way = models.CharField(max_length=20, choices=Way, default=Way.NUMBERS)
    table_size = models.PositiveSmallIntegerField(default=4)
    partners = models.CharField(max_length=20, choices=Partners, default=Partners.NONE)
    rules = models.JSONField(default=dict)  # only those that the club has set

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "game_key"], name="one_set_of_house_rules")]

    def __str__(self) -> str:
        return self.card_game.name

    @classmethod
    def of(cls, club: Club) -> dict[str, "HouseRules"]:
        """For every card game; unsaved defaults where the club has not said."""
        stored = {house.game_key: house for house in cls.objects.filter(club=club)}
        return {key: stored.get(key) or cls(club=club, game_key=key) for key in GAMES}

    @classmethod
    def played_by(cls, club: Club) -> list["HouseRules"]:
        return [house for house in cls.of(club).values() if house.is_played]

    @property
    def card_game(self) -> CardGame:
        return GAMES[self.game_key]

    def on(self, evening: Evening | None) -> "HouseRules":
        """With what that evening has chosen for itself. The copy has no key, so it cannot be saved over the club's."""
        house = copy(self)
        house.pk = None
        if evening:
            house.rules = self.rules | evening.rules.get(self.game_key, {})
            house.partners = evening.partners or self.partners
        return house

    def setup(
        self, players: int, dealer: int | None = None, *, in_pairs: bool = False, table_rules: Rules | None = None
    ) -> Setup:
        return self.card_game.setup(players, {**self.rules, **(table_rules or {})}, dealer, in_pairs=in_pairs)

    @property
    def plays_in_pairs(self) -> bool:
        return self.partners != Partners.NONE and bool(self.card_game.pair_tables)

    @property
    def table_sizes(self) -> range:
        """The game's, less any too large for these rules."""
        sizes = self.card_game.players
        for players in sizes[1:]:
            try:
                self.setup(players)
            except BadSetupError:
                return range(sizes[0], players)
        return sizes

    @property
    def notes_numbers(self) -> bool:
        return (
            self.way in (Way.NUMBERS, Way.CARDS)
            and self.card_game.sheet(self.setup(self.card_game.players[0])) is not None
        )
