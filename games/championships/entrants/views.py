from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from clubs import names
from clubs.access import ClubRequest, for_organisers
from clubs.editing import EditForm, edits
from clubs.files.carrying import pack, unpack_table
from clubs.files.errors import UnreadableFileError
from clubs.files.forms import SourceForm
from clubs.files.tables.table import Table
from clubs.forms import NameField, posted
from clubs.members.locking import locked_after
from games.championships.access import decision, of_championship
from games.championships.entrants import saving
from games.championships.entrants.preview import Preview
from games.championships.entrants.reading import Meaning, read_list
from games.championships.fingerprint import fingerprint
from games.championships.selection import not_coming
from games.leagues.championship_results import ChampionshipResults
from games.models import Championship


class EntryListForm(SourceForm):
    text = forms.CharField(
        label=gettext_lazy("Paste or write the entrants here"),
        help_text=gettext_lazy("One on each line, with a club, town or team after a comma: Aino Esimerkki, Kuopio"),
        required=False,
        widget=forms.Textarea({"rows": 10, "spellcheck": "false", "autofocus": True}),
    )


@for_organisers
@of_championship
def add(request: ClubRequest, championship: Championship) -> HttpResponse:
    form = EntryListForm(posted(request), request.FILES or None)
    if form.is_valid():
        packed = form.cleaned_data["packed"]
        try:
            table = unpack_table(packed, Meaning) if packed else read_list(form.source())
        except UnreadableFileError as error:
            form.add_error(None, str(error))
        else:
            return _preview(request, championship, table)
    return render(request, "games/championships/add_entrants.html", {"evening": championship.evening, "form": form})


def _preview(request: ClubRequest, championship: Championship, table: Table[Meaning]) -> HttpResponse:
    def look() -> Preview:
        return Preview(championship, table, request.POST if "packed" in request.POST else None)

    if "save" not in request.POST:
        preview = look()
    else:
        with locked_after(request.actor.club, look) as preview:
            if preview.is_answered:
                preview.save(request.actor.author)
                count = len(preview.matches.new)
                message = ngettext("%(count)s player is entered.", "%(count)s players are entered.", count)
                messages.success(request, message % {"count": count})
        if preview.is_answered or (preview.matches.all and not preview.matches.new):
            return redirect(championship)
    context = {
        "evening": championship.evening,
        "preview": preview,
        "packed": pack(table.as_json()),
        "has_changed": "save" in request.POST and not preview.is_as_shown,
    }
    return render(request, "games/championships/preview.html", context)


class TeamsForm(EditForm):
    def __init__(self, results: ChampionshipResults, data: Any) -> None:
        super().__init__(data)
        self._championship = results.championship
        here = (attendance.member for attendance in results.evening.attendances.select_related("member"))
        everyone = sorted({*results.members.values(), *here}, key=lambda member: (member.sort_key, member.pk))
        self.members = {f"team-{member.public_id}": member for member in everyone}
        for name, member in self.members.items():
            self.fields[name] = NameField(label=str(member), initial=results.team_of(member.pk), required=False)
            self.fields[name].widget.attrs["list"] = "teams"
        self.teams = sorted(set(self._championship.team_of().values()), key=names.sort_key)

    def save(self) -> None:
        """A team's name is written one way, whatever the case it is typed in."""
        changed = self.changed_data
        spelling = {names.caseless(team): team for name, team in self.cleaned_data.items() if name not in changed}
        for name in changed:
            team = spelling.setdefault(names.caseless(self.cleaned_data[name]), self.cleaned_data[name])
            self._championship.entrants.update_or_create(member=self.members[name], defaults={"team": team})


@for_organisers
@edits
@of_championship
def teams(request: ClubRequest, championship: Championship) -> HttpResponse:
    form = TeamsForm(results := ChampionshipResults(championship), posted(request))
    if form.is_valid():
        form.save()
        messages.success(request, _("The changes are saved."))
        return redirect(championship)
    context = {"evening": championship.evening, "form": form, "not_coming": not_coming(championship)}
    return render(request, "games/championships/entrants.html", context | {"fingerprint": fingerprint(results)})


@decision
def remove(request: ClubRequest, results: ChampionshipResults) -> None:
    gone = not_coming(results.championship)
    saving.remove(results.championship, gone)
    messages.success(request, _("Taken off the list: %(count)s.") % {"count": len(gone)})
