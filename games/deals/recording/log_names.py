"""Who the names in a log are."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from clubs import names
from clubs.access import Actor
from clubs.look_alikes import NameIndex
from clubs.members.by_name import ByName, merged_ids
from clubs.members.duplicates import index_of
from clubs.models import Member

_NEW_MEMBER, _NEW_GUEST = "new-member", "new-guest"


class _WhoField(forms.TypedChoiceField):
    def __init__(self, instead: Mapping[str, str], **options: Any) -> None:
        super().__init__(error_messages={"required": _("Choose who this is.")}, **options)
        self._instead = instead

    def to_python(self, value: Any) -> str:
        return str(self._instead.get(value, value) or "")


class LogNames:
    """Only an organiser says who is a member. Anyone else adds guests."""

    def __init__(self, actor: Actor) -> None:
        self._actor, self._register = actor, ByName(actor.club)
        self._members = {str(member.public_id): member for member in actor.club.members.all()}
        self._instead = merged_ids(actor.club) | ({} if actor.is_organiser else {_NEW_MEMBER: _NEW_GUEST})

    def field(self, name: str) -> forms.ChoiceField:
        """Its value is a member, or the kind of a new person."""
        likely = self._register.find(name) or [
            member
            for member in self._members.values()
            if names.may_mean(name, member.name) or names.may_mean(member.name, name)
        ]
        if len(likely) == 1 and not likely[0].is_current:
            initial, advice = "", f"{likely[0]}: {likely[0].get_status_display()}"
        elif len(likely) == 1:
            initial, advice = str(likely[0].public_id), ""
        elif likely:
            initial, advice = "", _("More than one member fits this name.")
        elif likely := self._index.alike(name):
            initial, advice = "", _("No member has exactly this name. Is it misspelt?")
        elif self._actor.is_organiser:
            initial, advice = _NEW_MEMBER, _("No member has this name, so a new one is added unless you choose.")
        else:
            initial, advice = _NEW_GUEST, _("No member has this name, so a guest is added unless you choose.")
        return _WhoField(
            self._instead,
            label=name,
            coerce=lambda key: self._members.get(key, key),
            help_text=advice,
            choices=[
                ("", _("Choose…")),
                *((str(member.public_id), str(member)) for member in likely),
                *([(_NEW_MEMBER, _("Add as a new member"))] if self._actor.is_organiser else []),
                (_NEW_GUEST, _("Add as a guest")),
                *((key, str(member)) for key, member in self._members.items() if member not in likely),
            ],
            initial=initial,
        )

    def member(self, name: str, chosen: Member | str) -> Member:
        """Adds them, if they are new."""
        if isinstance(chosen, Member):
            return chosen
        status = Member.Status.MEMBER if chosen == _NEW_MEMBER else Member.Status.GUEST
        return Member.add(self._actor.club, name, status)

    @cached_property
    def _index(self) -> NameIndex[Member]:
        return index_of(self._register.members)
