"""The rules of Skip-Bo in words."""

from scoring.options import Rules
from scoring.rulebook import ENDING, PLAYING, SETTING_UP, Chapter, Rule, rule
from scoring.text import Text

_PACK = rule(
    "The pack has 144 cards numbered 1 to 12, and 18 Skip-Bo cards.",
    "Pakassa on 144 numerokorttia (1–12) ja 18 Skip-Bo-korttia.",
)
_TOP_CARD = rule(
    "The stock lies face down, with its top card turned up. The rest of the cards are the draw pile.",
    "Pöytäpino pidetään kuvapuoli alaspäin, ja päällimmäinen kortti käännetään näkyviin. Loput ovat nostopakka.",
)
_PLAYING = (
    rule(
        "The youngest starts. Begin each turn by drawing until you have five cards in hand.",
        "Nuorin aloittaa. Nosta vuorosi aluksi niin monta korttia, että kädessä on viisi.",
    ),
    rule(
        "Play as many cards as you like on the four shared build piles. Each runs from 1 to 12, and a Skip-Bo card "
        "stands for any number.",
        "Pelaa niin monta korttia kuin haluat neljään yhteiseen kokoamispinoon. Pino kootaan ykkösestä kahteentoista, "
        "ja Skip-Bo-kortti käy miksi numeroksi tahansa.",
    ),
    rule(
        "A card may come from your hand, the top of your stock, or the top of one of your four discard piles.",
        "Kortin saa ottaa kädestä, oman pöytäpinon päältä tai jonkin oman poistopinon päältä. Poistopinoja on neljä.",
    ),
    rule(
        "If you play your whole hand on the build piles, draw five more and go on.",
        "Jos saat kaikki käsikorttisi kokoamispinoihin, nosta viisi uutta ja jatka.",
    ),
    rule(
        "End your turn by putting one card from your hand on a discard pile of your own.",
        "Päätä vuorosi panemalla yksi käsikortti johonkin omaan poistopinoosi.",
    ),
    rule(
        "A full build pile is set aside. When the draw pile runs out, those cards are shuffled into a new one.",
        "Täysi kokoamispino siirretään sivuun. Kun nostopakka loppuu, sivuun siirretyistä sekoitetaan uusi.",
    ),
    rule(
        "If there are too few cards, draw what there is. With an empty hand, pass.",
        "Jos kortit eivät riitä, nosta ne, mitä on. Jos käsi jää tyhjäksi, sano ohi.",
        is_our_decision=True,
    ),
)
_ENDING = (
    rule(
        "The first to play out the stock wins, and scores 25 points and 5 for each card left in the others’ stocks.",
        "Se, jonka pöytäpino loppuu ensin, voittaa. Hän saa 25 pistettä ja lisäksi 5 jokaisesta kortista, joka jää "
        "muiden pöytäpinoihin.",
    ),
    rule(
        "The others score nothing. The fewer cards left in the stock, the better the place.",
        "Muut eivät saa pisteitä. Mitä vähemmän pöytäpinoon jää kortteja, sitä parempi sija.",
        is_our_decision=True,
    ),
    rule(
        "If the game is stopped early, the smallest stock wins. It scores 5 for each card by which another is larger.",
        "Jos peli jää kesken, pienin pöytäpino voittaa ja saa 5 pistettä jokaisesta kortista, joka muilla on enemmän.",
        is_our_decision=True,
    ),
    rule("A match is won by the first to reach 500.", "Ottelun voittaa se, joka saa ensin 500 pistettä."),
)
_IN_PAIRS = Chapter(
    Text("In pairs", "Paripeli"),
    (
        rule(
            "Four or six can play in pairs. Partners sit opposite each other, and each has a stock of their own.",
            "Neljä tai kuusi voi pelata pareittain. Parit istuvat vastakkain, ja kummallakin on oma pöytäpino.",
        ),
        rule(
            "On your turn you may also play from your partner’s stock and discard piles. Discard only on your own.",
            "Vuorollasi saat pelata myös parisi pöytäpinosta ja poistopinoista. Päätä vuoro omaan poistopinoosi.",
        ),
        rule(
            "If your stock runs out, go on taking turns. A pair wins when both its stocks are empty.",
            "Jos pöytäpinosi loppuu, jatkat silti peliä. Pari voittaa, kun sen molemmat pöytäpinot ovat tyhjät.",
        ),
        rule(
            "Each winner scores 25 points, and 5 for each card left in the other pairs’ stocks.",
            "Kumpikin voittaja saa 25 pistettä ja lisäksi 5 jokaisesta kortista, joka jää muiden parien pöytäpinoihin.",
        ),
        rule(
            "A pair’s two stocks count as one, also if the game is stopped early. Partners have the same place.",
            "Parin pöytäpinot lasketaan yhteen, myös jos peli jää kesken. Parin molemmat pelaajat saavat saman sijan.",
            is_our_decision=True,
        ),
    ),
)


def rulebook(rules: Rules, most_players: int, *, with_pairs: bool) -> list[Chapter]:
    players = rule(f"At most {most_players} can play.", f"Pelaajia voi olla enintään {most_players}.")
    return [
        Chapter(SETTING_UP, (players, _PACK, _stock(rules), _TOP_CARD)),
        Chapter(PLAYING, _PLAYING),
        Chapter(ENDING, _ENDING),
        *([_IN_PAIRS] if with_pairs else []),
    ]


def _stock(rules: Rules) -> Rule:
    if size := rules.get("stock"):
        return rule(f"Each is dealt a stock of {size}.", f"Jokaiselle jaetaan {size} kortin pöytäpino.", "stock")
    return rule(
        "Each is dealt a stock of 30 cards, or 20 at a table of five or six.",
        "Jokaiselle jaetaan 30 kortin pöytäpino, viiden tai kuuden pöydässä 20 kortin.",
    )
