"""The last step's notices and the open tabs, in a page's text."""

import dataclasses

import pytest

from uijax import text
from uijax.environments import Observation
from uijax.environments.text import pages
from uijax.environments.types import OpenTab

ALONE = Observation("", (), (), url="http://a/", title="A")
SEEN = dataclasses.replace(
    ALONE,
    notices=("Saved\n<b>",),
    tabs=(OpenTab("http://b/", "B"), OpenTab("http://a/", "A", is_active=True)),
)


def test_they_follow_the_first_line():
    assert text.accessibility_tree(SEEN).splitlines()[1:] == [
        "\tNotice 'Saved\\n<b>'",
        "\tTab 0 'B', url='http://b/'",
        "\tTab 1 'A', url='http://a/', active",
    ]
    assert text.pruned_html(SEEN).splitlines()[1:] == [
        "\t<notice>Saved &lt;b&gt;</notice>",
        '\t<tab index="0" href="http://b/">B</tab>',
        '\t<tab index="1" href="http://a/" active>A</tab>',
    ]


@pytest.mark.parametrize("render", pages.VIEWS.values())
def test_they_keep_to_the_budget(render):
    assert len(render(dataclasses.replace(SEEN, notices=("Saved",) * 500), 300)) <= 300


def test_tabs_have_browsergyms_names():
    assert pages.open_pages(SEEN) == {
        "open_pages_urls": ("http://b/", "http://a/"),
        "open_pages_titles": ("B", "A"),
        "active_page_index": 1,
    }
    assert pages.open_pages(ALONE)["open_pages_urls"] == ("http://a/",)
