import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs import names
from clubs.look_alikes import name_key
from clubs.members.by_name import ByName
from clubs.models import LONGEST_NAME, Club, Member

MOST_NAMES_AT_ONCE = 300
LIST_MARK = re.compile(r"^(?:[0-9]{1,3}[.)] ?|[0-9]{1,3} |[-–•*] )")


class NamesField(forms.CharField):
    """A list of people, one on each line."""

    def __init__(self) -> None:
        super().__init__(
            label=_("Names"),
            help_text=_("One person on each line, first name first. A first name alone will do."),
            widget=forms.Textarea({"rows": 4, "autocapitalize": "words", "spellcheck": "false"}),
            error_messages={"required": _("Write at least one name.")},
        )

    def clean(self, value: Any) -> list[str]:
        pasted = (LIST_MARK.sub("", names.tidy(line)).strip(" ,;") for line in super().clean(value).splitlines())
        lines = list(filter(None, pasted))
        if not lines:
            raise forms.ValidationError(self.error_messages["required"])
        if len(lines) > MOST_NAMES_AT_ONCE:
            raise forms.ValidationError(_("Add at most %(most)s names at a time."), params={"most": MOST_NAMES_AT_ONCE})
        for line in lines:
            if len(line) > LONGEST_NAME:
                raise forms.ValidationError(_("“%(name)s…” is too long for a name."), params={"name": line[:30]})
            if "," in line or ";" in line:
                message = _("“%(name)s”: write one person on each line, first name first and without commas.")
                raise forms.ValidationError(message, params={"name": line})
        return lines


class AddMembersForm(forms.Form):
    names = NamesField()
    namesakes = forms.BooleanField(
        label=_("This is another person with the same name"), required=False, widget=forms.HiddenInput
    )

    def __init__(self, club: Club, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.club = club

    def clean(self) -> None:
        repeated = self._repeated(self.cleaned_data.get("names", []))
        if repeated:
            self.fields["namesakes"].widget = forms.CheckboxInput()
        if repeated and not self.cleaned_data["namesakes"]:
            message = _(
                "%(names)s would be on the list twice. Remove the line, add a family name, or tick the box below."
            )
            self.add_error("names", message % {"names": ", ".join(repeated)})

    def save(self) -> list[Member]:
        return [Member.add(self.club, name) for name in self.cleaned_data["names"]]

    def _repeated(self, lines: list[str]) -> list[str]:
        register, seen, repeated = ByName(self.club), set(), []
        for line in lines:
            if name_key(line) in seen or register.find(line):
                repeated.append(line)
            seen.add(name_key(line))
        return repeated
