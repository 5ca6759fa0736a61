"""Changing what is stored, from a page that may have been open while someone else changed it too."""

import json
from collections.abc import Mapping, Sequence
from functools import wraps
from typing import Any, ClassVar

from django import forms
from django.db import transaction
from django.http import QueryDict
from django.http.response import HttpResponseBase
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from clubs.access.actor import ClubRequest, View

Values = Mapping[str, Sequence[str]]  # by field, as a browser sends them; a blank one may be left out

_OPENED_ON = "opened_on"


def edits(view: View) -> View:
    """Goes under the access decorator. Nobody else writes between a POST's reading what is stored and its saving."""

    @wraps(view)
    def alone(request: ClubRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.method != "POST":
            return view(request, *args, **kwargs)
        with transaction.atomic():
            request.actor.club.lock()
            request.actor.club.refresh_from_db()
            return view(request, *args, **kwargs)

    return alone


def opened_on_input(values: Values) -> SafeString:
    filled = {name: texts for name, texts in values.items() if texts}
    return forms.HiddenInput().render(_OPENED_ON, json.dumps(filled, ensure_ascii=False, separators=(",", ":")))


def sent_opened_on(data: Mapping[str, Any]) -> Values | None:
    """None if the sender did not say. What cannot be read is taken for a blank form, which overwrites nothing."""
    if _OPENED_ON not in data:
        return None
    try:
        return {name: [str(value) for value in sent] for name, sent in json.loads(data[_OPENED_ON]).items()}
    except (ValueError, TypeError, AttributeError, RecursionError):
        return {}


class EditForm(forms.Form):
    """Its initial values are what is stored now, and its page carries back those that it showed.

    Before anything is checked, a field that was left alone takes what is stored now, and ticks are merged one by one.
    A field changed both here and elsewhere keeps what was typed and tells the other value; saving again replaces that.
    """

    not_stored: ClassVar[Sequence[str]] = ()  # questions about the change itself
    together: ClassVar[Sequence[str]] = ()  # fields that make one value, so that changing one is choosing them all

    def opened_on(self) -> SafeString:
        """`{{ form }}` includes this; a template that lays the fields out itself must."""
        return opened_on_input(self._stored_values())

    def assumed_opened_on(self) -> Values | None:
        """For a program, which opens no page. With None, all that it sends is saved."""
        return None

    def full_clean(self) -> None:
        seen = sent_opened_on(self.data)
        if seen is None and self.is_bound:
            seen = self.assumed_opened_on()
        conflicts = {} if seen is None else self._merge(seen)
        super().full_clean()
        for name, stored in conflicts.items():
            self.add_error(name, self._conflict_in_words(name, stored))
        if conflicts:
            message = _(
                "Nothing is saved yet. This was also changed elsewhere while you were here: %(labels)s. "
                "Check what is marked below, and save again."
            )
            labels = dict.fromkeys(str(self[name].label).rstrip("?") for name in conflicts)
            self.add_error(None, message % {"labels": " · ".join(labels)})

    def _merge(self, seen: Values) -> Values:
        """Returns what is stored in the fields that conflict."""
        stored, conflicts = self._stored_values(), {}
        typed = {name: self._as_sent(name, self[name].data) for name in stored}
        changed = {name for name in stored if typed[name] != seen.get(name, [])}
        if changed.intersection(self.together):
            changed.update(self.together)
        self.data = data = QueryDict.copy(self.data)  # type: ignore[arg-type]
        for name, now in stored.items():
            before, key = seen.get(name, []), self.add_prefix(name)
            if now in (before, typed[name]):
                continue
            if isinstance(self.fields[name], forms.MultipleChoiceField):
                ticked, unticked = set(typed[name]) - set(before), set(before) - set(typed[name])
                data.setlist(key, sorted((set(now) | ticked) - unticked))
            elif name in changed:
                conflicts[name] = now
            else:
                data.setlist(key, list(now) or [""])
        return conflicts

    def _stored_values(self) -> dict[str, list[str]]:
        return {
            field.name: self._as_sent(field.name, field.field.prepare_value(field.initial))
            for field in self.visible_fields()
            if field.name not in self.not_stored
        }

    def _as_sent(self, name: str, value: Any) -> list[str]:
        widget = self.fields[name].widget
        if isinstance(widget, forms.CheckboxInput):
            return ["on"] if value else []
        line_break = "\n" if isinstance(widget, forms.Textarea) else ""
        values = value if isinstance(value, list | tuple) else [value]
        texts = (line_break.join(str(part).strip().splitlines()) for part in values if part is not None)
        return sorted(filter(None, texts))

    def _conflict_in_words(self, name: str, stored: Sequence[str]) -> str:
        labels = {str(key): label for key, label in getattr(self.fields[name], "choices", ())}
        value = stored[0] if stored else ""
        if shown := labels.get(value, value):
            return _("Meanwhile this was saved as “%(value)s”. Saving again replaces it.") % {"value": shown}
        return _("Meanwhile this was emptied. Saving again fills it in.")
