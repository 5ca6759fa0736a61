"""What each record should become. One that only one copy has changed is that copy's; the rest is asked."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any, NamedTuple

from korttikerho.backups.merging import deals, kinds, twins
from korttikerho.backups.merging.records import Key, Record, Records, Row

HERE, THERE, BOTH = "here", "there", "both"


class Conflict(NamedTuple):
    here: list[Record]  # this and the next: none if removed, and several for games entered twice
    there: list[Record]
    columns: Sequence[str] = ()  # those that differ, unless it is about whole records
    may_keep_both: bool = False

    @property
    def is_of_two_evenings(self) -> bool:
        """Then `HERE` joins the other to this one."""
        return self.may_keep_both and self.here[0][0].table == kinds.EVENING

    @property
    def name(self) -> str:
        """Of its answer. It is another once either side changes, so that an old answer decides nothing."""
        return f"keep-{hashlib.sha256(repr(self).encode()).hexdigest()[:16]}"


class Plan:
    """With no `base`, the copy that both started from, nothing is removed and every difference is asked about."""

    def __init__(
        self, here: Records, there: Records, base: Records | None, erased: Set[str], answers: Mapping[str, Any]
    ) -> None:
        self.here, self.there, self._base, self._answers = here, there, base, answers
        self.has_base = base is not None
        self.conflicts: list[Conflict] = []
        differing = {key for key, _digest in here.digests.items() ^ there.digests.items()}
        self.had, self._theirs = here.read(differing), there.read(differing)
        may_be_blank = {key for key in differing if key.startswith(kinds.MADE_WHEN_NEEDED)}
        self._earlier = base.read(self.had.keys() & self._theirs.keys() | may_be_blank) if base else {}
        self._erased = _members(erased)
        details = [
            record[0] for record in (*self.had.values(), *self._theirs.values()) if record[0].table == kinds.DETAILS
        ]
        self._merged = _members(former for row in details for former in row.values["former_ids"])
        self._wanted = {key: self._decide(key) for key in self._theirs | self.had}
        self._ask_about_twins()
        self._keep_what_is_referred_to()
        self.changes = {key: record for key, record in self._wanted.items() if record != self.had.get(key)}
        self.joined_evenings = [pair for pair in twins.evenings(here, there, self._wanted) if self._is_one(*pair)]

    @property
    def is_answered(self) -> bool:
        return all(self._answer(conflict) for conflict in self.conflicts)

    def _decide(self, key: Key) -> Record | None:
        ours, theirs = self.had.get(key), self._theirs.get(key)
        row = (ours or self._theirs[key])[0]
        person = row.values["member"] if row.table == kinds.DETAILS else key
        if person in self._erased:  # from the copy that has the name, by which it is then erased from both's texts
            return theirs if _has_name(self.there, person) and not _has_name(self.here, person) else ours
        earlier = self._base.digests.get(key) if self._base else None
        if self.there.digests.get(key) == earlier:
            return ours
        if self.here.digests.get(key) == earlier:
            return theirs
        if row.table in kinds.MADE_WHEN_NEEDED and row.refers_to() <= self.here.named.keys() & self.there.named.keys():
            ours, theirs = ours or [row.blanked()], theirs or [row.blanked()]
        is_gone = any(one in self._erased or one in self._merged for one in (key, *row.refers_to()))
        if ours and theirs and row.table != kinds.SITTING:
            return [self._combine(ours[0], theirs[0])]
        if is_gone or not kinds.is_asked_about(row.table):
            return ours or theirs
        if (
            ours
            and theirs
            and key in self._earlier
            and (table := deals.merged(ours, theirs, self._earlier[key], self._choose))
        ):
            return table
        return theirs if self._ask(Conflict([ours] if ours else [], [theirs] if theirs else [])) == THERE else ours

    def _choose(self, ours: Record, theirs: Record, may_keep_both: bool) -> tuple[bool, bool]:
        answer = self._ask(Conflict([ours], [theirs], may_keep_both=may_keep_both))
        return answer != THERE, answer in (THERE, BOTH)

    def _combine(self, ours: Row, theirs: Row) -> Row:
        values, disputed = dict(ours.values), []
        for names in kinds.compared_together(ours.table):
            here, there = ([row.values[name] for name in names] for row in (ours, theirs))
            earlier = [value for name in names for value in self._earlier_value(ours, name)]
            if there in (here, earlier):
                continue
            if here == earlier:
                values.update(zip(names, there, strict=True))
            elif kinds.is_asked_about(ours.table, names[0]):
                disputed += [name for name in names if len(names) == 1 or ours.values[name] or theirs.values[name]]
            else:
                values.update(zip(names, map(_joined, here, there), strict=True))
        if disputed and self._ask(Conflict([[ours]], [[theirs]], disputed)) == THERE:
            values |= {name: theirs.values[name] for name in disputed}
        return ours._replace(values=values)

    def _earlier_value(self, row: Row, name: str) -> list[Any]:
        """None or one. A row that both copies have added was as good as its defaults."""
        if row.key in self._earlier:
            return [self._earlier[row.key][0].values[name]]
        field = kinds.columns(row.table)[name]
        return [field.get_default()] if self._base and (field.has_default() or field.blank or field.null) else []

    def _ask_about_twins(self) -> None:
        old = self._base.digests if self._base else {}
        ours = [record for key, record in self.had.items() if key not in self._theirs and key not in old]
        theirs = [record for key, record in self._theirs.items() if key not in self.had and key not in old]
        for here, there, may_keep_both in twins.among(ours, theirs, self.there.named | self.here.named):
            if twins.is_answered_by(there, here):
                answer = HERE
            elif twins.is_answered_by(here, there):
                answer = THERE
            else:
                answer = self._ask(Conflict(here, there, may_keep_both=may_keep_both))
            for record in {HERE: there, THERE: here}.get(answer, []):
                self._wanted[record[0].key] = None

    def _is_one(self, ours: Row, theirs: Row) -> bool:
        return self._ask(Conflict([[ours]], [[theirs]], may_keep_both=True)) in (HERE, THERE)

    def _keep_what_is_referred_to(self) -> None:
        """Someone removed in one copy may have played in the other. They stay, with their details."""
        removed = {key: self.had.get(key) or self._theirs[key] for key, record in self._wanted.items() if not record}
        details = {
            record[0].values["member"]: key for key, record in removed.items() if record[0].table == kinds.DETAILS
        }
        kept = [record for record in self._wanted.values() if record]
        for record in kept:  # which grows
            referred_to = {key for row in record for key in row.refers_to() if key in removed}
            for key in sorted(referred_to | {details[key] for key in referred_to if details.get(key) in removed}):
                kept.append(revived := removed.pop(key))
                self._wanted[key] = revived

    def _ask(self, conflict: Conflict) -> str:
        self.conflicts.append(conflict)
        return self._answer(conflict)

    def _answer(self, conflict: Conflict) -> str:
        answer = self._answers.get(conflict.name, "")
        return answer if answer in (HERE, THERE) or (answer == BOTH and conflict.may_keep_both) else ""


def _members(public_ids: Iterable[str]) -> set[Key]:
    return {f"{kinds.MEMBER} {public_id}" for public_id in public_ids}


def _has_name(records: Records, member: Key) -> bool:
    return member in records.named and not records.named[member].values["is_erased"]


def _joined(here: Any, there: Any) -> Any:
    if here is None or there is None:
        return there if here is None else here
    if isinstance(here, list):
        return here + [item for item in there if item not in here]
    return there | here if isinstance(here, dict) else max(here, there)
