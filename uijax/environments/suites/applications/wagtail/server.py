# mypy: ignore-errors
"""A botanic garden's website in Wagtail. `host.py` runs this."""

import importlib
import os
import secrets
import shutil
import sys
from pathlib import Path
from urllib.parse import urlsplit

import django
from django.conf import settings
from django.core.management import call_command

DATABASES = ["data.sqlite"]
MEDIA, CACHE, ORIGIN = Path("media").absolute(), Path(os.environ["CACHE"]), os.environ["ORIGIN"]
CONTRIB = ["auth", "contenttypes", "sessions", "messages", "staticfiles"]
WAGTAIL = ["admin", "documents", "images", "search", "sites", "snippets", "users"]
WAGTAIL_CONTRIB = ["forms", "redirects", "settings"]
PROCESSORS = ["django.template.context_processors.request"] + [
    f"django.contrib.{name}.context_processors.{name}" for name in ("auth", "messages")
]

sys.path += [str(Path(__file__).parent), str(Path.cwd())]
settings.configure(
    SECRET_KEY=secrets.token_hex(),
    ALLOWED_HOSTS=["127.0.0.1"],
    INSTALLED_APPS=[
        "garden",
        *(f"wagtail.contrib.{name}" for name in WAGTAIL_CONTRIB),
        *(f"wagtail.{name}" for name in WAGTAIL),
        "wagtail",
        "modelcluster",
        "taggit",
        "django_filters",
        *(f"django.contrib.{name}" for name in CONTRIB),
    ],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.common.CommonMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
        "wagtail.contrib.redirects.middleware.RedirectMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "DIRS": [Path(__file__).parent],
            "APP_DIRS": True,
            "OPTIONS": {"context_processors": PROCESSORS},
        }
    ],
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATABASES[0],
            # The editor reports that it is open while its other requests write too.
            "OPTIONS": {"transaction_mode": "IMMEDIATE", "init_command": "PRAGMA synchronous = 0"},
        }
    },
    # Only the database is put back between episodes, so nothing else may remember one.
    CACHES={"default": {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}},
    STORAGES={
        "default": {"BACKEND": "garden.storage.KeepingStorage"},
        "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
    },
    DEFAULT_AUTO_FIELD="django.db.models.AutoField",
    EMAIL_BACKEND="django.core.mail.backends.dummy.EmailBackend",
    MEDIA_ROOT=MEDIA,
    MIGRATION_MODULES={"garden": "garden_migrations"},  # They are made in the working directory.
    MEDIA_URL="/media/",
    ROOT_URLCONF="garden.urls",
    STATIC_URL="/static/",
    TIME_ZONE="UTC",
    # An autosave of a new page can cross a quick click on Publish, which then fails by chance.
    WAGTAIL_AUTOSAVE_INTERVAL=0,
    WAGTAIL_ENABLE_UPDATE_CHECK=False,
    WAGTAIL_ENABLE_WHATS_NEW_BANNER=False,
    WAGTAIL_GRAVATAR_PROVIDER_URL=None,
    WAGTAIL_SITE_NAME="Fernhollow Botanic Garden",
    WAGTAILADMIN_BASE_URL=ORIGIN,
)
django.setup()

# These can be imported only once Django is set up.
from django.contrib.auth.models import User  # noqa: E402
from django.contrib.staticfiles.handlers import StaticFilesHandler  # noqa: E402
from django.core.wsgi import get_wsgi_application  # noqa: E402
from django.test import Client  # noqa: E402
from garden import content  # noqa: E402
from wagtail.models import Site  # noqa: E402

if (CACHE / DATABASES[0]).exists():
    shutil.copy(CACHE / DATABASES[0], DATABASES[0])
    shutil.copytree(CACHE / MEDIA.name, MEDIA)
else:
    Path("garden_migrations").mkdir()
    Path("garden_migrations/__init__.py").touch()
    importlib.invalidate_caches()
    call_command("makemigrations", "garden", verbosity=0)
    call_command("migrate", verbosity=0)
    content.fill()
    shutil.copy(DATABASES[0], CACHE)
    shutil.copytree(MEDIA, CACHE / MEDIA.name)

Site.objects.update(hostname="127.0.0.1", port=urlsplit(ORIGIN).port)
client = Client()
client.force_login(User.objects.get(username="admin"))

COOKIES = {"sessionid": client.cookies["sessionid"].value}
application = StaticFilesHandler(get_wsgi_application())
