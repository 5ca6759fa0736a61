import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clubs.models.clubs import Club
from clubs.models.members import Member
from clubs.models.users import User


class ConsentQuerySet(models.QuerySet["Consent"]):
    def in_force(self, kind: str) -> "ConsentQuerySet":
        return self.filter(kind=kind, withdrawn_at=None)


class Consent(models.Model):
    """A withdrawn one is kept, to show what was allowed when."""

    class Kind(models.TextChoices):
        NAME = "name", _("The name may be shown in public results")
        CONTACTS = "contacts", _("Other members may see the phone number and e-mail address")
        CONTACT_PERSON = "contact-person", _("The name and phone number may be public, as the club’s contact person")

    class How(models.TextChoices):
        SPOKEN = "spoken", _("Said so")
        PAPER = "paper", _("On paper")
        MESSAGE = "message", _("In a message")
        OWN_LINK = "own-link", _("On their own page")
        ENTRY = "entry", _("On entering a championship")

    ASKED_OF_ALL = (Kind.NAME, Kind.CONTACTS)

    member = models.ForeignKey(Member, models.CASCADE, related_name="consents")
    kind = models.CharField(max_length=20, choices=Kind)
    how = models.CharField(max_length=20, choices=How)
    given_on = models.DateField()
    recorded_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")  # None if by the member
    recorded_at = models.DateTimeField(default=timezone.now)
    withdrawn_at = models.DateTimeField(null=True)

    objects = ConsentQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["member", "kind"], condition=models.Q(withdrawn_at=None), name="one_consent_in_force"
            )
        ]

    def __str__(self) -> str:
        return f"{self.member}: {self.kind}"


def new_secret() -> str:
    return secrets.token_urlsafe(16)


class MemberLink(models.Model):
    """A member's way in, with no password. Kept readable, so that it can be printed again."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="link")
    secret = models.CharField(max_length=32, default=new_secret, unique=True)

    def __str__(self) -> str:
        return f"Link of {self.member}"

    def get_absolute_url(self) -> str:
        return reverse("member-link", args=[self.secret])


class JournalEntry(models.Model):
    """Personal data left the register, or was erased from it. An entry names nobody."""

    class Kind(models.TextChoices):
        REGISTER_EXPORTED = "register-exported", _("The register was exported")
        CLUB_EXPORTED = "club-exported", _("The whole club was saved as a file")
        FEES_EXPORTED = "fees-exported", _("A year’s fees were exported")
        PERSON_EXPORTED = "person-exported", _("One person’s data was exported")
        PERSON_ERASED = "person-erased", _("A person was erased")

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=20, choices=Kind)
    format = models.CharField(max_length=10, blank=True)
    people = models.PositiveIntegerField(default=1)
    subjects = models.JSONField(default=list)  # the one person's public ids, also from before a merge
    name_stamps = models.JSONField(default=list)  # of someone erased: see `clubs.members.erased`
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")  # None: a command, or the member
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.kind} at {self.created_at}"
