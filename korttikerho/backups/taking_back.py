"""A club comes home from a deputy's computer: its file replaces it here, and the ways into it stay."""

from django.apps import apps
from django.db import connection, transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.files.errors import UnreadableFileError
from clubs.models import Club, Role
from clubs.privacy.scrubbing import scrub
from games.models import ClubSettings, Game, TableCard
from korttikerho.backups import erasures, kept
from korttikerho.backups.club_file import bring_in
from korttikerho.backups.contents import all_models
from korttikerho.backups.reading import Backup


class WouldLoseError(UnreadableFileError):
    def __init__(self, games: int) -> None:
        message = ngettext(
            "Nothing was changed: this computer has a game that the file lacks.",
            "Nothing was changed: this computer has %(count)s games that the file lacks.",
            games,
        )
        super().__init__(message % {"count": games})


def take_back(club: Club, backup: Backup, *, may_lose_games: bool) -> Club:
    """All or nothing. Raises `UnreadableFileError`."""
    returned = _replace(club, backup, may_lose_games)
    if not connection.in_atomic_block:  # the deputy may have erased someone
        scrub(set(all_models(apps)))
    return returned


@transaction.atomic
def _replace(club: Club, backup: Backup, may_lose_games: bool) -> Club:
    club.lock()
    erasures.remember_the_journal()
    with kept.before_replacing():
        games, feed_secret = _games_of(club), ClubSettings.of(club).feed_secret
        ways_in: list[Role | TableCard] = [*club.roles.all(), *TableCard.objects.filter(club=club)]
        Club.objects.filter(pk=club.pk).delete()
        returned = bring_in(backup, same_people=True)
        if returned.public_id != club.public_id:
            raise UnreadableFileError(_("This is another club’s file. Choose this club’s own."))
        if (lost := len(games - _games_of(returned))) and not may_lose_games:
            raise WouldLoseError(lost)
        for way_in in ways_in:
            way_in.club = returned
            way_in.save()
        ClubSettings.objects.update_or_create(club=returned, defaults={"feed_secret": feed_secret})
        returned.slug, returned.is_demo = club.slug, club.is_demo
        returned.save()
    return returned


def _games_of(club: Club) -> set[object]:
    return set(Game.objects.filter(evening__club=club).values_list("public_id", flat=True))
