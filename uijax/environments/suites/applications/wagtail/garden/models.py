# mypy: ignore-errors
"""The site's types of page, its snippets and its settings."""

from django.db import models
from modelcluster.fields import ParentalKey
from wagtail import blocks
from wagtail.admin.panels import InlinePanel
from wagtail.contrib.forms.models import AbstractForm, AbstractFormField
from wagtail.contrib.settings.models import BaseGenericSetting, register_setting
from wagtail.fields import RichTextField, StreamField
from wagtail.models import Page
from wagtail.snippets.models import register_snippet
from wagtail.snippets.views.snippets import SnippetViewSet

_TEMPLATE = "garden/page.html"
_FEATURES = ("h2", "h3", "bold", "italic", "ol", "ul", "link", "document-link", "image")


class Person(models.Model):
    """A member of staff, who may write news stories."""

    name = models.CharField(max_length=100)
    job_title = models.CharField(max_length=100)
    email = models.EmailField(blank=True)

    class Meta:
        ordering = ("name",)
        verbose_name_plural = "people"

    def __str__(self) -> str:
        return self.name


class Venue(models.Model):
    """Where an event takes place."""

    name = models.CharField(max_length=100)
    capacity = models.PositiveIntegerField()

    class Meta:
        ordering = ("name",)

    def __str__(self) -> str:
        return self.name


@register_snippet
class _People(SnippetViewSet):
    model = Person
    list_display = ("name", "job_title", "email")


@register_snippet
class _Venues(SnippetViewSet):
    model = Venue
    list_display = ("name", "capacity")


@register_setting
class ContactDetails(BaseGenericSetting):
    """How visitors reach the garden."""

    phone = models.CharField(max_length=30)
    email = models.EmailField()
    address = models.CharField(max_length=200)


class _TextPage(Page):
    body = RichTextField(blank=True, features=_FEATURES)

    content_panels = (*Page.content_panels, "body")

    class Meta:
        abstract = True


class HomePage(_TextPage):
    """The root of the site."""

    template = _TEMPLATE
    parent_page_types = ("wagtailcore.Page",)


class StandardPage(_TextPage):
    """Any text."""

    template = _TEMPLATE
    parent_page_types = ("HomePage", "StandardPage")


class NewsIndex(_TextPage):
    """The parent of all news stories."""

    template = _TEMPLATE
    max_count = 1
    subpage_types = ("NewsStory",)


class NewsStory(_TextPage):
    """A dated article."""

    date = models.DateField()
    author = models.ForeignKey(Person, models.SET_NULL, null=True, blank=True)

    template = _TEMPLATE
    content_panels = (*Page.content_panels, "date", "author", "body")
    parent_page_types = ("NewsIndex",)
    subpage_types = ()

    class Meta:
        verbose_name_plural = "news stories"


class EventIndex(_TextPage):
    """The parent of all events."""

    template = _TEMPLATE
    max_count = 1
    subpage_types = ("Event",)


class Event(_TextPage):
    """Something that visitors can book."""

    date = models.DateField()
    venue = models.ForeignKey(Venue, models.SET_NULL, null=True, blank=True)
    price = models.DecimalField("price (£)", max_digits=6, decimal_places=2, null=True, blank=True)

    template = _TEMPLATE
    content_panels = (*Page.content_panels, "date", "venue", "price", "body")
    parent_page_types = ("EventIndex",)
    subpage_types = ()


class _Question(blocks.StructBlock):
    question = blocks.CharBlock()
    answer = blocks.TextBlock()


class QuestionsPage(_TextPage):
    """Questions that visitors often ask, as a stream of blocks."""

    questions = StreamField([("heading", blocks.CharBlock()), ("question", _Question())])

    template = _TEMPLATE
    content_panels = (*_TextPage.content_panels, "questions")
    parent_page_types = ("HomePage", "StandardPage")
    subpage_types = ()


class FormPage(AbstractForm):
    """A form that visitors send."""

    body = RichTextField(blank=True, features=_FEATURES)

    template = landing_page_template = _TEMPLATE
    content_panels = (*_TextPage.content_panels, InlinePanel("form_fields", label="field"))
    parent_page_types = ("HomePage", "StandardPage")
    subpage_types = ()


class FormField(AbstractFormField):
    """One box of a form."""

    page = ParentalKey(FormPage, on_delete=models.CASCADE, related_name="form_fields")
