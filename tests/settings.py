"""The real settings, with a data folder of their own and quick passwords."""

import atexit
import gc
import os
import shutil
import sys
import tempfile

sys.dont_write_bytecode = False  # containers often forbid it, and then each run compiles all of Hypothesis again
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # likewise for the commands that tests start
gc.set_threshold(20_000)  # the default looks through all the loaded code many times while it is still loading

os.environ["KORTTIKERHO_DATA"] = _folder = tempfile.mkdtemp(prefix="korttikerho-test-")
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright keeps an event loop running in the tests' thread
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from korttikerho.settings import *  # noqa: E402, F403
from korttikerho.settings import DATABASES  # noqa: E402

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "hall.test"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or every new client would first list all the static files
DATABASES["default"]["CONN_MAX_AGE"] = 0
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, not memory, so that threads lock each other as they really would.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
