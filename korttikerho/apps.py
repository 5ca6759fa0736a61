from django.apps import AppConfig, apps
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_started
from django.db.models.signals import pre_migrate


class KorttikerhoConfig(AppConfig):
    name = "korttikerho"

    def ready(self) -> None:
        # These import models, which are not there until now.
        from clubs.privacy.erasing import person_erased
        from korttikerho.backups import automatic, erasures

        request_started.connect(automatic.daily.on_request, sender=WSGIHandler)
        pre_migrate.connect(automatic.before_migrating, sender=apps.get_app_config("clubs"))  # sent for each app
        person_erased.connect(erasures.on_person_erased)
