"""Whose whole name a typed one is: in either order, without the middle names, or as it was before."""

from clubs import names
from clubs.look_alikes import name_key
from clubs.models import Club, Details, Member


class ByName:
    def __init__(self, club: Club) -> None:
        self.members = list(club.members.filter(is_erased=False))
        renamed = Details.objects.filter(member__club=club).exclude(former_names=[])
        former = dict(renamed.values_list("member", "former_names"))
        self._now: dict[str, list[Member]] = {}
        self._also: dict[str, list[Member]] = {}
        for member in self.members:
            # Someone who was once only "Maija" is not every Maija.
            others = [name for name in (member.everyday_name, *former.get(member.pk, ())) if " " in name]
            for index, spellings in ((self._now, member.spellings), (self._also, others)):
                for key in set(map(name_key, spellings)):
                    index.setdefault(key, []).append(member)

    def find(self, name: str) -> list[Member]:
        """Those who still play come first, and then those who write it in this order."""
        found = self._now.get(name_key(name)) or self._also.get(name_key(name), [])
        return sorted(found, key=lambda member: (not member.is_current, not is_spelled(member, name), member.namesake))


def is_spelled(member: Member, name: str) -> bool:
    return any(names.same_name(name, spelling) for spelling in member.spellings)


def merged_ids(club: Club) -> dict[str, str]:
    """For a form that was opened before a merge: each id that is gone, and whose it has become."""
    kept = Details.objects.filter(member__club=club).exclude(former_ids=[])
    return {old: str(new) for new, olds in kept.values_list("member__public_id", "former_ids") for old in olds}
