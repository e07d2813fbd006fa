import gzip
import json
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import uijax
from tests.helpers import skip_or_fail
from uijax.agents.grounding.config import Config
from uijax.agents.grounding.text import encoder
from uijax.environments import get_browser
from uijax.environments.browser import sandbox
from uijax.errors import UserError

SHARED = Path(__file__).parents[4] / "shared/data/grounding"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the public grounding data is absent")


@pytest.fixture(scope="package", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TFDS_DATA_DIR", str(tmp_path_factory.mktemp("tfds")))
        yield


@pytest.fixture(scope="session")
def sentences():
    try:
        return encoder.load(Config().encoder)
    except UserError as error:
        skip_or_fail(str(error))


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(
            executable_path=get_browser.ensure_browser(), chromium_sandbox=not sandbox.why_off()
        )
        yield launched
        launched.close()


@pytest.fixture(scope="module")
def show(tmp_path_factory):
    """Gives one `Grounder`, on a page with this markup."""
    (file := tmp_path_factory.mktemp("page") / "page.html").write_text("<p>Nothing yet")
    try:
        grounder = uijax.Grounder(file)
    except UserError as error:
        skip_or_fail(str(error))

    def shown(text):
        file.write_text(text, "utf-8")
        grounder._page.open(file)
        grounder.refresh()
        return grounder

    with grounder:
        yield shown


def element(tag, box, *children, **more):
    """A node of phrasenode's format, whose children are nodes and not yet indices."""
    return {
        "tag": tag,
        **dict(zip(("left", "top", "width", "height"), box, strict=True)),
        "children": children,
        **more,
    }


def write_page(root, name, body):
    info = []

    def add(node):
        info.append(own := {**node, "ref": len(info)})
        own["children"] = [add(child) for child in node["children"]]
        return own["ref"]

    add(body)
    page = {"metadata": {"dimensions": {"clientWidth": 1000}}, "common_styles": {}, "info": info}
    (file := root / "infos/v6" / f"info-{name}.gz").parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(gzip.compress(json.dumps(page).encode()))
    return file


def links(*captions):
    made = [
        element("A", (0, 30 * i, 90, 20), text=text, xid=i + 1) for i, text in enumerate(captions)
    ]
    return element("BODY", (0, 0, 1000, 400), *made, xid=0)


def line(page, phrase, xid, **more):
    record = {"exampleId": phrase, "version": "v6", "webpage": page, "phrase": phrase, "xid": xid}
    return json.dumps(record | more, ensure_ascii=False)
