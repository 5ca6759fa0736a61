"""A table as a phone's page showed it. It comes back with what the phone sends, by when the table may be gone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from django.core.signing import BadSignature, Signer

from clubs.access import Actor
from clubs.members.by_name import merged_ids
from clubs.models import Club, Member
from games.access.passes import pass_of
from games.models import Evening, LateArrival, Sitting
from scoring.cardgame import Setup
from scoring.options import Rules
from scoring.registry import GAMES

_SALT = "table-as-seen"  # old pages' letters must stay readable: keep this, and add fields only with defaults


@dataclass(frozen=True)
class Seen:
    evening: Evening
    was_open: bool
    sitting_id: str
    round: int | None
    table: int | None
    game_key: str
    members: Sequence[Member]
    in_pairs: bool = False
    rules: Rules = field(default_factory=dict)

    @classmethod
    def of(cls, sitting: Sitting, rules: Rules | None = None) -> Self:
        evening, place = sitting.evening, (sitting.public_id.hex, sitting.round, sitting.table)
        seated = sitting.game_key, sitting.members, sitting.sides.in_pairs
        return cls(evening, evening.status == Evening.Status.OPEN, *place, *seated, rules or {})

    @property
    def signed(self) -> str:
        """Signed, since a phone whose pass has ended has no other proof of having sat there."""
        ids = {"evening": self.evening.public_id.hex, "members": [str(member.public_id) for member in self.members]}
        return Signer(salt=_SALT).sign_object(vars(self) | ids)

    @classmethod
    def read(cls, actor: Actor, signed: str) -> Self | None:
        try:
            fields = Signer(salt=_SALT).unsign_object(signed)
        except BadSignature:
            return None
        evening = Evening.objects.filter(club=actor.club, public_id=fields["evening"]).select_related("club").first()
        members = members_after_merges(actor.club, fields["members"])
        return cls(**fields | {"evening": evening, "members": members}) if evening and members else None

    @property
    def sitting(self) -> Sitting | None:
        return Sitting.objects.filter(public_id=self.sitting_id).select_related("evening__club").first()

    def setup(self, dealer: int) -> Setup:
        players = len(self.members)
        return GAMES[self.game_key].setup(players, self.rules, dealer % players, in_pairs=self.in_pairs)

    def is_still(self, sitting: Sitting) -> bool:
        return sitting.game_key == self.game_key and sitting.is_seated(self.members, in_pairs=self.in_pairs)

    def why_late(self, actor: Actor) -> str:
        """Blank if it is not. Only a drawn table has a leader to wait for."""
        if not self.round:
            return ""
        table, is_open = pass_of(actor), self.evening.status == Evening.Status.OPEN
        if table and not (table.is_live and table.evening == self.evening):
            return LateArrival.Reason.CLOSED
        if self.was_open and not is_open and not actor.is_organiser:
            return LateArrival.Reason.CLOSED
        sitting = self.sitting
        if not sitting or not self.is_still(sitting) or (table and not table.reaches(sitting)):
            return LateArrival.Reason.REDRAWN
        return ""


def members_after_merges(club: Club, public_ids: Sequence[str]) -> list[Member] | None:
    """None if one is gone, or two have become one."""
    found = {str(member.public_id): member for member in club.members.filter(public_id__in=public_ids)}
    if found.keys() != set(public_ids):
        merged = merged_ids(club)
        public_ids = [merged.get(public_id, public_id) for public_id in public_ids]
        found = {str(member.public_id): member for member in club.members.filter(public_id__in=public_ids)}
    return [found[public_id] for public_id in public_ids] if len(found) == len(public_ids) else None
