"""Forms that add something. Sending one twice adds it once, and sending it with other contents loses neither."""

import json
from typing import Generic, TypeVar
from uuid import UUID, uuid4

from django import forms
from django.db.models import Model
from django.utils.crypto import salted_hmac
from django.utils.html import format_html
from django.utils.translation import gettext as _

from clubs.access import ClubRequest
from games.fields import RequestTokenField
from games.models import Receipt

Made = TypeVar("Made", bound=Model)


class TokenForm(forms.Form, Generic[Made]):
    token = RequestTokenField()

    def made_by(self, token: UUID) -> Made | None:
        raise NotImplementedError

    def contents(self, request: ClubRequest) -> object:
        """What makes two sendings the same."""
        typed = {name: values for name, values in request.POST.lists() if name != "csrfmiddlewaretoken"}
        return request.path, dict(request.GET.lists()), typed

    def already_made(self, request: ClubRequest) -> Made | None:
        """What this very sending has made before. Call it in the transaction that would save.

        If its token has made something else, the form is no longer valid.
        """
        request.actor.club.lock()
        if not (token := self._sent_token()):
            return None
        if not (made := self.made_by(token)):
            receipt = Receipt(club=request.actor.club, token=token, digest=self._digest(request))
            Receipt.objects.bulk_create(
                [receipt], update_conflicts=True, unique_fields=["club", "token"], update_fields=["digest"]
            )
        elif self._has_receipt(request, token):
            return made
        else:
            self.refuse_spent_token(made)
        return None

    def is_saved(self, request: ClubRequest) -> bool:
        """The same question, asked without meaning to save."""
        token = self._sent_token()
        return token is not None and self._has_receipt(request, token) and self.made_by(token) is not None

    def refuse_spent_token(self, made: Made) -> None:
        message: str = _(
            "Something else was saved with this form earlier, so this is not saved yet. "
            "Save again to add it as a new entry. If you meant to mend the earlier one, correct that instead."
        )
        if hasattr(made, "get_absolute_url"):
            link = made.get_absolute_url(), _("See what was saved")
            message = format_html('{} <a class="link" href="{}">{}</a>', message, *link)
        self.add_error(None, message)
        self.renew_token()

    def renew_token(self) -> None:
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data[self.add_prefix("token")] = str(uuid4())

    def _sent_token(self) -> UUID | None:
        try:
            return UUID(self["token"].data or "")
        except ValueError:
            return None

    def _has_receipt(self, request: ClubRequest, token: UUID) -> bool:
        return Receipt.objects.filter(club=request.actor.club, token=token, digest=self._digest(request)).exists()

    def _digest(self, request: ClubRequest) -> str:
        return salted_hmac(
            "receipt", json.dumps(self.contents(request), sort_keys=True), algorithm="sha256"
        ).hexdigest()
