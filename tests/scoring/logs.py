"""Short ways to write a log in a test."""

from scoring import verify

# With three players and C dealing, A has 18 cards and B and C have 17.
CLUBS_TO_THE_THREE = "C7 C6 C8 C5 C4 C3"


def log_of(game, *lines, players="A, B, C", **rules):
    header = [f"game = {game}", f"players = {players}"]
    header += [f"{key.replace('_', '-')} = {value}" for key, value in rules.items()]
    return "\n".join([*header, *lines])


def ristiseiska(*lines, **header):
    return verify(log_of("ristiseiska", *lines, **header))


def skip_bo(*lines, players="A, B", **header):
    return verify(log_of("skip-bo", *lines, players=players, **header))


def in_turn(actions, players="ABC"):
    """One line for each word, the players taking turns."""
    return [f"{players[index % len(players)]}: {action}" for index, action in enumerate(actions.split())]


def codes(judgement):
    return [finding.code for finding in judgement.findings]


def messages(judgement, language="en"):
    return [finding.message(judgement.players, language) for finding in judgement.findings]
