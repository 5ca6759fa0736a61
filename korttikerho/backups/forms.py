from pathlib import Path
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from clubs.files.forms import FileChooser
from korttikerho.backups.club_file import LARGEST_UPLOAD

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


class TakeBackForm(ClubFileForm):
    field_order = ["anyway"]

    anyway = forms.BooleanField(
        label=_("Replace anyway, and lose what is listed"),
        help_text=_("Note them down first, to enter them again afterwards. Choose the file again too."),
        required=False,
        widget=forms.HiddenInput,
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
