"""An import's proposals in words, for the page and for the command."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from clubs.files.dates import written
from clubs.imports.entries import Entry
from clubs.imports.plan import Doubt, Proposal
from clubs.lists.describing import describe
from clubs.lists.person import Person
from clubs.lists.statuses import GONE, Status
from clubs.members import register

_NOTES_SHOWN = 60


@dataclass(frozen=True)
class Line:
    proposal: Proposal
    is_taken: bool = False
    answer: str = ""

    @property
    def entry(self) -> Entry:
        return self.proposal.entry

    @property
    def told(self) -> str:
        """A new person's details, or what changes."""
        before, after = self.proposal.before, self.proposal.after
        if not before or before == after:
            return _facts(self.entry.person if before else after)
        old, new = describe(before), describe(after)
        return " · ".join(
            f"{label}: {old[label]} → {text}" if label in old else f"{label}: {text}"
            for label, text in new.items()
            if text != old.get(label)
        )

    @property
    def standing(self) -> str:
        """Of someone whom the register has as gone."""
        before = self.proposal.before
        return str(Status(before.status).label) if before and before.status in GONE else ""

    @property
    def warning(self) -> str:
        doubt, member = self.proposal.doubt, self.entry.member
        if doubt == Doubt.OLDER and member and (day := register.details_of(member).self_edited_on):
            message = _("The member edited their own details on %(day)s, so the list may be older.")
            return message % {"day": written(day)}
        if doubt == Doubt.ERASED:
            return _("Someone of this name seems to have been erased from the register.")
        return _("This may be two people. Give each a row of their own.") if doubt == Doubt.COUPLE else ""

    @property
    def candidates(self) -> list[tuple[str, str, str]]:
        """Who the row may be: the answer, its words, and what is known of that person."""
        if not self.proposal.is_the_row:
            return []
        return [
            *(
                (str(member.public_id), _("Yes, as %(own)s") % {"own": member}, _facts(register.person_of(member)))
                for member in self.entry.alike
            ),
            *(
                (
                    twin.key,
                    _("Yes, on row %(row)s: %(name)s") % {"row": twin.row, "name": twin.person.name},
                    _facts(twin.person),
                )
                for twin in self.entry.twins
            ),
        ]


def _facts(person: Person) -> str:
    status = person.status if person.status != Status.MEMBER else ""
    shown = replace(person, given_name="", family_name="", notes=person.notes[:_NOTES_SHOWN], status=status)
    return " · ".join(describe(shown).values())
