"""Choosing a file to read."""

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.files.decoding import TOO_LARGE
from clubs.files.limits import LARGEST_FILE


class FileChooser(forms.FileInput):
    """Has the browser refuse a file past the limit: the server would cut off a much larger one with no page of ours."""

    def __init__(self, largest: int, refusal: object, **attrs: str) -> None:
        super().__init__({"data-largest": largest, "data-too-large": refusal, **attrs})


class SourceForm(forms.Form):
    """A file, rows pasted from a spreadsheet, or what a preview page carried."""

    file = forms.FileField(
        label=_("Choose the file"), required=False, allow_empty_file=True, widget=FileChooser(LARGEST_FILE, TOO_LARGE)
    )
    text = forms.CharField(
        label=_("Or paste the rows here"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 5, "class": "log", "spellcheck": "false"}),
    )
    packed = forms.CharField(required=False)

    def clean(self) -> None:
        if not self.errors and not any(
            (self.cleaned_data["file"], self.cleaned_data["text"].strip(), self.cleaned_data["packed"])
        ):
            raise forms.ValidationError(_("Choose a file, or paste the rows in the box."))

    def source(self) -> bytes | str:
        file = self.cleaned_data["file"]
        source: bytes | str = file.read(LARGEST_FILE + 1) if file else self.cleaned_data["text"]
        return source
