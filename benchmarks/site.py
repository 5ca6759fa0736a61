"""The real app with a database of its own, and beside it a bare view to measure against."""

import atexit
import os
import shutil
import tempfile
from functools import cache

import django
from django.conf import settings
from django.core.management import call_command


@cache
def start() -> None:
    os.environ["KORTTIKERHO_DATA"] = folder = tempfile.mkdtemp(prefix="korttikerho-bench-")
    os.environ["DJANGO_SETTINGS_MODULE"] = "korttikerho.settings"
    os.environ.pop("DATABASE_URL", None)
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    django.setup()
    settings.ROOT_URLCONF = "benchmarks.urls"
    call_command("migrate", verbosity=0)
