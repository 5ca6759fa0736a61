"""Findings in Ristiseiska. The Finnish keeps names in the nominative, so that any name fits."""

from scoring.findings import Problem

FALSE_PASS = Problem(
    "false-pass",
    "{player} passed on move {move} while holding {cards}.",
    "{player} sanoi ohi siirrolla {move}, vaikka kädessä oli {cards}.",
)
FALSE_PASS_ONE_OF = Problem(
    "false-pass",
    "{player} passed on move {move} while holding at least one of {cards}.",
    "{player} sanoi ohi siirrolla {move}, vaikka kädessä oli ainakin yksi korteista {cards}.",
)

NO_EXTRA_PLAY = Problem(
    "misplaced",
    "{player} declined an extra play, but had none on offer.",
    "{player} luopui lisäkortista, vaikka hänellä ei ollut siihen oikeutta.",
)
LATE_HOLDS = Problem(
    "misplaced",
    "{player}: a whole hand can be listed only before the first play.",
    "{player}: koko käden voi luetella vain ennen ensimmäistä lyöntiä.",
)
EARLY_LEFT = Problem(
    "misplaced",
    "{player}: the cards left can be listed only after the game has ended.",
    "{player}: käteen jääneet kortit voi luetella vasta pelin päätyttyä.",
)
HAND_LISTED_TWICE = Problem(
    "misplaced",
    "{player}: this hand has already been listed.",
    "{player}: tämä käsi on jo lueteltu.",
)
WRONG_OPENING = Problem(
    "wrong-opening",
    "{player} moved first, but the game must open with ♣7.",
    "{player} aloitti, mutta peli pitää aloittaa kortilla ♣7.",
)
ALREADY_PLAYED = Problem(
    "duplicate-card",
    "{player} cannot have {card}: it is already on the table.",
    "{player}: {card} ei voi olla kädessä, koska se on jo pöydässä.",
)
CARD_LISTED_TWICE = Problem(
    "duplicate-card", "{player}: {card} is listed twice.", "{player}: {card} on lueteltu kahdesti."
)
WRONG_COUNT = Problem(
    "wrong-count",
    "{player}: the number of cards in the hand is {actual}, but the list has {listed}.",
    "{player}: kortteja on kädessä {actual}, mutta luettelossa {listed}.",
)
NO_GIFT = Problem(
    "no-gift",
    "{player} cannot get {card}: no card changes hands on this pass.",
    "{player} ei voi saada korttia {card}: tällä ohi-vuorolla korttia ei anneta.",
)
NOT_HELD = Problem(
    "not-held",
    "{player} cannot have {card}: it is in another hand.",
    "{player}: {card} ei voi olla kädessä, koska se on toisella pelaajalla.",
)
GIFT_NOT_HELD = Problem(
    "not-held",
    "{player} cannot get {card}: {giver}, who gives, does not hold it.",
    "{player} ei voi saada korttia {card}: se ei ole antajan ({giver}) kädessä.",
)
DOES_NOT_FIT = Problem(
    "does-not-fit",
    "{player} played {card}, which does not fit yet: the table lacks {missing}.",
    "{player} löi kortin {card}, joka ei vielä käy: pöydästä puuttuu {missing}.",
)
ACE_UNDECIDED = Problem(
    "does-not-fit",
    "{player} played {card}, which does not fit before its suit's two or king.",
    "{player} löi kortin {card}, joka ei käy ennen saman maan kakkosta tai kuningasta.",
)
CANNOT_CLOSE = Problem(
    "cannot-close",
    "{player} closed a pile with {card}, which cannot be its last card.",
    "{player} kaatoi pinon kortilla {card}, joka ei voi olla pinon viimeinen.",
)

HAND_TOO_HIGH = Problem(
    "impossible-points",
    "{player}: one hand holds at most {most} points, not {points}.",
    "{player}: yhdessä kädessä voi olla enintään {most} pistettä, ei {points}.",
)
NO_SUCH_HAND = Problem(
    "impossible-points",
    "{player}: under these rules no cards add up to {points}.",
    "{player}: näillä säännöillä mistään korteista ei tule yhteensä {points}.",
)
HANDS_TOO_HIGH = Problem(
    "impossible-points",
    "These hands add up to {points} points, but the pack leaves them at most {most}: {players}.",
    "Näissä käsissä on yhteensä {points} pistettä, mutta pakasta riittää niihin enintään {most}: {players}.",
)
HANDS_TOO_LOW = Problem(
    "impossible-points",
    "The pack has too few low cards for all these hands: {players}.",
    "Pakan pienet kortit eivät riitä kaikkiin näihin käsiin: {players}.",
)
WINNER_HAS_POINTS = Problem(
    "impossible-points",
    "{player} went out, so cannot have points left in hand.",
    "{player} pääsi korteistaan, joten käteen ei voi jäädä pisteitä.",
)
NAME_THE_WINNER = Problem(
    "no-winner",
    "Choose who went out, or mark the game as stopped early.",
    "Valitse, kuka pääsi korteistaan, tai merkitse, että peli jäi kesken.",
)

IN_TWO_HANDS = Problem(
    "impossible-ending",
    "{card} is marked for more than one player: {players}.",
    "{card} on merkitty usealle pelaajalle: {players}.",
)
SEVERAL_EMPTY = Problem(
    "several-winners",
    "Only the winner is left without cards, but none are marked for any of these: {players}.",
    "Vain voittaja jää ilman kortteja, mutta niitä ei ole merkitty kenellekään näistä: {players}.",
)
NOBODY_EMPTY = Problem(
    "no-winner",
    "Everyone has cards. Clear the winner's, or mark the game as stopped early.",
    "Kaikilla on kortteja. Poista ne voittajalta tai merkitse, että peli jäi kesken.",
)
MORE_THAN_DEALT = Problem(
    "impossible-ending",
    "{player} was dealt at most {dealt} cards, so cannot have {count} left.",
    "{player} sai jaossa enintään {dealt} korttia, joten käteen ei voi jäädä {count}.",
)
OPENING_CARD_LEFT = Problem(
    "impossible-ending",
    "{player} cannot have ♣7 left: the game opens with it.",
    "{player}: ♣7 ei voi jäädä käteen, koska peli aloitetaan sillä.",
)
PROBABLY_MISSED = Problem(
    "impossible-ending",
    "{card} was probably missed. {player} has {left} left, so {card} cannot be on the table. Who holds it?",
    "{card} taisi jäädä merkitsemättä. {player}: käteen jäi {left}, joten {card} ei voi olla pöydässä. Kenellä se on?",
)
PROBABLY_MISTAKEN = Problem(
    "impossible-ending",
    "{player} cannot have {left} left while {card} and the cards after it are on the table. Is {left} a wrong tap?",
    "{player}: {left} ei voi jäädä käteen, jos {card} ja sen jälkeiset kortit ovat pöydässä. Tuliko {left} vahingossa?",
)
