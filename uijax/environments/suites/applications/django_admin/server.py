# mypy: ignore-errors
"""A shop's data in Django's admin. `host.py` runs this."""

import datetime
import os
import secrets
import sys
from pathlib import Path

import django
from django.conf import settings
from django.contrib.auth.hashers import BasePasswordHasher
from django.core.management import call_command

CONTRIB = ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles"]
PROCESSORS = ["django.template.context_processors.request"] + [
    f"django.contrib.{name}.context_processors.{name}" for name in ("auth", "messages")
]
DATABASES = ["data.sqlite"]

Path("shop").mkdir()
for module in ("__init__", "models", "urls"):
    Path(f"shop/{module}.py").touch()
sys.path.append(str(Path.cwd()))
settings.configure(
    SECRET_KEY=secrets.token_hex(),
    ALLOWED_HOSTS=["127.0.0.1"],
    INSTALLED_APPS=[*(f"django.contrib.{name}" for name in CONTRIB), "shop"],
    MIGRATION_MODULES=dict.fromkeys(CONTRIB),
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.common.CommonMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "APP_DIRS": True,
            "OPTIONS": {"context_processors": PROCESSORS},
        }
    ],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATABASES[0]}},
    DEFAULT_AUTO_FIELD="django.db.models.AutoField",
    PASSWORD_HASHERS=["shop.models.Hasher"],
    ROOT_URLCONF="shop.urls",
    STATIC_URL="/static/",
    TIME_ZONE="UTC",
)
django.setup()

# These can be imported only once Django is set up.
from django.contrib import admin  # noqa: E402
from django.contrib.auth.models import Group, User  # noqa: E402
from django.contrib.staticfiles.handlers import StaticFilesHandler  # noqa: E402
from django.core.wsgi import get_wsgi_application  # noqa: E402
from django.db import models  # noqa: E402
from django.test import Client  # noqa: E402
from django.urls import path  # noqa: E402
from shop import models as shop_models  # noqa: E402
from shop import urls  # noqa: E402


class _Hasher(BasePasswordHasher):
    """Keeps the made-up passwords in clear, so that a check can read them."""

    algorithm = "plain"

    def encode(self, password: str, salt: str) -> str:
        return f"plain$${password}"

    def verify(self, password: str, encoded: str) -> bool:
        return encoded == self.encode(password, "")

    def safe_summary(self, encoded: str) -> dict[str, str]:
        return {"algorithm": self.algorithm}


def _choice(*labels: str) -> models.CharField:
    return models.CharField(max_length=20, choices=[(x, x) for x in labels], default=labels[0])


class _Named(models.Model):
    name = models.CharField(max_length=100)

    class Meta:
        abstract = True
        app_label = "shop"

    def __str__(self) -> str:
        return self.name


class Category(_Named):
    """A kind of product."""

    class Meta(_Named.Meta):
        verbose_name_plural = "categories"


class Product(_Named):
    """What the shop sells."""

    category = models.ForeignKey(Category, models.PROTECT)
    price = models.DecimalField(max_digits=7, decimal_places=2)
    stock = models.PositiveIntegerField(default=0)
    featured = models.BooleanField(default=False)


class Customer(_Named):
    """Who buys it."""

    email = models.EmailField()
    city = models.CharField(max_length=50, blank=True)
    tier = _choice("Standard", "Silver", "Gold")
    newsletter = models.BooleanField(default=False)


class Order(models.Model):
    """One purchase."""

    number = models.CharField(max_length=10, unique=True)
    customer = models.ForeignKey(Customer, models.CASCADE)
    placed = models.DateField()
    status = _choice("Pending", "Shipped", "Delivered", "Cancelled")
    notes = models.TextField(blank=True)

    class Meta:
        app_label = "shop"

    def __str__(self) -> str:
        return self.number


@admin.action(description="Mark selected orders as shipped")
def _ship(_admin: object, _request: object, orders: models.QuerySet) -> None:
    orders.update(status="Shipped")


