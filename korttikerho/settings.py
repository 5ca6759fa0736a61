"""One set of settings for every use. docs/commands.md lists the environment variables."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
from csp.constants import NONE, SELF
from django.utils.functional import lazy

from korttikerho.data_folder import DATABASE, data_folder, secret_key

PACKAGE = Path(__file__).resolve().parent

DEBUG = False
SECRET_KEY = os.environ.get("KORTTIKERHO_SECRET_KEY") or lazy(secret_key, str)()
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *os.environ.get("KORTTIKERHO_HOSTS", "").replace(",", " ").split()]
PUBLIC_URL = os.environ.get("KORTTIKERHO_URL", "").rstrip("/")
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
# Then a proxy on this machine speaks HTTPS, and `serve` takes its word for the scheme and the visitor's address.
IS_HOSTED = PUBLIC_URL.startswith("https://")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = IS_HOSTED
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = IS_HOSTED
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if IS_HOSTED else 0

INSTALLED_APPS = [
    "korttikerho",
    "games",
    "clubs",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "korttikerho.server.health.health_middleware",
    "korttikerho.server.logs.slow_requests_middleware",
    "django.middleware.security.SecurityMiddleware",
    "korttikerho.server.static_files.StaticFiles",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "korttikerho.language.language_middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "korttikerho.server.busy.BusyMiddleware",
]

ROOT_URLCONF = "korttikerho.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel has them inside this package.
        "DIRS": [] if (PACKAGE / "templates").exists() else [PACKAGE.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.messages.context_processors.messages",
                "clubs.access.actor.actor_context",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "games.templatetags.engine",
                "games.templatetags.fees",
                "games.templatetags.helpers",
            ],
        },
    }
]
FORM_RENDERER = "korttikerho.form_rendering.Renderer"

_SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": data_folder() / DATABASE,
    "CONN_MAX_AGE": None,
    # With Django's defaults, a third of concurrent writes fail with "database is locked".
    "OPTIONS": {
        "transaction_mode": "IMMEDIATE",
        "timeout": 60,  # for commands, uploads and half-done work; server/busy.py has the rest wait less
        "init_command": (
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON; "
            "PRAGMA cache_size=-512"  # kB; each thread has a cache of its own, and any other's write empties it
        ),
    },
}
_DATABASE_URL = os.environ.get("DATABASE_URL")
DATABASES = {
    "default": dj_database_url.parse(_DATABASE_URL, conn_max_age=600, conn_health_checks=True)
    if _DATABASE_URL
    else _SQLITE
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "clubs.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "front"
CSRF_FAILURE_VIEW = "korttikerho.server.failures.expired_form"

# Cookies are shared by every port of a host, so the names say whose they are.
SESSION_COOKIE_NAME = "korttikerho_session"
CSRF_COOKIE_NAME = "korttikerho_csrf"
LANGUAGE_COOKIE_NAME = "korttikerho_language"
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60

# Messages name people, and what overflowed into a session would outlive their erasure.
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

DATA_UPLOAD_MAX_NUMBER_FIELDS = 45_000  # an import's preview has up to two fields for each person
DATA_UPLOAD_MAX_MEMORY_SIZE = 15_000_000  # and carries their rows

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {"default-src": [SELF], "base-uri": [NONE], "form-action": [SELF], "frame-ancestors": [NONE]}
}

LANGUAGE_CODE = "fi"
LANGUAGES = [("fi", "Suomi"), ("en", "English")]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = "Europe/Helsinki"

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # served straight from the packages, with no collecting step

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "korttikerho.server.logs.DiscreetFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "ERROR"},
    "loggers": {
        "korttikerho": {"level": "INFO"},
        "django": {"handlers": [], "level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # every poll of a phone that has been shut out
    },
}
