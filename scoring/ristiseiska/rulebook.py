"""The rules of Ristiseiska in words. A house rule is told in the sentence that a club chose it by."""

from collections.abc import Iterator

from scoring.options import Choice, Rules
from scoring.ristiseiska.rules import OPTIONS, HouseRules
from scoring.rulebook import ENDING, PLAYING, SETTING_UP, Chapter, Rule, rule

_DEAL = rule(
    "Two to eight can play, with 52 cards. All are dealt, one at a time and beginning after the dealer, so some may "
    "get one more.",
    "Pelaajia on kahdesta kahdeksaan ja kortteja 52. Kaikki jaetaan yksitellen jakajaa seuraavasta alkaen, joten osa "
    "voi saada yhden enemmän.",
)
_ACE_ONCE = rule(
    "Whoever plays the deal’s first two or king decides where the ace goes in all four suits.",
    "Jaon ensimmäisen kakkosen tai kuninkaan lyövä päättää ässän paikan kaikissa neljässä maassa.",
    "ace",
)
_OUR_DECISIONS = {("ace", "choice"), ("court-value", "rank")}


def rulebook(rules: Rules) -> list[Chapter]:
    """`rules` has every option."""
    house = HouseRules.of(rules)
    return [
        Chapter(SETTING_UP, [_DEAL]),
        Chapter(PLAYING, list(_playing(rules, house))),
        Chapter(ENDING, list(_ending(rules, house))),
    ]


def _playing(rules: Rules, house: HouseRules) -> Iterator[Rule]:
    yield rule(
        "Whoever holds the seven of clubs opens with it. Then each in turn plays one card.",
        "Se, jolla on ristiseiska, aloittaa lyömällä sen. Sitten jokainen lyö vuorollaan yhden kortin.",
    )
    yield rule(
        "A seven can always be played. Beside it, one pile of its suit runs down to the two, and one up to the king.",
        "Seiskan saa lyödä aina. Sen viereen kootaan samasta maasta yksi pino alas kakkoseen ja toinen ylös "
        "kuninkaaseen.",
    )
    yield _chosen(rules, "opening")
    yield _ACE_ONCE if house.ace == "choice-once" else _chosen(rules, "ace")
    if house.ace.startswith("choice"):
        yield rule(
            "That player either closes the pile, and the ace goes to the other end, or leaves it open for the ace.",
            "Hän joko kaataa eli sulkee pinon, jolloin ässä menee toiseen päähän, tai jättää sen auki ässää varten.",
        )
    yield rule("The last card of a pile closes it.", "Pinon viimeinen kortti kaataa pinon.")
    yield _chosen(rules, "extra-play")
    if house.extra_play:
        yield rule("If that card closes a pile too, another may follow.", "Jos sekin kaataa pinon, saa lyödä taas.")
    yield rule(
        "Whoever can play must. Whoever cannot passes.",
        "Jos voi lyödä, on lyötävä. Se, joka ei voi, sanoo ohi.",
        is_our_decision=True,
    )
    yield _chosen(rules, "on-pass")
    if house.has_pantti:
        yield rule(
            "The pantti is any small thing. It moves on each time that someone else passes.",
            "Pantiksi käy mikä tahansa pieni esine. Se siirtyy aina, kun joku muu sanoo ohi.",
        )
    if house.has_gifts and house.plays_for_places:
        yield rule("Those who are out are skipped in this too.", "Pois päässeet ohitetaan tässäkin.")
    if house.has_gifts:
        yield _chosen(rules, "last-card")


def _ending(rules: Rules, house: HouseRules) -> Iterator[Rule]:
    yield _chosen(rules, "finish")
    if house.plays_for_places:
        yield rule(
            "If the deal is stopped early, those still in come after those who are out, fewest cards first.",
            "Jos jako jää kesken, mukana olevat sijoittuvat pois päässeiden jälkeen: vähiten kortteja ensin.",
        )
        return
    yield rule(
        f"A number card left in the hand costs its number, and an ace {house.ace_value}.",
        f"Käteen jäänyt numerokortti maksaa numeronsa verran ja ässä {house.ace_value}.",
        "ace-value",
    )
    yield _chosen(rules, "court-value")
    if house.has_pantti:
        yield rule(
            f"Whoever took the pantti last pays {house.pantti_value} more.",
            f"Se, joka otti pantin viimeisenä, saa {house.pantti_value} sakkopistettä lisää.",
            "pantti-value",
        )
        yield _chosen(rules, "winner-pays-pantti")
    yield rule(
        "The first out wins. After that, the lower the penalty, the better the place. If the deal is stopped early, "
        "everyone counts a penalty.",
        "Ensimmäisenä korteistaan päässyt voittaa. Muiden sija on sitä parempi, mitä vähemmän on sakkopisteitä. Jos "
        "jako jää kesken, kaikki laskevat sakkonsa.",
    )
    yield rule(
        "A match ends when someone reaches 100 or 200, as agreed, and the lowest total wins.",
        "Ottelu päättyy, kun joku saa sovitut 100 tai 200 pistettä. Pienin yhteissumma voittaa.",
    )


def _chosen(rules: Rules, key: str) -> Rule:
    option = next(option for option in OPTIONS if option.key == key and isinstance(option, Choice))
    return Rule(option.values[str(rules[key])], (key,), (key, rules[key]) in _OUR_DECISIONS)
