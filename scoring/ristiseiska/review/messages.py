"""The words of a review. The Finnish keeps names in the nominative, so that any name fits."""

from scoring.actions import Action
from scoring.findings import Problem
from scoring.ristiseiska.actions import Play
from scoring.story import Statistic
from scoring.text import Text

HELD_BACK = Problem(
    "held-back",
    "{player} could have played {card} on move {move}, but held it back for {turns}.",
    "{player} olisi voinut lyödä kortin {card} siirrolla {move}, mutta panttasi sitä {turns}.",
)
HELD_TO_THE_END = Problem(
    "held-back",
    "{player} could have played {card} on move {move}, but held it back for {turns}, to the very end.",
    "{player} olisi voinut lyödä kortin {card} siirrolla {move}, mutta panttasi sitä {turns}, aivan loppuun asti.",
)
ONE_PASSED_BEHIND = Problem(
    "passed-behind",
    "{passers} was waiting behind {card}, and passed {times}.",
    "Kortin {card} takana odotti {passers}, joka sanoi sillä välin ohi {times}.",
)
SEVERAL_PASSED_BEHIND = Problem(
    "passed-behind",
    "{passers} were waiting behind {card}, and passed {times} between them.",
    "Kortin {card} takana odottivat {passers}, jotka sanoivat sillä välin ohi yhteensä {times}.",
)
LEFT_BEHIND = Problem(
    "left-behind",
    "These cards were stuck behind {card}, and were still in hand at the end: {hands}.",
    "Kortin {card} taakse jäi jumiin jaon loppuun asti: {hands}.",
)
CARDS_IN_HAND = Problem("left-behind", "{cards} ({player})", "{cards} ({player})")
NOBODY_STUCK = Problem(
    "nobody-stuck",
    "The log shows nobody stuck behind a card that was held back.",
    "Lokista ei näy, että kukaan olisi jäänyt jumiin pantatun kortin taakse.",
)

PASSES = Statistic("passes", Text("Passes", "Ohi-vuorot"))
BLOCKS = Statistic(
    "held_back", Text("Cards held back while another passed", "Pantattuja kortteja, joiden takia toinen sanoi ohi")
)
PANTTIS = Statistic("panttis", Text("Left with the pantti", "Pantti jäi käteen"))

HAS_GIFTS = Problem(
    "not-judged",
    "Luck and skill cannot be judged when cards are given or drawn on a pass.",
    "Tuuria ja taitoa ei voi arvioida, kun ohi sanova saa kortin toiselta pelaajalta.",
)
PLAYS_FOR_PLACES = Problem(
    "not-judged",
    "Luck and skill are judged in penalty points, so not when playing for places.",
    "Tuuri ja taito arvioidaan sakkopisteinä, joten sijoista pelattaessa niitä ei voi arvioida.",
)
STOPPED = Problem(
    "stopped",
    "Luck and skill are judged only in a deal that was played to its end.",
    "Tuuri ja taito arvioidaan vain loppuun pelatusta jaosta.",
)
HANDS_UNKNOWN = Problem(
    "hands-unknown",
    "Luck and skill cannot be judged, as the log does not tell which cards were left in each hand.",
    "Tuuria ja taitoa ei voi arvioida, koska lokista ei selviä, mitkä kortit kenellekin jäivät käteen.",
)
TOO_LONG = Problem(
    "too-long",
    "Luck and skill are not judged in a deal of over {most} moves.",
    "Tuuria ja taitoa ei arvioida jaosta, jossa on yli {most} siirtoa.",
)
NO_HOLDS = Problem(
    "no-holds",
    "Advice needs the hand of the player in turn, on a “holds” line before the first play.",
    "Neuvoa varten tarvitaan vuorossa olevan pelaajan käsi ”kädessä”-rivillä ennen ensimmäistä lyöntiä.",
)

IMPROVEMENT = Problem(
    "improvement",
    "{player} {played} on move {move}. {better} would have saved about {cost} penalty points on average.",
    "{player} {played} siirrolla {move}. {better} olisi säästänyt keskimäärin noin {cost} sakkopistettä.",
)


def what_was_done(played: Action, better: Action) -> Text:
    if not isinstance(played, Play):
        return Text("played no extra card", "jätti lisäkortin lyömättä")
    if played.close:
        return Text(f"closed the pile with {played.card}", f"kaatoi pinon kortilla {played.card}")
    if better == Play(played.card, close=True):
        return Text(f"played {played.card} without closing", f"löi kortin {played.card} kaatamatta pinoa")
    return Text(f"played {played.card}", f"löi kortin {played.card}")


def what_was_better(played: Action, better: Action) -> Text:
    if not isinstance(better, Play):
        return Text("Playing no extra card", "Lisäkortin jättäminen lyömättä")
    if better.close:
        return Text(f"Closing the pile with {better.card}", f"Kaato kortilla {better.card}")
    if played == Play(better.card, close=True):
        return Text("Leaving it open for the ace", "Pinon jättäminen auki ässälle")
    return Text(f"Playing {better.card}", f"Kortti {better.card}")
