"""Making a club and an account, and fields that other forms share."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest, QueryDict
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from clubs import names
from clubs.files.decoding import LARGEST_FILE, TOO_LARGE
from clubs.models import DEMO, LONGEST_NAME, Club, Member, User


def posted(request: HttpRequest) -> QueryDict | None:
    """The data to bind a form to. An empty POST is still an answer, and must be told what it lacks."""
    return request.POST if request.method == "POST" else None


class FileChooser(forms.FileInput):
    """Has the browser refuse a file past the limit: the server would cut off a much larger one with no page of ours."""

    def __init__(self, largest: int, refusal: object, **attrs: str) -> None:
        super().__init__({"data-largest": largest, "data-too-large": refusal, **attrs})


class NameField(forms.CharField):
    def __init__(self, **options: object) -> None:
        super().__init__(max_length=LONGEST_NAME, **options)  # type: ignore[arg-type]

    def to_python(self, value: object) -> str:
        return names.tidy(super().to_python(value) or "")


class MemberField(forms.TypedChoiceField):
    """One of these members, by public id."""

    def __init__(self, members: Iterable[Member], **options: Any) -> None:
        by_id = {str(member.public_id): member for member in members}
        super().__init__(
            choices=[("", _("Choose…")), *((key, str(member)) for key, member in by_id.items())],
            coerce=by_id.get,
            error_messages={"required": _("Choose who this is.")},
            **options,
        )

    def prepare_value(self, value: Any) -> Any:
        return str(value.public_id) if isinstance(value, Member) else value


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


class ClubForm(forms.Form):
    name = NameField(label=_("The club's name"), error_messages={"required": _("Give the club a name.")})

    def save(self, slug: str = "") -> Club:
        name = self.cleaned_data["name"]
        wanted = slugify(name)[:40].strip("-") or "kerho"
        return Club.objects.create(name=name, slug=slug or Club.free_slug("kerho" if wanted == DEMO else wanted))


class PasswordForm(forms.Form):
    password = forms.CharField(
        label=_("Password"),
        help_text=_("At least 8 characters. Write it down somewhere safe."),
        strip=False,
        min_length=8,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
        error_messages={
            "required": _("Choose a password."),
            "min_length": _("The password is too short. It needs at least 8 characters."),
        },
    )
    password_again = forms.CharField(
        label=_("The same password again"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
        error_messages={"required": _("Type the password once more.")},
    )

    def clean_password_again(self) -> str:
        again: str = self.cleaned_data["password_again"]
        if again != self.data.get("password"):
            raise forms.ValidationError(_("The two passwords differ. Type both again."))
        return again


class AccountForm(PasswordForm):
    username = NameField(
        label=_("Username"),
        help_text=_("You sign in with this. Your first name will do."),
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
        error_messages={"required": _("Choose a username.")},
    )
    field_order = ["username"]

    def clean_username(self) -> str:
        username = User.normalize_username(self.cleaned_data["username"])
        if username == DEMO or User.objects.filter(username=username).exists():
            raise forms.ValidationError(_("This username is taken. Choose another."))
        return username

    def save(self, *, is_owner: bool) -> User:
        user = User(username=self.cleaned_data["username"], is_owner=is_owner)
        user.set_password(self.cleaned_data["password"])
        user.save()
        return user
