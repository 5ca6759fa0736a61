"""Making a game equal to a notepad, as far as the notes can be and nobody else has had a say."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from clubs.access import Actor
from games import store
from games.access.records import signature
from games.deals.play.late_notes import is_entered_elsewhere, keep_late, late_copy
from games.deals.play.notes import Notes
from games.deals.play.position import Position
from games.deals.play.rewriting import common_start, rewrite
from games.deals.play.taps import may_undo
from games.display.positions import in_words
from games.models import Game, LateArrival
from games.wording import tell
from scoring.actions import Entry
from scoring.notepad import Reading, read_notes
from scoring.verdict import judge


@dataclass(frozen=True)
class Stop:
    """The first note that was not taken."""

    kind: str  # "fault"; "others" if another phone has something else there; "gone" if what it follows is
    at: int
    why: str
    read: list[str]  # the notes as the engine took them, as far as it did


@dataclass(frozen=True)
class Arrival:
    stop: Stop | None = None
    is_behind: bool = False  # the game has gone on without it, and it has nothing to add
    is_late: bool = False


def catch_up(actor: Actor, game: Game, notes: Notes, why_late: str) -> Arrival:
    """Under the club's and the game's locks."""
    position, earlier, names = Position.of(game), notes.earlier_in(game), game.sitting.short_names
    reading = read_notes(game.setup, earlier, notes.notes)
    read = [in_words(entry, names) for entry in reading.noted]
    stop = Stop("fault", len(read), tell(reading.fault, names), read) if reading.fault else None
    wanted, stored, last = _to_store(reading), position.entries, game.events.last()
    agreed, own_version = common_start(stored, wanted), notes.version_of(last)
    if wanted == stored or (own_version or 0) >= notes.version:
        return Arrival(stop)
    is_others = own_version is None and last is not None and last.revision > max(notes.revision, notes.over)
    if (position.result and not may_undo(actor, position)) or is_entered_elsewhere(game, reading.outcome):
        why_late = why_late or LateArrival.Reason.ENTERED
    is_restored = game.revision < notes.revision  # from a backup
    if (is_others and agreed == len(wanted)) or (not notes.notes and (is_others or why_late or is_restored)):
        return Arrival(stop, is_behind=not stop)
    if why_late or late_copy(notes.notepad):
        if not stop:
            keep_late(actor, game, notes, wanted, why_late)
        return Arrival(stop, is_late=not stop)
    if is_restored or (is_others and agreed == len(stored) < len(earlier)):
        return Arrival(Stop("gone", 0, _("Moves that came before these notes are no longer in the game."), []))
    if is_others and agreed < len(stored):
        why = _("Another phone has logged other moves from here on (%(count)s), first “%(move)s”.")
        why %= {"count": len(stored) - agreed, "move": in_words(stored[agreed], names)}
        return Arrival(Stop("others", at := max(0, agreed - len(earlier)), why, read[:at]))
    rewrite(actor, game, wanted, notes.token)
    store.add_judged_result(game, judge(game.log()), **signature(actor))
    return Arrival(stop)


def _to_store(reading: Reading) -> list[Entry]:
    """No result comes of notes with a fault, even one after the end: the slip is likely to be an earlier one."""
    return reading.entries[:-1] if reading.fault and reading.outcome else reading.entries
