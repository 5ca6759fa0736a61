"""Taking in a log, and matching its names to members."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs import names
from clubs.files.dates import typed_day
from clubs.files.forms import FileChooser
from clubs.members.duplicates import index_of
from clubs.models import Club, Member
from games import store
from games.deals.recording.new_game import NewGameForm
from games.fields import refuse_repeats
from games.models import Game
from scoring import Log
from scoring.log.model import MAX_BYTES

_NEW_PEOPLE = {"new-member": Member.Status.MEMBER, "new-guest": Member.Status.GUEST}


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

    def __init__(self, club: Club, log: Log, text: str, data: Any) -> None:
        super().__init__(club, data, typed_day(log.remarks.get("date", ""), club.today()))
        self.initial["text"] = text
        self._names = log.players
        self._members = {str(member.public_id): member for member in club.members.all()}
        self.twin = _saved_before(club, log)
        if not self.twin:
            del self.fields["again"]
        for seat, name in enumerate(log.players):
            self.fields[f"seat-{seat}"] = self._member_field(name)

    def seat_fields(self) -> list[forms.BoundField]:
        return [self[f"seat-{seat}"] for seat in range(len(self._names))]

    def clean(self) -> None:
        refuse_repeats(self, len(self._names))

    def save_members(self) -> list[Member]:
        chosen = (self.cleaned_data[field.name] for field in self.seat_fields())
        return [
            who if isinstance(who, Member) else Member.add(self.club, name, _NEW_PEOPLE[who])
            for name, who in zip(self._names, chosen, strict=True)
        ]

    def _member_field(self, name: str) -> forms.ChoiceField:
        members = list(self._members.values())
        likely = _likely_members(name, members)
        if len(likely) == 1:
            initial, advice = str(likely[0].public_id), ""
        elif likely:
            initial, advice = "", gettext("More than one member fits this name.")
        elif likely := index_of(members).alike(name):
            initial, advice = "", gettext("No member has exactly this name. Is it misspelt?")
        else:
            initial, advice = "new-member", gettext("No member has this name, so a new one is added unless you choose.")
        others = [member for member in members if member not in likely]
        return forms.TypedChoiceField(
            label=name,
            coerce=lambda key: self._members.get(key, key),
            help_text=advice,
            choices=[
                ("", _("Choose…")),
                *((str(member.public_id), str(member)) for member in likely),
                ("new-member", _("Add as a new member")),
                ("new-guest", _("Add as a guest")),
                *((str(member.public_id), str(member)) for member in others),
            ],
            initial=initial,
            error_messages={"required": _("Choose who this is.")},
        )


def _likely_members(name: str, members: Sequence[Member]) -> list[Member]:
    exact = [member for member in members if any(names.same_name(name, own) for own in member.spellings)]
    return exact or [m for m in members if names.may_mean(name, m.name) or names.may_mean(m.name, name)]


def _saved_before(club: Club, log: Log) -> Game | None:
    return Game.objects.of(club).filter(fingerprint=store.fingerprint(log)).not_voided().first()
