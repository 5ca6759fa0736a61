from pathlib import Path
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.files.forms import FileChooser
from korttikerho.backups.club_file import LARGEST_UPLOAD
from korttikerho.backups.merging.plan import BOTH, HERE, THERE, Plan
from korttikerho.backups.merging.wording import Wording

_A_SIDE = "<span><strong>{}</strong><br>{}</span>"
_MEGABYTES = LARGEST_UPLOAD // 1_000_000
_TOO_LARGE = format_lazy(
    _("The file is over {most} MB. The command “restore --club” opens a larger one."), most=_MEGABYTES
)


class ClubFileForm(forms.Form):
    file = forms.FileField(
        label=_("Choose the file"),
        help_text=format_lazy(
            _("Its name begins with “korttikerho” and ends in “.zip”. At most {most} MB."), most=_MEGABYTES
        ),
        allow_empty_file=True,
        widget=FileChooser(LARGEST_UPLOAD, _TOO_LARGE, accept=".zip"),
        error_messages={"required": _("Choose the club’s file.")},
    )

    def clean_file(self) -> Any:
        if self.cleaned_data["file"].size > LARGEST_UPLOAD:
            raise forms.ValidationError(_TOO_LARGE)
        return self.cleaned_data["file"]


class ConflictsForm(forms.Form):
    def __init__(self, data: Any, plan: Plan, *, is_undoing: bool) -> None:
        super().__init__(data)
        wording = Wording(plan)
        sides = (_("As it is now"), _("As it was before")) if is_undoing else (_("On this computer"), _("In the file"))
        for conflict in plan.conflicts:
            choices: list[tuple[str, str]] = [
                (answer, format_html(_A_SIDE, side, wording.side(records, conflict.columns)))
                for answer, side, records in zip((HERE, THERE), sides, (conflict.here, conflict.there), strict=True)
            ]
            advice = ""
            if conflict.is_of_two_evenings:
                advice = gettext("Each computer has an evening of its own on this day.")
                choices = [(HERE, gettext("It is one evening: join them")), (BOTH, gettext("They are two evenings"))]
            elif conflict.may_keep_both:
                advice = gettext("This may have been entered on both computers. If so, choose the one to keep.")
                choices.append((BOTH, gettext("Both: they are not the same")))
            self.fields[conflict.name] = forms.ChoiceField(
                label=wording.heading(conflict),
                help_text=advice,
                choices=choices,
                widget=forms.RadioSelect({"class": "stacked"}),
                error_messages={"required": _("Choose one.")},
            )


class FolderForm(forms.Form):
    folder = forms.CharField(
        label=_("Or type the folder"),
        help_text=_("Its whole path, such as E:\\ or C:\\Users\\Aino\\OneDrive."),
        max_length=500,
        error_messages={"required": _("Choose a place, or type the folder.")},
    )

    def clean_folder(self) -> Path:
        typed = self.cleaned_data["folder"].strip('"')  # Windows copies a path in quotes
        folder = Path(f"{typed}\\" if len(typed) == 2 and typed.endswith(":") else typed)
        if not folder.is_absolute():
            raise forms.ValidationError(_("Type the folder’s whole path, from its very start."))
        return folder
