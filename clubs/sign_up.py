"""Making a club and an account."""

from itertools import count

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from clubs.forms import NameField, posted
from clubs.models import DEMO, Club, User
from clubs.throttle import password_throttle


class ClubForm(forms.Form):
    name = NameField(label=_("The club's name"), error_messages={"required": _("Give the club a name.")})

    def save(self, slug: str = "") -> Club:
        name = self.cleaned_data["name"]
        return Club.objects.create(name=name, slug=slug or Club.free_slug(slugify(name)[:40].strip("-")))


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


class JoiningForm(AccountForm):
    """For someone invited to a club, who may have an account from before."""

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(posted(request))
        self._request = request
        self._returning: User | None = None
        self.fields["username"].help_text = _(
            "Your first name will do. If you have signed in here before, use the same username and password."
        )

    def clean_username(self) -> str:
        username = User.normalize_username(self.cleaned_data["username"])
        user = User.objects.filter(username=username).first()
        if username == DEMO or not user:
            return super().clean_username()
        if _is_a_mere_name(user):
            return username
        throttle = password_throttle(self._request, username)
        if not throttle.allows_a_guess():
            raise forms.ValidationError(_("Too many wrong passwords for this username. Wait ten minutes."))
        if not user.check_password(self.data.get("password", "")):
            message = _("This username is taken. If it is yours, type its password below. If not, choose another.")
            raise forms.ValidationError(message)
        throttle.was_right()
        self._returning = user
        return username

    def save(self, *, is_owner: bool) -> User:
        if self._returning:
            return self._returning
        for user in filter(_is_a_mere_name, User.objects.filter(username=self.cleaned_data["username"])):
            # It may have been someone else's, so what it recorded does not become the newcomer's.
            spare = (f"{user.username} ({number})" for number in count(2))
            user.username = next(name for name in spare if not User.objects.filter(username=name).exists())
            user.save()
        return super().save(is_owner=is_owner)


def _is_a_mere_name(user: User) -> bool:
    """An author in a club's file, who cannot sign in."""
    return not (user.has_usable_password() or user.is_owner or user.roles.exists())
