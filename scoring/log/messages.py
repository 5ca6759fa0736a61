"""Why a text is not a log."""

from scoring.findings import Problem
from scoring.text import Text

NO_SUCH_FILE = Problem("cannot-open", "There is no such file.", "Tiedostoa ei löydy.")
CANNOT_OPEN = Problem("cannot-open", "The file cannot be read: {reason}.", "Tiedostoa ei voi lukea: {reason}.")

TOO_MANY_BYTES = Problem(
    "too-large",
    "This is too large for a game log: the limit is 1,000,000 bytes.",
    "Tämä on liian suuri pelilokiksi: yläraja on 1 000 000 tavua.",
)
TOO_MANY_ACTIONS = Problem(
    "too-large",
    "This is too long for a game log: the limit is 20,000 actions.",
    "Tämä on liian pitkä pelilokiksi: yläraja on 20 000 siirtoa.",
)

MISSING_GAME = Problem(
    "bad-header",
    "The log does not name its game. Start it with a line such as “game = ristiseiska”.",
    "Lokista puuttuu pelin nimi. Aloita se esimerkiksi rivillä ”peli = ristiseiska”.",
)
MISSING_PLAYERS = Problem(
    "bad-header",
    "The log does not name its players. Add a line such as “players = Aino, Eino” before the moves.",
    "Lokista puuttuvat pelaajat. Lisää ennen siirtoja esimerkiksi rivi ”pelaajat = Aino, Eino”.",
)
UNKNOWN_GAME = Problem(
    "bad-header",
    "“{value}” is not a known game. Use one of these: {allowed}.",
    "”{value}” ei ole tunnettu peli. Käytä jotakin näistä: {allowed}.",
)
UNKNOWN_KEY = Problem("bad-header", "“{key}” is not a known setting.", "”{key}” ei ole tunnettu asetus.")
MISTYPED_KEY = Problem(
    "bad-header",
    "“{key}” is not a known setting. Did you mean “{meant}”?",
    "”{key}” ei ole tunnettu asetus. Tarkoititko ”{meant}”?",
)
KEY_TWICE = Problem(
    "bad-header",
    "“{key}” is already given on line {first}.",
    "”{key}” on jo annettu rivillä {first}.",
)
LATE_KEY = Problem(
    "bad-header",
    "“{key}” must come before the first move.",
    "Rivin ”{key}” pitää olla ennen ensimmäistä siirtoa.",
)
TOO_NEW = Problem(
    "bad-header",
    "The log is in format {value}, which is too new for this version of Korttikerho.",
    "Lokin muoto {value} on liian uusi tälle Korttikerhon versiolle.",
)
BAD_FORMAT = Problem(
    "bad-header",
    "“{value}” is not a log format. Write “format = 1”.",
    "”{value}” ei ole lokin muoto. Kirjoita ”format = 1”.",
)
EMPTY_NAME = Problem("bad-header", "A name is missing from this line.", "Tältä riviltä puuttuu nimi.")
BAD_NAME = Problem(
    "bad-header",
    "The name “{name}” holds one of the characters , ; : = which a name cannot.",
    "Nimessä ”{name}” ei saa olla pilkkua, puolipistettä, kaksoispistettä eikä yhtäsuuruusmerkkiä.",
)
NAME_TWICE = Problem("bad-header", "The name “{name}” is given twice.", "Nimi ”{name}” on annettu kahdesti.")
BAD_SCORE = Problem(
    "bad-header",
    "The score “{value}” is not a whole number.",
    "Pistemäärä ”{value}” ei ole kokonaisluku.",
)
SCORE_COUNT = Problem(
    "bad-header",
    "Each of the {players} players needs one score, but the line has {count}.",
    "Pelaajia on {players} ja jokainen tarvitsee yhden pistemäärän, mutta rivillä niitä on {count}.",
)

UNKNOWN_PLAYER = Problem(
    "unknown-player",
    "“{name}” is not one of the players: {players}.",
    "”{name}” ei ole pelaajien joukossa: {players}.",
)

NOT_TEXT = Text(
    "This is not a text file. Save the log as plain text (.txt).",
    "Tämä ei ole tekstitiedosto. Tallenna loki pelkkänä tekstinä (.txt).",
)
BAD_LINE = Problem(
    "syntax",
    "“{text}” is neither a setting (“key = value”) nor a move (“Name: move”).",
    "”{text}” ei ole asetus (”avain = arvo”) eikä siirto (”Nimi: siirto”).",
)
NAMED_STOP = Problem(
    "syntax",
    "“{text}” goes alone on its line, without a name.",
    "”{text}” kirjoitetaan yksin omalle rivilleen ilman nimeä.",
)
NO_PAIRS = Problem(
    "syntax",
    "“{text}” takes a card of the partner’s, but the log has no line “pairs = yes”.",
    "Siirto ”{text}” ottaa kortin parilta, mutta lokissa ei ole riviä ”parit = yes”.",
)
BAD_ACTION = Problem(
    "syntax",
    "“{text}” cannot be read as a move. A move looks like “{example}”.",
    "Tekstiä ”{text}” ei voi lukea siirtona. Siirto kirjoitetaan esimerkiksi ”{example}”.",
)
