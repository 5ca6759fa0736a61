"""What a phone's notepad sends: every note so far, each time. docs/offline.md describes it."""

from dataclasses import dataclass
from uuid import UUID

from django import forms

from games.models import Event, Game
from scoring import replay
from scoring.actions import Entry
from scoring.log.model import MAX_ACTIONS
from scoring.notepad import Note

_VERSIONS = 2**32


class NotesForm(forms.Form):
    notepad = forms.UUIDField()
    version = forms.IntegerField(min_value=1, max_value=_VERSIONS - 1)
    revision = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    undo = forms.IntegerField(min_value=0)
    over = forms.IntegerField(min_value=0)
    notes = forms.CharField(required=False, max_length=30 * MAX_ACTIONS)

    def clean_notes(self) -> list[Note]:
        lines = (line.partition(":") for line in self.cleaned_data["notes"].splitlines())
        return [Note(words, int(seat) if seat.isdecimal() and len(seat) < 3 else None) for seat, _, words in lines]


@dataclass(frozen=True)
class Notes:
    notepad: UUID  # the token of the unanswered tap that it began as, if it did
    version: int
    revision: int  # the game's, when it began
    undo: int  # how many of the entries at that revision it takes back
    over: int  # others' moves up to this revision give way to it
    notes: list[Note]

    @property
    def token(self) -> UUID:
        """For the last event that this version writes, which then tells its notepad and version."""
        return UUID(int=self.notepad.int ^ self.version)

    def version_of(self, event: Event | None) -> int | None:
        """None for an event that came from elsewhere."""
        version = event.request_token.int ^ self.notepad.int if event and event.request_token else _VERSIONS
        return version if version < _VERSIONS else None

    def earlier_in(self, game: Game) -> list[Entry]:
        """The entries that the notes follow. In an illegal log, the fault and all after it go together."""
        entries = game.entries(self.revision)
        return entries[: max(0, min(len(entries) - self.undo, replay(game.setup, entries).table.steps))]
