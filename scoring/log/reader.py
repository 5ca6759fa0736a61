"""Reading a log: the header, then one line of actions after another."""

from collections.abc import Sequence
from dataclasses import replace

from scoring.actions import STOP, Entry
from scoring.findings import Finding, UnreadableLogError
from scoring.log import messages
from scoring.log.decoding import lines_of
from scoring.log.header import Header, seat_of
from scoring.log.model import MAX_ACTIONS, Log, fold
from scoring.text import excerpt

_STOP_WORDS = ("stop", "keskeytys")

NumberedLine = tuple[int, str]


def read_log(source: str | bytes) -> Log:
    """Raises `UnreadableLogError` at the first fault. Whether the moves are legal is not looked at."""
    lines = [
        (number, text)
        for number, line in enumerate(lines_of(source), start=1)
        if (text := line.partition("#")[0].strip())
    ]
    first_action = next((index for index, (_, text) in enumerate(lines) if _is_action(text)), len(lines))
    body = lines[first_action:]
    try:
        return _with_entries(_read_header(lines[:first_action], body), body)
    except UnreadableLogError as error:
        if any("\0" in text for _, text in lines):  # a photo or a Word file: quoting it would help nobody
            raise UnreadableLogError(replace(error.finding, text=messages.NOT_TEXT)) from None
        raise


def _is_action(text: str) -> bool:
    return ":" in text.partition("=")[0] or text.casefold() in _STOP_WORDS


def _is_setting(text: str) -> bool:
    return "=" in text.partition(":")[0]


def _read_header(lines: Sequence[NumberedLine], body: Sequence[NumberedLine]) -> Log:
    header = Header()
    for number, text in lines:
        header.add(number, text)
    try:
        return header.read()
    except UnreadableLogError as error:
        # A key that seems to be missing has often only slipped below the first move.
        late = next(((number, text) for number, text in body if _is_setting(text)), None)
        if late and error.finding.line is None:
            raise UnreadableLogError(replace(_late_key(late[1]), line=late[0])) from None
        raise


def _with_entries(log: Log, body: Sequence[NumberedLine]) -> Log:
    entries: list[Entry] = []
    entry_lines: list[int] = []
    seats = {name: seat for seat, name in enumerate(log.players)}  # grows with each other spelling met
    for number, text in body:
        try:
            found = _read_line(text, log, seats)
        except UnreadableLogError as error:
            raise UnreadableLogError(replace(error.finding, line=number)) from None
        entries += found
        entry_lines += [number] * len(found)
        if len(entries) > MAX_ACTIONS:
            raise UnreadableLogError(messages.TOO_MANY_ACTIONS())
    return replace(log, entries=tuple(entries), entry_lines=tuple(entry_lines))


def _read_line(text: str, log: Log, seats: dict[str, int]) -> list[Entry]:
    name, colon, actions = text.partition(":")
    if name in seats and (only := log.setup.game.read_action(actions)) and not only.needs_partner:
        return [Entry(seats[name], only)]  # nearly every line
    if "=" in name:
        raise UnreadableLogError(_late_key(text))
    if not (name and colon and actions.strip(" \t,;")):
        if fold(text) in _STOP_WORDS:
            return [STOP]
        raise UnreadableLogError(messages.BAD_LINE(text=excerpt(text)))
    if name not in seats:
        seats[name] = seat_of(name, log.players)
    game = log.setup.game
    entries = []
    for written in actions.replace(";", ",").split(","):
        if action := game.read_action(written):
            if action.needs_partner and not log.setup.in_pairs:
                raise UnreadableLogError(messages.NO_PAIRS(text=excerpt(written)))
            entries.append(Entry(seats[name], action))
        elif fold(written) in _STOP_WORDS:
            raise UnreadableLogError(messages.NAMED_STOP(text=excerpt(written)))
        elif written.strip():
            raise UnreadableLogError(messages.BAD_ACTION(text=excerpt(written), example=game.example_action))
    return entries


def _late_key(text: str) -> Finding:
    return messages.LATE_KEY(key=excerpt(text.partition("=")[0]))
