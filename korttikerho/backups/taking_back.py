"""A club comes home from a deputy's computer: what the file has changed is changed here too, and the rest stays.

Undoing that, and going back to an older file, are the same merge from another starting point.
"""

from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from django.db import DataError, IntegrityError, transaction
from django.db.models import Model, Sum
from django.utils.translation import gettext as _

from clubs.files.errors import UnreadableFileError
from clubs.models import Club, JournalEntry
from clubs.privacy.scrubbing import scrub
from games.models import ClubSettings, Evening, Game
from games.models.revisions import Revising
from korttikerho.backups import erasures, kept, shared
from korttikerho.backups.club_file import check_time_zone
from korttikerho.backups.contents import CLUB, USER
from korttikerho.backups.loading import BAD_VALUE
from korttikerho.backups.merging import evenings, kinds, people
from korttikerho.backups.merging.applying import Writer
from korttikerho.backups.merging.plan import Plan
from korttikerho.backups.merging.records import Records
from korttikerho.backups.reading import Backup, open_backup
from korttikerho.backups.undo_files import UndoFiles
from korttikerho.backups.upgrading import opened
from korttikerho.backups.writing import rows_of, write
from korttikerho.data_folder import data_folder

Answers = Mapping[str, Any]


class UnansweredError(Exception):
    def __init__(self, plan: Plan) -> None:
        self.plan = plan


class _OvertakenError(Exception):
    """Someone wrote while the plan was being made."""


def bring_back(club: Club, backup: Backup, answers: Answers) -> Plan:
    """This and the next two change all or nothing, and raise `UnreadableFileError` or `UnansweredError`."""
    with ExitStack() as files:
        base = None
        with suppress(OSError, UnreadableFileError):  # then more is asked
            if path := shared.common_start(club, backup):
                base = _records(path, files)
        return _merge(club, backup, lambda here: base, answers)


def go_back_to(club: Club, backup: Backup) -> Plan:
    return _merge(club, backup, lambda here: here, {})


def undo(club: Club, last: UndoFiles, answers: Answers) -> Plan:
    """What has been entered since stays."""
    with ExitStack() as files, last.before.open("rb") as file, opened(file, "club") as before:
        after = _records(last.after, files)
        return _merge(club, before, lambda here: after, answers, undoing=last)


def plan_of_going_back(club: Club, backup: Backup) -> Plan:
    """Changes nothing."""
    with TemporaryFile(dir=data_folder()) as file:
        write(file, club_pk=club.pk)
        file.seek(0)
        here = Records(open_backup(file, "club"))
        return Plan(here, Records(backup), here, _erased(backup), {})


def _erased(backup: Backup) -> set[str]:
    here = [erasure.subjects for erasure in (*erasures.remembered(), *erasures.in_the_journal())]
    there = [entry["subjects"] for entry in backup.rows(kinds.JOURNAL) if entry["kind"] == erasures.ERASED]
    return set().union(*here, *there)


def _merge(
    club: Club,
    backup: Backup,
    base: Callable[[Records], Records | None],
    answers: Answers,
    undoing: UndoFiles | None = None,
) -> Plan:
    check_time_zone(backup.rows(CLUB)[0].get("time_zone"))
    there = Records(backup)
    erased = _erased(backup)

    def attempt() -> tuple[Plan, int]:
        seen, files = _stamp(club), UndoFiles.begin(club, is_an_undoing=bool(undoing and not undoing.is_an_undoing))
        with kept.unless_it_fails(files.before), files.before.open("rb") as file:
            here = Records(open_backup(file, "club"))
            plan = Plan(here, there, base(here), erased, answers)
            if not plan.is_answered:
                raise UnansweredError(plan)
            with transaction.atomic():
                club.lock()
                if _stamp(club) != seen:
                    raise _OvertakenError
                erased_again = _write(club, plan)
                if not undoing:
                    JournalEntry.objects.get_or_create(club=club, kind=shared.SAVED, created_at=backup.made_at)
                seen = _stamp(club)
        if not plan.changes:
            files.before.unlink()
        else:
            files.end(club, is_still_true=lambda: _stamp(club) == seen)
        return plan, erased_again

    try:
        plan, erased_again = attempt()
    except _OvertakenError:
        with transaction.atomic():  # others are told to wait
            club.lock()
            plan, erased_again = attempt()
    erasures.remember_the_journal()  # the deputy may have erased someone
    if erased_again:
        scrub(set(kinds.tables().values()))
    return plan


def _write(club: Club, plan: Plan) -> int:
    """Returns how many people were erased."""
    withdrawn, earlier_erasures = people.withdrawn_consents(club), erasures.in_the_journal()
    feed_secret = ClubSettings.objects.filter(club=club).values("feed_secret").first()
    writer = Writer(club, plan)
    try:
        writer.write()
        for pair in plan.joined_evenings:
            evenings.join(*(Evening.objects.get(club=club, public_id=row.values["public_id"]) for row in pair))
        people.derive_again(club, writer.saved(kinds.MEMBER), writer.saved(kinds.DETAILS))
    except (IntegrityError, DataError, *BAD_VALUE) as error:
        message = _("The file is damaged, or does not fit with the club here (%(cause)s). Nothing was changed.")
        raise UnreadableFileError(message % {"cause": str(error).partition("\n")[0]}) from error
    if feed_secret:
        ClubSettings.objects.get_or_create(club=club, defaults=feed_secret)
    people.merge_again(club)
    people.withdraw_again(club, withdrawn + people.withdrawn_consents(club))
    every_erasure = [*erasures.remembered(), *earlier_erasures, *erasures.in_the_journal()]
    of_this_club = [erasure for erasure in every_erasure if erasure.club == str(club.public_id)]
    return erasures.apply_again(of_this_club, writer.new_authors)


def _stamp(club: Club) -> list[object]:
    """It changes with any write to the club. Play, which is most of the rows, is told by its revisions."""
    tables: list[type[Model]] = [
        model for table, model in kinds.tables().items() if table != USER and not issubclass(model, Revising)
    ]
    return [
        *(hash(repr(list(rows_of(model, club.pk).values_list()))) for model in tables),
        list(rows_of(Evening, club.pk).values_list("pk", "revision")),
        rows_of(Game, club.pk).aggregate(Sum("revision")),
    ]


def _records(path: Path, files: ExitStack) -> Records:
    return Records(files.enter_context(opened(files.enter_context(path.open("rb")), "club")))
