"""Findings in Skip-Bo. The Finnish keeps names in the nominative, so that any name fits."""

from scoring.findings import Problem

MUST_DISCARD = Problem(
    "must-discard",
    "{player} passed with cards in hand. A turn ends with a discard.",
    "{player} sanoi ohi, vaikka kädessä oli kortteja. Vuoro päätetään panemalla kortti poistopinoon.",
)
BAD_DISCARD = Problem(
    "bad-discard",
    "{player} discarded {card} {origin}, but only a card from the hand can be discarded.",
    "{player} pani poistopinoon kortin {card} {origin}, mutta sinne saa panna vain käsikortin.",
)
EMPTY_SOURCE = Problem(
    "not-held",
    "{player} took the card {card} {origin}, but there were no cards there.",
    "{player} otti kortin {card} {origin}, mutta siellä ei ollut kortteja.",
)
NO_PARTNER = Problem(
    "not-held",
    "{player} has no partner to take a card from: this game is not played in pairs.",
    "{player} ei voi ottaa korttia parilta, sillä tätä peliä ei pelata pareittain.",
)
OTHER_ON_TOP = Problem(
    "not-held",
    "{player} cannot have {card} {origin}: its top card is {top}.",
    "{player} ei voi ottaa korttia {card} {origin}: päällimmäisenä on {top}.",
)
DOES_NOT_FIT = Problem(
    "does-not-fit",
    "{player} played {card} on build pile {pile}, which needs {needed}.",
    "{player} pelasi kortin {card} kokoamispinoon {pile}, johon käy vain {needed}.",
)
TOO_MANY_COPIES = Problem(
    "too-many-copies",
    "{player} cannot have another {card}: all {copies} of them are already in sight or set aside.",
    "{player}: korttia {card} ei voi tulla enää lisää, sillä kaikki {copies} ovat jo näkyvissä tai sivussa.",
)
STOCK_TOO_HIGH = Problem(
    "impossible-stock",
    "{player}: the stock starts with {stock} cards, so {left} cannot be left.",
    "{player}: pöytäpinossa on aluksi {stock} korttia, joten jäljellä ei voi olla {left}.",
)
NOT_SKIP_BO_POINTS = Problem(
    "impossible-points",
    "Only the winner scores: 25, and 5 for each card left to the others. Are these the cards left instead?",
    "Vain voittaja saa pisteitä: 25 ja lisäksi 5 jokaisesta muille jääneestä kortista. Ovatko nämä jääneitä kortteja?",
)
