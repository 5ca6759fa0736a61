"""What the columns of a file of results or totals mean."""

import re

from django.db import models
from django.utils.translation import gettext_lazy as _

from clubs.files.headings import plain
from clubs.files.tables import table


class Column(models.TextChoices):
    DATE = "date", _("Date")
    ROUND = "round", _("Round")
    TABLE = "table", _("Table")
    PLAYER = "player", _("Player")
    GIVEN_NAME = "given_name", _("First name")
    FAMILY_NAME = "family_name", _("Family name")
    PAIR = "pair", _("Pair")
    CARDS_LEFT = "cards_left", _("Cards left")
    POINTS = "points", _("Points")
    PLACE = "place", _("Place")
    WINNER = "winner", _("Winner")
    PANTTI = "pantti", _("Pantti")
    TOTAL = "total", _("In all")
    # The heading says whose, or of which day or deal.
    OF_PLAYER = "of_player", _("One player’s results")
    OF_DATE = "of_date", _("One day’s results")
    OF_DEAL = "of_deal", _("One deal’s results")
    # Only in totals.
    GAMES = "games", _("Games")
    WINS = "wins", _("Wins")
    PLACE_POINTS = "place_points", _("Place points")
    # Mostly in what a program wrote.
    CARD_GAME = "card_game", _("Card game")
    PLAY = "play", _("Game number")
    KIND = "kind", _("Kind of evening")
    MATCH = "match", _("Match")
    TARGET = "target", _("Match target")
    ENDING = "ending", _("How it ended")
    RULES = "rules", _("House rules")


Sheet = table.Table[Column]
Heading = table.Column[Column]

NAMES = frozenset({Column.PLAYER, Column.GIVEN_NAME, Column.FAMILY_NAME})
FIGURES = (Column.PLACE, Column.POINTS, Column.CARDS_LEFT)  # in the order of `Figures`
SUMS = (Column.GAMES, Column.WINS, Column.POINTS, Column.CARDS_LEFT, Column.PLACE_POINTS)
WIDE = frozenset({Column.OF_PLAYER, Column.OF_DATE, Column.OF_DEAL})
RESULTS = frozenset({*FIGURES, *SUMS, Column.WINNER, Column.PANTTI, Column.TOTAL})

_HEADINGS = {
    Column.DATE: "päivä päivämäärä pvm pv pelipäivä pelipvm pelikerta peli-ilta ilta pelattu date day played played-on "
    "päiväys ajankohta aikaleima evening night game-night played-at timestamp play-date date-played game-date datum "
    "dag speldag speldatum kväll",
    Column.ROUND: "kierros krs erä jako peli pelin round rnd deal game hand omgång rond giv spel parti",
    Column.TABLE: "pöytä pöydän table bord",
    Column.PLAYER: "pelaaja pelaajan-nimi nimi koko-nimi jäsen osallistuja kilpailija player player-name name "
    "full-name member participant spelare namn deltagare sukunimi-etunimi etunimi-sukunimi sukunimi-ja-etunimi "
    "etunimi-ja-sukunimi etu-ja-sukunimi suku-ja-etunimi",
    Column.GIVEN_NAME: "etunimi etunimet kutsumanimi first-name given-name forename förnamn",
    Column.FAMILY_NAME: "sukunimi last-name family-name surname efternamn släktnamn",
    Column.PAIR: "pari parit parin parina pelipari pair partner par",
    Column.CARDS_LEFT: "kortteja-jäljellä kortit-jäljellä kortteja-jäi jäljellä jäi kortit kortteja pöytäpino "
    "jääneet-kortit cards-left cards-remaining cards left remaining stock stock-left stock-cards-left kort-kvar",
    Column.POINTS: "pisteet pisteitä pistettä pist sakkopisteet sakkopisteitä sakot tulos korttipisteet käsipisteet "
    "virhepisteet miinuspisteet pelaajan-pisteet points pts score player-score player-points result penalty penalties "
    "voittajan-pisteet winners-points winner-points winning-score "
    "miinukset jaon-pisteet this-hand this-round hand-score round-score penalty-points poäng straffpoäng resultat",
    Column.PLACE: "sija sijat sijoitus sijoitukset pelaajan-sija place places placing placement position pos rank "
    "player-place placering plats",
    Column.WINNER: "voittaja voitto voitti voittiko kuka-voitti win winner who-won is-winner player-win vinnare vinst "
    "vann",
    Column.PANTTI: "pantti pantit panttipisteet panttisakko pantti-jäi pant",
    Column.TOTAL: "yhteensä yht summa yhteispisteet kokonaispisteet lopputulos loppupisteet tilanne kertymä saldo "
    "juokseva juokseva-summa juokseva-yhteensä kumulatiivinen total totals sum in-all running running-total "
    "running-score cumulative cumulative-score cumulative-points final-score totalt sammanlagt kaikki-yht "
    "kaikki-yhteensä kausi-yhteensä grand-total",
    Column.GAMES: "pelit pelejä pelatut pelatut-pelit pelejä-pelattu pelien-määrä jaot jakoja ottelut otteluita games "
    "games-played deals plays matches gp matcher antal-spel spelade spelade-spel spelade-matcher",
    Column.WINS: "voitot voittoja voitetut voitetut-pelit wins won games-won vinster segrar vunna vunna-spel",
    Column.PLACE_POINTS: "sijapisteet place-points",
    Column.CARD_GAME: "korttipeli pelin-nimi laji pelilaji card-game game-name game-title board-game kortspel",
    Column.PLAY: "play play-id game-id game-number deal-id round-id peli-id pelin-id pelin-numero pelin-tunnus "
    "pelitunnus spel-id",
    Column.KIND: "pelikerran-laji kind-of-evening",
    Column.MATCH: "ottelu ottelun match match-id session session-id",
    Column.TARGET: "ottelun-pisteraja match-target",
    Column.ENDING: "miten-päättyi how-it-ended",
    Column.RULES: "kerhon-säännöt kerhon-omat-säännöt house-rules",
}
_MEANINGS = {plain(heading): column for column, headings in _HEADINGS.items() for heading in headings.split()}
_SUMMED = re.compile(r"^(?:yhteensa|yht|total)|(?:yhteensa|yht|total|totalt|inall|sofar)$")


def recognise(heading: str) -> Column | None:
    bare = plain(re.sub(r"\(.*?\)|\[.*?\]", "", heading))
    if known := _MEANINGS.get(bare) or _MEANINGS.get(re.sub(r"(?:nro|numero|nr|no|number|kpl|lkm)$", "", bare)):
        return known
    summed = _MEANINGS.get(_SUMMED.sub("", bare))
    return Column.TOTAL if summed is Column.POINTS else summed


def says_total(heading: str) -> bool:
    return bool(_SUMMED.search(plain(heading)))


def names_a_player(columns: set[Column]) -> bool:
    return not NAMES.isdisjoint(columns)


def is_beside(sheet: Sheet, index: int, wide: Column) -> bool:
    """A heading that is repeated after each player, day or deal is of that one."""
    meanings = sheet.meanings
    return meanings.count(meanings[index]) > 1 and meanings[index - 1] is wide
