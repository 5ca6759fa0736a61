import secrets
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.models import DEMO, Club
from games.demo.club import LARGE, SMALL, make_demo_club
from korttikerho.management.base import DataCommand


class Command(DataCommand):
    about = gettext_lazy(
        "Makes the club `demo` afresh, with made-up members and games, and prints its organiser's password."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--large", action="store_true", help=_("200 members, ten years and 20,000 games."))

    def handle(self, *args: Any, **options: Any) -> None:
        if Club.objects.filter(slug=DEMO, is_demo=False).exists():
            raise CommandError(_("There is already a club at /c/%(slug)s/.") % {"slug": DEMO})
        password = secrets.token_hex(8)
        club = make_demo_club(LARGE if options["large"] else SMALL, password)
        self.stdout.write(
            _("Made the practice club %(name)s afresh at %(address)s.")
            % {"name": club, "address": club.get_absolute_url()}
        )
        self.stdout.write(f"{_('Username')}: {DEMO}\n{_('Password')}: {password}")