admin.site.register(Category, ordering=["name"])
admin.site.register(
    Product,
    list_display=["name", "category", "price", "stock", "featured"],
    list_filter=["category", "featured"],
    search_fields=["name"],
    ordering=["name"],
)
admin.site.register(
    Customer,
    list_display=["name", "email", "city", "tier", "newsletter"],
    list_filter=["tier", "newsletter"],
    search_fields=["name", "email", "city"],
    radio_fields={"tier": admin.HORIZONTAL},
    ordering=["name"],
)
admin.site.register(
    Order,
    list_display=["number", "customer", "placed", "status"],
    list_filter=["status"],
    search_fields=["number", "customer__name"],
    autocomplete_fields=["customer"],
    actions=[_ship],
    ordering=["number"],
    list_per_page=15,
)
if os.environ.get("RESTYLED"):
    for model in (Product, Customer, Order):
        shown = admin.site.get_model_admin(model)
        shown.fields = [field.name for field in model._meta.fields[:0:-1]]
        shown.save_on_top = True
shop_models.Hasher = _Hasher
urls.urlpatterns = [path("admin/", admin.site.urls)]
call_command("migrate", run_syncdb=True, verbosity=0)

for name, kind, price, stock in [
    ("Desk Lamp", "Lighting", "34.50", 41),
    ("Floor Lamp", "Lighting", "89.00", 12),
    ("String Lights", "Lighting", "15.75", 96),
    ("Oak Bookshelf", "Furniture", "149.00", 7),
    ("Standing Desk", "Furniture", "420.00", 5),
    ("Office Chair", "Furniture", "185.00", 18),
    ("Steel Kettle", "Kitchen", "42.00", 33),
    ("Chef Knife", "Kitchen", "58.25", 24),
    ("Coffee Grinder", "Kitchen", "64.90", 0),
    ("Wool Blanket", "Textiles", "72.00", 29),
    ("Linen Curtains", "Textiles", "54.00", 15),
    ("Bath Towel", "Textiles", "19.99", 120),
]:
    category = Category.objects.get_or_create(name=kind)[0]
    Product.objects.create(
        name=name, category=category, price=price, stock=stock, featured=stock in (5, 29)
    )
Category.objects.create(name="Clearance")

customers = [
    Customer.objects.create(
        name=name,
        email=f"{name.split()[0].lower()}@example.com",
        city=city,
        tier=tier,
        newsletter=index % 2 == 0,
    )
    for index, (name, city, tier) in enumerate(
        [
            ("Alice Moreau", "Lyon", "Gold"),
            ("Ben Carter", "Leeds", "Standard"),
            ("Chloe Nakamura", "Osaka", "Silver"),
            ("Diego Alvarez", "Lisbon", "Gold"),
            ("Emma Lindgren", "Malmo", "Standard"),
            ("Farid Haddad", "Lisbon", "Silver"),
            ("Grace Osei", "Accra", "Gold"),
            ("Henrik Dahl", "Bergen", "Standard"),
            ("Irene Kowalski", "Gdansk", "Standard"),
            ("Jonas Weber", "Bremen", "Silver"),
        ]
    )
]
for index in range(22):
    Order.objects.create(
        number=f"SO-{1001 + index}",
        customer=customers[index * 3 % 8],
        placed=datetime.date(2022, 1, 3) + datetime.timedelta(index * 7 % 40),
        status=("Delivered", "Pending", "Shipped", "Pending", "Cancelled")[index % 5],
    )

Group.objects.create(name="Support")
User.objects.create_user("marta", "marta@example.com", "Harbour-77", is_staff=True)
User.objects.create_user("oliver", "oliver@example.com", "Lantern-31")
client = Client()
client.force_login(User.objects.create_superuser("admin", "admin@example.com", "Granite-42"))

COOKIES = {"sessionid": client.cookies["sessionid"].value}
application = StaticFilesHandler(get_wsgi_application())
