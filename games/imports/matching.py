"""Who the names in a file are."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.look_alikes import NameIndex, name_key
from clubs.models import Club, Details, Member

_NEW = "new"
_MOST_CHOICES = 40_000  # on one page; past this, only the likely ones are offered

NameParts = Mapping[str, tuple[str, str]]  # the given and the family name of each whole one
Members = Mapping[str, Member]  # by `name_key`; a new person is not saved yet


@dataclass(frozen=True)
class Candidates:
    name: str
    same: Sequence[Member]
    alike: Sequence[Member]
    alike_in_file: Sequence[str]  # new names that are more common there, of which this may be a slip

    @property
    def member(self) -> Member | None:
        return self.same[0] if len(self.same) == 1 else None

    @property
    def is_doubtful(self) -> bool:
        return bool(self.same or self.alike or self.alike_in_file)


def match_names(club: Club, tables: Iterable[Sequence[str]]) -> dict[str, Candidates]:
    """By `name_key`, the most common first. Two names at one table are never suggested to be one person.

    A name that was changed or merged away still means its member, unless someone has it now.
    """
    members = {member.pk: member for member in club.members.all()}
    index = NameIndex((name, member) for member in members.values() for name in member.spellings)
    earlier = Details.objects.filter(member__club=club).values_list("member", "former_names")
    former = NameIndex((name, members[pk]) for pk, former_names in earlier if pk in members for name in former_names)
    times: Counter[str] = Counter()
    spelled: dict[str, str] = {}
    mates = defaultdict(set)
    for table in tables:
        keys = [name_key(name) for name in table]
        times.update(keys)
        for key, name in zip(keys, table, strict=True):
            spelled.setdefault(key, name)
            mates[key].update(keys)
    same = {key: index.same(name) or former.same(name) for key, name in spelled.items()}
    matches, strangers = {}, NameIndex[str]()
    for key, _count in times.most_common():
        name, met = spelled[key], {member for mate in mates[key] for member in same[mate]}
        alike = [member for member in index.alike(name) if member not in met]
        alike.sort(key=lambda member: not any(name_key(spelling) in times for spelling in member.spellings))
        in_file = [stranger for stranger in strangers.alike(name) if name_key(stranger) not in mates[key]]
        matches[key] = Candidates(name, same[key], alike, in_file)
        if not same[key]:
            strangers.add(name, name)
    return matches


def resolve(
    club: Club, matches: Mapping[str, Candidates], parts: NameParts, status: str, chosen: Mapping[str, Member | str]
) -> Members:
    """`chosen` has, for a doubtful name, a member or the key of a more common name. Anyone else is new."""
    members: dict[str, Member] = {}
    for key, match in matches.items():
        answer = match.member or chosen.get(key)
        given_name, family_name = parts[match.name]
        new = Member(club=club, given_name=given_name, family_name=family_name, status=status)
        members[key] = members[answer] if isinstance(answer, str) else answer or new
    return members


class NamesForm(forms.Form):
    """Asks about each `needed` name that is not exactly one member's."""

    status = forms.ChoiceField(
        label=_("New people are added as"),
        choices=[(Member.Status.MEMBER, _("members")), (Member.Status.GUEST, _("guests"))],
        widget=forms.RadioSelect,
        initial=Member.Status.MEMBER,
    )

    def __init__(self, club: Club, matches: Mapping[str, Candidates], needed: Iterable[str], data: Any) -> None:
        super().__init__(data)
        self._club, self._matches, members = club, matches, list(club.members.filter(is_erased=False))
        self.has_members = bool(members)
        self._answers: dict[str, Member | str] = {str(member.public_id): member for member in members}
        self._answers |= {f"like {key}": key for key in matches}
        unknown = {key for key in map(name_key, set(needed)) if not matches[key].member}
        # By the name itself, so that an answer stays with it when the file is read another way.
        self._asked = {f"name-{sha256(key.encode()).hexdigest()[:12]}": key for key in matches if key in unknown}
        offered = members if len(members) * len(self._asked) <= _MOST_CHOICES else []
        for field, key in self._asked.items():
            self.fields[field] = _who_is(matches[key], offered)
        if not self._asked:
            del self.fields["status"]

    def doubtful(self) -> list[forms.BoundField]:
        return [self[field] for field, key in self._asked.items() if self._matches[key].is_doubtful]

    def strangers(self) -> list[forms.BoundField]:
        return [self[field] for field, key in self._asked.items() if not self._matches[key].is_doubtful]

    def members(self, parts: NameParts) -> Members:
        answers = {key: self._answers.get(self.cleaned_data[field]) for field, key in self._asked.items()}
        chosen = {key: answer for key, answer in answers.items() if answer}
        return resolve(self._club, self._matches, parts, self.cleaned_data.get("status", ""), chosen)


def _who_is(match: Candidates, others: Sequence[Member]) -> forms.ChoiceField:
    likely = match.same or match.alike
    return forms.ChoiceField(
        label=match.name,
        required=match.is_doubtful,
        choices=[
            *([("", _("Choose…"))] if match.is_doubtful else []),
            *((str(member.public_id), str(member)) for member in likely),
            *((f"like {name_key(name)}", name) for name in match.alike_in_file),
            (_NEW, _("A new person")),
            *((str(member.public_id), str(member)) for member in others if member not in likely),
        ],
        error_messages={"required": _("Choose who this is.")},
    )
