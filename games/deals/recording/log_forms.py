"""Taking in a log, and matching its names to members."""

from contextlib import suppress
from datetime import date
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.access import Actor
from clubs.files.forms import FileChooser
from clubs.models import Member
from games.deals.recording.log_dates import day_of_log
from games.deals.recording.log_names import LogNames
from games.deals.recording.new_game import NewGameForm
from games.deals.recording.twins import with_the_same_moves
from games.fields import refuse_repeats
from scoring import Log
from scoring.log.model import MAX_BYTES


class LogText(forms.CharField):
    def __init__(self, **options: Any) -> None:
        # Unstripped, to keep the line numbers. Whether it is text at all is the engine's to say.
        super().__init__(strip=False, required=False, **options)
        self.validators.clear()


class LogForm(forms.Form):
    file = forms.FileField(
        label=_("Choose the log file"),
        required=False,
        allow_empty_file=True,
        widget=FileChooser(MAX_BYTES, _("The file is too large for a game log. Check that you chose the right one.")),
    )
    text = LogText(
        label=_("Or write or paste the log here"),
        widget=forms.Textarea({"rows": 8, "class": "log", "spellcheck": "false"}),
    )

    def clean(self) -> None:
        if not self.cleaned_data.get("file") and not self.cleaned_data["text"].strip():
            raise forms.ValidationError(_("Choose a file, or paste the log in the box."))

    def source(self) -> str | bytes:
        file = self.cleaned_data.get("file")
        source: str | bytes = file.read(MAX_BYTES + 1) if file else self.cleaned_data["text"]
        return source


class SaveLogForm(NewGameForm):
    text = LogText(widget=forms.HiddenInput)
    again = forms.BooleanField(
        label=_("It really is another game: save it too"),
        error_messages={"required": _("This log has been saved already, so it was not saved again.")},
    )

    def __init__(self, actor: Actor, log: Log, text: str, data: Any) -> None:
        club = actor.club
        super().__init__(club, data)
        self.initial["date"], self.fields["date"].help_text = day_of_log(log.remarks.get("date", ""), club.today())
        self.initial["text"] = text
        self._names = log.players
        self._who = LogNames(actor)
        self.twin = next(iter(with_the_same_moves(club, log)), None)
        if not self.twin:
            del self.fields["again"]
        for seat, name in enumerate(log.players):
            self.fields[f"seat-{seat}"] = self._who.field(name)

    def seat_fields(self) -> list[forms.BoundField]:
        return [self[f"seat-{seat}"] for seat in range(len(self._names))]

    def chosen_members(self) -> list[Member]:
        """As the form shows them, sent or not. Empty unless every seat has a different one."""
        shown = dict.fromkeys(map(_shown, self.seat_fields()))
        members = [player for player in shown if isinstance(player, Member)]
        return members if len(members) == len(self._names) else []

    def chosen_day(self) -> date:
        return _shown(self["date"]) or self.club.today()

    def clean(self) -> None:
        refuse_repeats(self, len(self._names))

    def save_members(self) -> list[Member]:
        chosen = (self.cleaned_data[field.name] for field in self.seat_fields())
        return [self._who.member(name, who) for name, who in zip(self._names, chosen, strict=True)]


def _shown(field: forms.BoundField) -> Any:
    with suppress(forms.ValidationError):
        return field.field.clean(field.value())
    return None
