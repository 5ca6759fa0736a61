"""Making a club and an account."""

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from clubs.forms import NameField
from clubs.models import DEMO, Club, User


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
