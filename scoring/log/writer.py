"""Writing a log in its one canonical spelling."""

from collections.abc import Iterable, Iterator
from itertools import count

from scoring.log.decoding import plain
from scoring.log.model import FORMAT, REMARK_KEYS, RESERVED_CHARACTERS, Log, fold, tidy

_WITHOUT_RESERVED = str.maketrans(dict.fromkeys(RESERVED_CHARACTERS, " "))


def write_log(log: Log) -> str:
    """Every rule is written, defaults too. Names and remarks are changed only where the format requires."""
    names = legal_names(log.players)
    header = [f"{key} = {value}" for key, value in _header(log, names)]
    body = [str(action) if seat is None else f"{names[seat]}: {action}" for seat, action in log.entries]
    return "\n".join([*header, "", *body, ""])


def legal_names(names: Iterable[str]) -> list[str]:
    """The names without the characters a log reserves, numbered where two would read the same."""
    legal: dict[str, str] = {}
    for name in names:
        base = candidate = tidy(plain(name).translate(_WITHOUT_RESERVED)) or "?"
        numbers = count(2)
        while fold(candidate) in legal:
            candidate = f"{base} {next(numbers)}"
        legal[fold(candidate)] = candidate
    return list(legal.values())


def _header(log: Log, names: list[str]) -> Iterator[tuple[str, object]]:
    yield "format", FORMAT
    yield "game", log.setup.game.key
    for key in REMARK_KEYS:
        if remark := tidy(log.remarks.get(key, "").replace("#", " ")):
            yield key, remark
    yield "players", ", ".join(names)
    if log.setup.dealer is not None:
        yield "dealer", names[log.setup.dealer]
    if log.setup.in_pairs:  # never "no", which a reader that knows no pairs would refuse
        yield "pairs", "yes"
    yield from log.setup.rules.items()
    if log.claimed_winners:
        yield "winner", ", ".join(names[seat] for seat in log.claimed_winners)
    if log.claimed_scores:
        yield "score", ", ".join(map(str, log.claimed_scores))
