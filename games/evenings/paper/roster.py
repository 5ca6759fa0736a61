"""Telling who a typed name, or the start of one, means."""

from collections.abc import Iterable

from django import forms
from django.utils.translation import gettext as _

from clubs import names
from clubs.lists.statuses import GONE
from clubs.members.duplicates import index_of
from clubs.models import Club, Member


class Roster:
    def __init__(self, club: Club, seated: Iterable[Member] = ()) -> None:
        self.club = club
        self.members = list(dict.fromkeys([*club.members.playing(), *seated]))
        # Someone who has left is not offered, but their own name still means them.
        self._by_whole_name = {names.caseless(str(member)): member for member in club.members.all()}
        self._added: dict[str, Member] = {}

    def find(self, typed: str) -> Member | None:
        """None for a stranger. Raises `ValidationError` if it could be several."""
        wanted = names.caseless(typed)
        if wanted in self._by_whole_name:
            return self._by_whole_name[wanted]
        for fits in (
            lambda member: names.may_mean(typed, member.name) or names.may_mean(typed, member.full_name),
            lambda member: names.caseless(member.name).startswith(wanted),
        ):
            found = list(filter(fits, self.members))
            if len(found) == 1:
                return found[0]
            if found:
                message = _("Which one: %(names)s? Write more of the name.")
                raise forms.ValidationError(message % {"names": ", ".join(map(str, found[:6]))})
        return None

    def about_stranger(self, typed: str) -> str:
        gone = (member for member in self._by_whole_name.values() if member.status in GONE and not member.is_erased)
        if alike := [str(member) for member in index_of(self.members).alike(typed) or index_of(gone).alike(typed)]:
            return _("Nobody has this name. Did you mean %(names)s?") % {"names": ", ".join(alike[:3])}
        return _("Nobody has this name. Mend it, or tick the box below to add a guest.")

    def guest(self, name: str) -> Member:
        """Added once, on however many slips the name is."""
        if names.caseless(name) not in self._added:
            self._added[names.caseless(name)] = Member.add(self.club, name, Member.Status.GUEST)
        return self._added[names.caseless(name)]
