"""An import with nobody to ask: what the page would leave unticked is left out, and told."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from clubs.imports.lines import Line
from clubs.imports.plan import Answers, Doubt, Plan, Proposal, changes_of
from clubs.imports.saving import Import
from clubs.lists.problems import Problem
from clubs.lists.reading import Reading
from clubs.members.locking import locked_after
from clubs.models import Club


def import_unattended(club: Club, reading: Reading, *, overwrite: bool, dry_run: bool) -> tuple[Import, list[Problem]]:
    def prepare() -> tuple[Import, list[Problem]]:
        plan, taken = Plan(club, reading, Answers()), []
        remarks = list(plan.problems)
        for proposal in plan.proposals:
            is_taken = not (proposal.doubt or proposal.entry.is_likely_known) or (
                overwrite and proposal.doubt == Doubt.OLDER
            )
            taken += [proposal] if is_taken else []
            remarks += (Problem(proposal.entry.row, remark) for remark in _remarks(proposal, is_taken=is_taken))
        return Import(club, changes_of(taken)), sorted(remarks)

    if dry_run:
        return prepare()
    with locked_after(club, prepare) as (prepared, remarks):
        prepared.save(None)
    return prepared, remarks


def _remarks(proposal: Proposal, *, is_taken: bool) -> Iterator[str]:
    entry, line = proposal.entry, Line(proposal)
    twins = (_("row %(row)s") % {"row": twin.row} for twin in entry.twins)
    words = {"name": entry.person.name, "alike": ", ".join([*map(str, entry.alike), *twins])}
    if is_taken:
        if entry.is_asked_about:
            yield _("%(name)s is taken as a new person, but looks like %(alike)s.") % words
    elif not proposal.is_the_row:
        yield _("%(name)s: not changed, since the register may be newer (%(change)s).") % (
            words | {"change": line.told}
        )
    elif proposal.doubt:
        yield f"{_('%(name)s is left out.') % words} {line.warning}"
    else:
        yield (
            _("%(name)s is left out, and may be the same as %(alike)s. Import in the browser to say who it is.") % words
        )
