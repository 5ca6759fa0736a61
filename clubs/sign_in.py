"""Signing in."""

from typing import Any

from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from clubs import invitations
from clubs.throttle import password_throttle


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("The username or the password is wrong. In the password, capital letters matter."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Username")
        self.fields["username"].error_messages["required"] = _("Write your username.")
        self.fields["password"].error_messages["required"] = _("Write your password.")

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        assert self.request is not None
        throttle = password_throttle(self.request, self.cleaned_data["username"])
        if not throttle.allows_a_guess():
            raise ValidationError(_("Too many wrong passwords for this username. Wait ten minutes."))
        cleaned = super().clean()
        throttle.was_right()
        return cleaned


class SignInView(LoginView):
    form_class = SignInForm
    template_name = "clubs/sign_in.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(is_unclaimed=invitations.server_is_unclaimed(), **kwargs)
