"""Findings that every card game shares."""

from scoring.findings import Problem

PLAYER_COUNT = Problem(
    "bad-header",
    "{game} takes {least} to {most} players, not {count}.",
    "{game} vaatii {least}–{most} pelaajaa, mutta nyt heitä on {count}.",
)
PAIR_COUNT = Problem(
    "bad-header",
    "A game in pairs takes four or six players, not {count}.",
    "Paripeliin tarvitaan neljä tai kuusi pelaajaa, mutta nyt heitä on {count}.",
)
UNKNOWN_RULE = Problem(
    "bad-header",
    "{game} has no setting called “{key}”.",
    "Pelissä {game} ei ole asetusta ”{key}”.",
)
BAD_CHOICE = Problem(
    "bad-header",
    "“{value}” is not a value of {key}. Use one of these: {allowed}.",
    "”{value}” ei käy säännön {key} arvoksi. Käytä jotakin näistä: {allowed}.",
)
BAD_NUMBER = Problem(
    "bad-header",
    "{title} ({key}) must be a whole number from {least} to {most}, not “{value}”.",
    "{title} ({key}): arvon pitää olla kokonaisluku väliltä {least}–{most}, ei ”{value}”.",
)

GAME_OVER = Problem("game-over", "The game was already over.", "Peli oli jo päättynyt.")
OUT_OF_TURN = Problem(
    "out-of-turn",
    "{player} acted out of turn: {turn} was to play.",
    "{player} pelasi väärällä vuorolla: vuorossa oli {turn}.",
)

UNREADABLE_NOTE = Problem(
    "unreadable-note", "“{words}” is not a move of this game.", "”{words}” ei ole tämän pelin siirto."
)
NOBODYS_NOTE = Problem(
    "nobodys-note", "The notes do not tell whose this was.", "Merkinnöistä ei selviä, kenen tämä oli."
)

WRONG_WINNER = Problem(
    "wrong-winner",
    "The log names {claimed} as the winner, but by the moves it is {actual}.",
    "Lokiin on merkitty voittajaksi {claimed}, mutta siirtojen mukaan voitti {actual}.",
)
WRONG_SCORE = Problem(
    "wrong-score",
    "{players}: the log gives {claimed} as the score, but the moves give {actual}.",
    "{players}: lokiin on merkitty pisteiksi {claimed}, mutta siirroista tulee {actual}.",
)

NO_WINNER = Problem(
    "no-winner",
    "Nobody has 0. Give the winner 0, or mark the game as stopped early.",
    "Kenelläkään ei ole nollaa. Anna voittajalle 0 tai merkitse, että peli jäi kesken.",
)
SEVERAL_OUT = Problem(
    "several-winners",
    "Only the winner can have 0, but these all do: {players}.",
    "Vain voittajalla voi olla 0, mutta nyt se on usealla: {players}.",
)
NO_PAIR_OUT = Problem(
    "no-winner",
    "No pair has 0 in both stocks. Give both winners 0, or mark the game as stopped early.",
    "Millään parilla ei ole kahta nollaa. Anna molemmille voittajille 0 tai merkitse, että peli jäi kesken.",
)
SEVERAL_PAIRS_OUT = Problem(
    "several-winners",
    "Only the winning pair can both have 0, but these all do: {players}.",
    "Vain voittajaparin molemmilla pelaajilla voi olla 0, mutta nyt se on näillä: {players}.",
)
PAIR_OUT_BUT_STOPPED = Problem(
    "not-stopped",
    "{players} have no cards left, so the game was played to its end, not stopped.",
    "{players} pääsivät korteistaan, joten peli pelattiin loppuun eikä se jäänyt kesken.",
)
PARTNERS_DIFFER = Problem(
    "partners-differ",
    "{players} are partners, so they have the same place and points.",
    "{players} ovat pari, joten heillä on sama sija ja samat pisteet.",
)
OUT_BUT_STOPPED = Problem(
    "not-stopped",
    "{player} has no cards left, so the game was played to its end, not stopped.",
    "{player} pääsi korteistaan, joten peli pelattiin loppuun eikä se jäänyt kesken.",
)
SHARED_PLACE = Problem(
    "shared-place",
    "Place {place} can be shared only in a game that was stopped early: {players}.",
    "Sijan {place} voi jakaa vain, jos peli jäi kesken: {players}.",
)
MISSING_PLACE = Problem(
    "missing-place",
    "Nobody is in place {place}. Check the order.",
    "Kukaan ei ole sijalla {place}. Tarkista järjestys.",
)
NO_FIGURE = Problem("no-figure", "{player}: the number is missing.", "{player}: luku puuttuu.")
FIGURES_DISAGREE = Problem(
    "figures-disagree",
    "{player}: the place, the points and the cards left do not agree.",
    "{player}: sija, pisteet ja jäljelle jääneet kortit eivät täsmää keskenään.",
)
