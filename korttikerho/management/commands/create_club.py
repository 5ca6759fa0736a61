import re
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs import invitations
from clubs.models import Club
from clubs.sign_up import ClubForm
from korttikerho.management.base import DataCommand
from korttikerho.server.network import DEFAULT_PORT


class Command(DataCommand):
    about = gettext_lazy("Makes a club, and prints the one-time link with which its leader takes it on.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG", help=_("The club's part of its address, /c/SLUG/."))
        parser.add_argument("name", metavar="NAME")

    def handle(self, *args: Any, **options: Any) -> None:
        slug, form = options["slug"], ClubForm({"name": options["name"]})
        if not re.fullmatch(r"[a-zA-Z0-9_-]{1,50}", slug):
            raise CommandError(_("A slug is 1 to 50 letters a–z, digits or hyphens, such as “tiistaikerho”."))
        if Club.objects.filter(slug__iexact=slug).exists():
            raise CommandError(_("There is already a club at /c/%(slug)s/.") % {"slug": slug})
        if not form.is_valid():
            raise CommandError(" ".join(map(str, form.errors["name"])))
        club = form.save(slug)
        self.stdout.write(
            _("Made the club %(name)s at %(address)s.") % {"name": club, "address": club.get_absolute_url()}
        )
        self.stdout.write(_("Its leader begins with this one-time link. Change its start if the server is elsewhere."))
        self.stdout.write(
            f"    {settings.PUBLIC_URL or f'http://127.0.0.1:{DEFAULT_PORT}'}{invitations.new_link(club)}"
        )
