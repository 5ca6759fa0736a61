"""The leader's say in an import: what the columns mean, who is taken, and who is who."""

from functools import cached_property

from django.http import QueryDict

from clubs.imports.choices import Choices
from clubs.imports.lines import Line
from clubs.imports.plan import Answers, Doubt, Plan, changes_of
from clubs.imports.saving import Import
from clubs.lists.problems import Problem
from clubs.lists.reading import MemberList
from clubs.members.locking import locked_after
from clubs.models import Club, User


class Preview:
    """`answers` are those of the preview page, or None for its first showing."""

    def __init__(self, club: Club, member_list: MemberList, answers: QueryDict | None) -> None:
        self._club, self.list, self._answers = club, member_list, _read(answers) if answers else Answers()
        self.choices = Choices(club, member_list, answers)
        self._reading = self.choices.reading

    @cached_property
    def plan(self) -> Plan:
        return Plan(self._club, self._reading, self._answers)

    def save(self, author: User | None) -> Import | None:
        """None, with nothing saved, while there is something to ask."""
        with locked_after(self._club, self._prepare) as prepared:
            if prepared:
                prepared.save(author)
                self.choices.remember()
        return prepared

    @property
    def problems(self) -> list[Problem]:
        return sorted(self.plan.problems)

    @cached_property
    def lines(self) -> list[Line]:
        plan = self.plan
        return [
            Line(proposal, plan.is_taken(proposal), plan.answers.who.get(proposal.entry.key, ""))
            for proposal in plan.proposals
        ]

    @property
    def people(self) -> int:
        """Those who are added or changed, as the ticks stand."""
        return len({proposal.entry for proposal in self.plan.taken})

    @property
    def unticked(self) -> int:
        return len(self.plan.entries) - self.plan.unchanged - self.people

    @property
    def groups(self) -> dict[str, list[Line]]:
        """Apart, so that ticking all of one brings nobody back."""
        doubts = {"plain": (None, Doubt.COUPLE), "older": (Doubt.OLDER,), "gone": (Doubt.COMEBACK, Doubt.ERASED)}
        return {name: [line for line in self.lines if line.proposal.doubt in kinds] for name, kinds in doubts.items()}

    def _prepare(self) -> Import | None:
        self.plan = plan = Plan(self._club, self._reading, self._answers)
        return None if plan.unanswered or plan.has_unseen_doubts else Import(self._club, changes_of(plan.taken))


def _read(sent: QueryDict) -> Answers:
    who = {name.removeprefix("who-"): str(sent[name]) for name in sent if name.startswith("who-")}
    return Answers(set(sent.getlist("offered")), set(sent.getlist("take")), who)
