"""A club comes home from a deputy's computer: its file replaces it here, and the ways into it stay."""

from typing import NamedTuple

from django.apps import apps
from django.db import connection, transaction
from django.utils.translation import gettext as _

from clubs.files.errors import UnreadableFileError
from clubs.members.register import ids_of
from clubs.models import Club, Consent, Invitation, Member, MemberLink, Role
from clubs.privacy.scrubbing import scrub
from games.club_removal import remove_club
from games.models import ClubSettings, TableCard
from korttikerho.backups import erasures, kept
from korttikerho.backups.club_file import load_club
from korttikerho.backups.contents import all_models
from korttikerho.backups.losses import Holdings, Missing
from korttikerho.backups.reading import Backup
from korttikerho.backups.writing import authors_in


class WouldLoseError(UnreadableFileError):
    def __init__(self, lost: Missing) -> None:
        super().__init__(_("Nothing was changed, because the file lacks what is listed below."))
        self.lost = lost


class Returned(NamedTuple):
    club: Club
    gained: Missing


def take_back(club: Club, backup: Backup, *, may_lose: bool) -> Returned:
    """All or nothing. Raises `UnreadableFileError`."""
    if backup.rows("clubs.club")[0]["public_id"] != str(club.public_id):
        raise UnreadableFileError(_("This is another club’s file. Choose this club’s own."))
    with transaction.atomic():
        club.lock()
        erasures.remember_the_journal()
        with kept.before_replacing(club):
            had = Holdings.of(club)
            returned = _replace(club, backup)
            has = Holdings.of(returned)
            if any(lost := had.missing_from(has)) and not may_lose:
                raise WouldLoseError(lost)
    erasures.remember_the_journal()  # the deputy may have erased someone
    if not connection.in_atomic_block:
        scrub(set(all_models(apps)))
    return Returned(returned, has.missing_from(had))


def _replace(club: Club, backup: Backup) -> Club:
    feed_secret, roles = ClubSettings.of(club).feed_secret, list(club.roles.select_related("user"))
    ways_in: list[Role | TableCard | Invitation] = [*roles, *TableCard.objects.filter(club=club)]
    ways_in += Invitation.objects.filter(club=club)
    links = list(MemberLink.objects.filter(member__club=club).values_list("member__public_id", "secret"))
    withdrawn = list(Consent.objects.filter(member__club=club).exclude(withdrawn_at=None).select_related("member"))
    known = [*authors_in(club.pk), *(role.user for role in roles)]

    remove_club(club)
    returned, new_authors = load_club(backup, known)

    returned.slug, returned.is_demo = club.slug, club.is_demo
    returned.save()
    ClubSettings.objects.update_or_create(club=returned, defaults={"feed_secret": feed_secret})
    for way_in in ways_in:
        way_in.club = returned
        way_in.save()
    members = Member.objects.filter(club=returned, is_erased=False).in_bulk(field_name="public_id")
    MemberLink.objects.bulk_create(MemberLink(member=members[own], secret=key) for own, key in links if own in members)
    for consent in withdrawn:
        _withdraw_again(returned, consent)
    erasures.apply_again(erasures.remembered(), new_authors)  # last: it closes logins that have no role
    return returned


def _withdraw_again(club: Club, consent: Consent) -> None:
    """Unless it was given anew afterwards, and also if the deputy has merged the person into another entry."""
    in_force = Consent.objects.in_force(consent.kind).filter(member__club=club, recorded_at__lte=consent.withdrawn_at)
    own = str(consent.member.public_id)
    theirs = [one.pk for one in in_force.select_related("member__details") if own in ids_of(one.member)]
    Consent.objects.filter(pk__in=theirs).update(withdrawn_at=consent.withdrawn_at)
