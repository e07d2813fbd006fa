# mypy: ignore-errors
"""Fills the site with what `content.toml` lists, and gives some of its pages a past."""

import io
import tomllib
from pathlib import Path

import PIL.Image
from django.contrib.auth.models import Group, User
from django.core.files.base import ContentFile
from django.db import connection, transaction
from django.utils.text import slugify
from garden import models
from wagtail.contrib.forms.models import FormSubmission
from wagtail.contrib.redirects.models import Redirect
from wagtail.documents.models import Document
from wagtail.images.models import Image
from wagtail.models import Page, Site

_CONTENT = tomllib.loads(Path(__file__).with_name("content.toml").read_text("utf-8"))
_LAST_OLD_PAGE = 1000  # `pages.py` tells a page that a policy has added by its higher id.


@transaction.atomic
def fill() -> None:
    """Adds everything to a database that has only been migrated."""
    _add_users()
    _add_snippets()
    _add_files()
    _add_pages()
    _add_contact_form()
    _add_past()
    for path, title in _CONTENT["redirects"]:
        Redirect.add_redirect(path, _page(title))
    with connection.cursor() as cursor:
        numbering = "UPDATE sqlite_sequence SET seq = %s WHERE name = 'wagtailcore_page'"
        cursor.execute(numbering, [_LAST_OLD_PAGE])


def _add_users() -> None:
    for username, name, group in _CONTENT["users"]:
        first, last = name.split()
        user = User.objects.create_user(
            username,
            f"{username}@example.org",
            first_name=first,
            last_name=last,
            is_superuser=not group,
        )
        user.groups.set(Group.objects.filter(name=group))


def _add_snippets() -> None:
    for name, job in _CONTENT["people"]:
        email = f"{name.split()[0].lower()}@example.org"
        models.Person.objects.create(name=name, job_title=job, email=email)
    for name, capacity in _CONTENT["venues"]:
        models.Venue.objects.create(name=name, capacity=capacity)
    models.ContactDetails.objects.create(
        phone="01632 960200", email="hello@example.org", address="1 Infirmary Lane, Fernhollow"
    )


def _add_files() -> None:
    for number, title in enumerate(_CONTENT["images"]):
        picture = io.BytesIO()
        PIL.Image.new("RGB", (320, 240), (40 * number, 140, 90)).save(picture, "PNG")
        file = ContentFile(picture.getvalue(), f"{slugify(title)}.png")
        Image.objects.create(title=title, file=file)
    for title in _CONTENT["documents"]:
        file = ContentFile(title.encode(), f"{slugify(title)}.txt")
        Document.objects.create(title=title, file=file)


def _add_pages() -> None:
    _page("Welcome to your new Wagtail site!").delete()
    home = _add("Root", models.HomePage, "Home", "Welcome to Fernhollow Botanic Garden.")
    Site.objects.create(hostname="127.0.0.1", root_page=home, is_default_site=True)
    for parent, title, text in _CONTENT["pages"]:
        _add(parent, models.StandardPage, title, text)

    _add("Home", models.NewsIndex, "News", "The latest from the garden.")
    for title, date, name, is_published, text in _CONTENT["news"]:
        author = models.Person.objects.get(name=name)
        _add("News", models.NewsStory, title, text, is_published, date=date, author=author)

    _add("Home", models.EventIndex, "Events", "Walks, talks and workshops.")
    for title, date, name, price, text in _CONTENT["events"]:
        venue = models.Venue.objects.get(name=name)
        _add("Events", models.Event, title, text, date=date, venue=venue, price=price)

    questions = [("question", {"question": q, "answer": a}) for q, a in _CONTENT["questions"]]
    _add("Visit", models.QuestionsPage, "FAQs", "Ask us anything else.", questions=questions)


def _add_contact_form() -> None:
    kinds = {"name": "singleline", "email": "email", "message": "multiline"}
    fields = [
        models.FormField(label=name.title(), clean_name=name, field_type=kind, sort_order=place)
        for place, (name, kind) in enumerate(kinds.items())
    ]
    form = _add("About Us", models.FormPage, "Contact Us", "Write to us.", form_fields=fields)
    for message in _CONTENT["messages"]:
        FormSubmission.objects.create(page=form, form_data=dict(zip(kinds, message, strict=True)))


def _add_past() -> None:
    """One page was edited twice, the second time by mistake, and another was deleted."""
    for username, text in [
        ("gholm", "We are open every day from 9.30am to 6pm. Last entry is at 5pm."),
        ("tbecker", "Test test, please ignore."),
    ]:
        page = _page("Opening Times")
        page.body = f"<p>{text}</p>"
        _save(page, username)
    gone = _add("Support Us", models.StandardPage, "Adopt a Tree", "Choose your tree.")
    gone.delete(user=User.objects.get(username="rmoss"))


def _add(
    parent: str,
    kind: type[Page],
    title: str,
    text: str,
    is_published: bool = True,
    **fields: object,
) -> Page:
    page = kind(title=title, body=f"<p>{text}</p>", live=False, **fields)
    page.show_in_menus = parent == "Home"
    _page(parent).add_child(instance=page)
    _save(page, "rmoss", is_published)
    return page


def _save(page: Page, username: str, is_published: bool = True) -> None:
    user = User.objects.get(username=username)
    revision = page.save_revision(user=user, log_action=True)
    if is_published:
        revision.publish(user=user, skip_permission_checks=True)


def _page(title: str) -> Page:
    return Page.objects.get(title=title).specific
