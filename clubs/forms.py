"""What forms about people share."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from clubs import names
from clubs.models import LONGEST_NAME, Member


def posted(request: HttpRequest) -> QueryDict | None:
    """The data to bind a form to. An empty POST is still an answer, and must be told what it lacks."""
    return request.POST if request.method == "POST" else None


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
