"""Who a list's lines are: members, visitors of an earlier year, or new people."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from clubs import names
from clubs.look_alikes import name_key
from clubs.members.by_name import ByName
from clubs.members.duplicates import index_of
from clubs.models import Member
from games.championships.entrants.reading import Line
from games.models import Championship, Entrant


@dataclass
class Match:
    line: Line
    member: Member | None = None  # who it is, or may be
    last_team: str = ""  # that member's
    is_likely: bool = False
    has_entered: bool = False  # just as the line says, so there is nothing to do or to ask

    @property
    def key(self) -> str:
        return self.line.key


class Matches:
    """The same name is the same person, unless they last played for another team or the list has the name twice."""

    def __init__(self, championship: Championship, lines: Sequence[Line]) -> None:
        club = championship.evening.club
        self._register, self._taken = ByName(club), set[Member]()
        self._entered = dict(championship.entrants.values_list("member", "team"))
        earlier = Entrant.objects.filter(member__club=club).exclude(team="").order_by("championship__evening__date")
        self._last_team = dict(earlier.values_list("member", "team")) | self._entered
        self.all, self.repeated = self._once_each(lines)
        times = Counter(name_key(match.line.name) for match in self.all)
        for match in self.all:
            same_team = (member for member in self._free(match) if self._has_team(member, match.line.team))
            self._take(match, next(same_team, None), is_likely=True)
        for match in (match for match in self.all if not match.member):
            free = self._free(match)
            is_plain = len(free) == times[name_key(match.line.name)] == 1
            is_likely = is_plain and not (match.line.team and self._last_team.get(free[0].pk))
            self._take(match, next(iter(free), None), is_likely=is_likely)
        self._suggest_look_alikes()

    @property
    def new(self) -> list[Match]:
        return [match for match in self.all if not match.has_entered]

    @property
    def key(self) -> str:
        """Tells whether what a page showed is what would be saved."""
        return sha256(repr([(match.line, match.member and match.member.pk) for match in self.new]).encode()).hexdigest()

    def _once_each(self, lines: Sequence[Line]) -> tuple[list[Match], list[Line]]:
        """A team keeps the spelling that it was first given."""
        spelling = {names.caseless(team): team for team in self._entered.values()}
        found: dict[tuple[str, str], Match] = {}
        repeated = []
        for line in lines:
            team = spelling.setdefault(names.caseless(line.team), line.team)
            if (key := (name_key(line.name), team)) in found:
                repeated.append(line)
            found.setdefault(key, Match(line._replace(team=team)))
        return list(found.values()), repeated

    def _free(self, match: Match) -> list[Member]:
        return [member for member in self._register.find(match.line.name) if self._is_free(member)]

    def _is_free(self, member: Member) -> bool:
        return member not in self._taken and member.status != Member.Status.DECEASED

    def _has_team(self, member: Member, team: str) -> bool:
        return member.pk in self._last_team and names.caseless(self._last_team[member.pk]) == names.caseless(team)

    def _take(self, match: Match, member: Member | None, *, is_likely: bool) -> None:
        if member:
            self._taken.add(member)
            match.member, match.last_team, match.is_likely = member, self._last_team.get(member.pk, ""), is_likely
            match.has_entered = is_likely and member.pk in self._entered and match.line.team in ("", match.last_team)

    def _suggest_look_alikes(self) -> None:
        strangers = [match for match in self.all if not match.member]
        index = index_of(self._register.members if strangers else ())
        for match in strangers:
            self._take(match, next(filter(self._is_free, index.alike(match.line.name)), None), is_likely=False)
