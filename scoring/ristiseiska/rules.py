"""The house rules, each explained in a sentence."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from scoring.options import Choice, Number, Rules
from scoring.ristiseiska.cards import ACE, PACK, Card
from scoring.text import Text

OPTIONS = (
    Choice(
        "opening",
        Text("What follows a seven", "Mitä seiskan jälkeen lyödään"),
        {
            "strict": Text(
                "After a seven comes the six, then the eight, and only then the five or the nine.",
                "Seiskan jälkeen lyödään kuutonen, sitten kahdeksikko ja vasta sitten viitonen tai yhdeksikkö.",
            ),
            "either": Text(
                "The six and the eight come in either order, both before the five or the nine.",
                "Kuutosen ja kahdeksikon saa lyödä kummin päin vain, molemmat ennen viitosta tai yhdeksikköä.",
            ),
            "free": Text(
                "Each side of the seven runs on without waiting for the other.",
                "Seiskan kumpaakin puolta saa jatkaa toista odottamatta.",
            ),
        },
    ),
    Choice(
        "ace",
        Text("Where the ace goes", "Ässän paikka"),
        {
            "choice": Text(
                "Whoever plays a suit's two or king first decides where that suit's ace goes.",
                "Maan kakkosen tai kuninkaan ensin lyövä päättää sen maan ässän paikan.",
            ),
            "choice-once": Text(
                "The first such decision holds for all four suits.",
                "Ensimmäinen päätös koskee kaikkia neljää maata.",
            ),
            "low": Text("The ace always follows the two.", "Ässä lyödään aina kakkosen jälkeen."),
            "high": Text("The ace always follows the king.", "Ässä lyödään aina kuninkaan jälkeen."),
        },
    ),
    Choice(
        "extra-play",
        Text("After closing a pile", "Pinon kaatamisen jälkeen"),
        {
            "yes": Text("Whoever closes a pile may play one more card.", "Pinon kaataja saa lyödä vielä yhden kortin."),
            "no": Text("Closing a pile earns no extra card.", "Pinon kaataja ei saa lyödä lisäkorttia."),
        },
    ),
    Choice(
        "on-pass",
        Text("When a player cannot play", "Kun pelaaja ei voi lyödä"),
        {
            "pantti": Text("Whoever passes takes the pantti.", "Ohi sanova ottaa pantin."),
            "give": Text(
                "Whoever passes gets a card that the previous player chooses.",
                "Edellinen pelaaja antaa ohi sanovalle valitsemansa kortin.",
            ),
            "draw": Text(
                "Whoever passes draws a card at random from the previous player.",
                "Ohi sanova vetää umpimähkään kortin edelliseltä pelaajalta.",
            ),
            "nothing": Text(
                "A pass costs nothing: the turn just moves on.", "Ohi-vuorosta ei seuraa mitään: vuoro vain siirtyy."
            ),
        },
    ),
    Choice(
        "last-card",
        Text("A giver's last card, if cards are given or drawn", "Antajan viimeinen kortti, jos kortteja annetaan"),
        {
            "kept": Text("A player with one card keeps it.", "Viimeistä korttia ei anneta pois."),
            "given": Text(
                "The last card is given too, and the giver is out.",
                "Viimeinenkin kortti annetaan, ja antaja pääsee pois pelistä.",
            ),
        },
    ),
    Choice(
        "finish",
        Text("When a deal ends", "Milloin jako päättyy"),
        {
            "first": Text(
                "The deal ends when the first player is out. The others count their penalties.",
                "Jako päättyy, kun ensimmäinen pääsee korteistaan. Muut laskevat sakkopisteensä.",
            ),
            "places": Text(
                "The deal ends when only one has cards. Places follow the order out, with no penalties.",
                "Jako päättyy, kun vain yhdellä on kortteja. Sijat tulevat poispääsyn järjestyksessä ilman sakkoja.",
            ),
        },
    ),
    Number(
        "ace-value",
        Text("Penalty for an ace", "Ässän sakkopisteet"),
        Text(
            "What an ace left in the hand costs. Usually 1.", "Näin paljon käteen jäänyt ässä maksaa. Tavallisesti 1."
        ),
        default=lambda players: 1,
        allowed=lambda players: range(101),
    ),
    Number(
        "pantti-value",
        Text("Penalty for the pantti", "Pantin sakkopisteet"),
        Text(
            "What holding the pantti at the end costs. Usually 25.",
            "Näin paljon pantti maksaa sille, jolle se jää. Tavallisesti 25.",
        ),
        default=lambda players: 25,
        allowed=lambda players: range(101),
    ),
    Choice(
        "court-value",
        Text("Penalty for court cards", "Kuvakorttien sakkopisteet"),
        {
            "rank": Text(
                "The jack costs 11, the queen 12 and the king 13.", "Jätkä maksaa 11, rouva 12 ja kuningas 13."
            ),
            "10": Text("Every court card costs 10.", "Jokainen kuvakortti maksaa 10."),
        },
    ),
    Choice(
        "winner-pays-pantti",
        Text("If the winner holds the pantti", "Jos pantti jää voittajalle"),
        {
            "no": Text("The winner pays nothing for the pantti.", "Voittaja ei saa pantista sakkoa."),
            "yes": Text(
                "The winner too pays for the pantti, but still wins.",
                "Voittajakin saa pantista sakon mutta voittaa silti.",
            ),
        },
    ),
)


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The options as the questions that the game asks of them."""

    opening: str
    ace: str
    extra_play: bool
    has_pantti: bool
    has_gifts: bool
    gives_last_card: bool
    plays_for_places: bool
    ace_value: int
    pantti_value: int
    courts_are_ten: bool
    winner_pays_pantti: bool

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(
            opening=str(rules["opening"]),
            ace=str(rules["ace"]),
            extra_play=rules["extra-play"] == "yes",
            has_pantti=rules["on-pass"] == "pantti",
            has_gifts=rules["on-pass"] in ("give", "draw"),
            gives_last_card=rules["last-card"] == "given",
            plays_for_places=rules["finish"] == "places",
            ace_value=int(rules["ace-value"]),
            pantti_value=int(rules["pantti-value"]),
            courts_are_ten=rules["court-value"] == "10",
            winner_pays_pantti=rules["winner-pays-pantti"] == "yes",
        )

    def value_of(self, card: Card) -> int:
        if card.rank == ACE:
            return self.ace_value
        return min(card.rank, 10) if self.courts_are_ten else card.rank

    def points_of(self, cards: Iterable[Card]) -> int:
        return sum(map(self.value_of, cards))


def dealt_sizes(players: int, dealer: int) -> list[int]:
    """Dealing starts after the dealer, so those served first may get one card more."""
    each, extra = divmod(len(PACK), players)
    return [each + ((seat - dealer - 1) % players < extra) for seat in range(players)]
