"""Who the names in a file are."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.look_alikes import NameIndex
from clubs.models import Member

_NEW = "new"
_MOST_CHOICES = 40_000  # on one page; past this, only the likely ones are offered


@dataclass(frozen=True)
class Candidates:
    name: str
    same: Sequence[Member]
    alike: Sequence[Member]  # not counting those whom the file names exactly

    @property
    def member(self) -> Member | None:
        return self.same[0] if len(self.same) == 1 else None


def match_names(members: Iterable[Member], written: Iterable[str]) -> dict[str, Candidates]:
    """By the name in lower case. Namesakes can be told apart as "Aino Kokeilu (1)" and "(2)"."""
    index = NameIndex((name, member) for member in members for name in member.spellings)
    spelled = {name.casefold(): name for name in reversed(list(written))}
    same = {key: index.same(name) for key, name in spelled.items()}
    claimed = {found[0] for found in same.values() if len(found) == 1}
    return {
        key: Candidates(name, same[key], [own for own in index.alike(name) if own not in claimed])
        for key, name in sorted(spelled.items())
    }


def exact(matches: Mapping[str, Candidates]) -> dict[str, Member]:
    return {key: match.member for key, match in matches.items() if match.member}


class NamesForm(forms.Form):
    """Asks about each `needed` name that is not exactly one member's."""

    status = forms.ChoiceField(
        label=_("New people are added as"),
        choices=[(Member.Status.MEMBER, _("members")), (Member.Status.GUEST, _("guests"))],
        widget=forms.RadioSelect,
    )

    def __init__(
        self, members: Sequence[Member], matches: Mapping[str, Candidates], needed: Iterable[str], data: Any
    ) -> None:
        super().__init__(data, initial={"status": Member.Status.GUEST if members else Member.Status.MEMBER})
        self._by_id = {str(member.public_id): member for member in members}
        self.has_members = bool(members)
        self._exact = exact(matches)
        unknown = {name.casefold() for name in needed} - self._exact.keys()
        # Numbered among all the names, so that a member added meanwhile shifts no answer to another name.
        self._asked = {f"name-{number}": own for number, (key, own) in enumerate(matches.items()) if key in unknown}
        offered = members if len(members) * len(self._asked) <= _MOST_CHOICES else []
        for field, match in self._asked.items():
            self.fields[field] = _who_is(match, offered)
        if not self._asked:
            del self.fields["status"]

    def doubtful(self) -> list[forms.BoundField]:
        return [self[field] for field, match in self._asked.items() if match.same or match.alike]

    def strangers(self) -> list[forms.BoundField]:
        return [self[field] for field, match in self._asked.items() if not (match.same or match.alike)]

    def members(self) -> dict[str, Member]:
        """By the name in lower case. A name that is not here is a new person's."""
        chosen = {match.name.casefold(): self.cleaned_data[field] for field, match in self._asked.items()}
        return self._exact | {key: self._by_id[answer] for key, answer in chosen.items() if answer in self._by_id}


def _who_is(match: Candidates, others: Sequence[Member]) -> forms.ChoiceField:
    likely = match.same or match.alike
    return forms.ChoiceField(
        label=match.name,
        required=bool(likely),
        choices=[
            *([("", _("Choose…"))] if likely else []),
            *((str(member.public_id), str(member)) for member in likely),
            (_NEW, _("A new person")),
            *((str(member.public_id), str(member)) for member in others if member not in likely),
        ],
        error_messages={"required": _("Choose who this is.")},
    )
