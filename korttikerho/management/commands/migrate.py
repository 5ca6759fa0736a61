from typing import Any

from django.core.management.commands import migrate

from korttikerho.data_folder import make_data_folder


class Command(migrate.Command):
    def execute(self, *args: Any, **options: Any) -> str | None:
        make_data_folder()
        return super().execute(*args, **options)
