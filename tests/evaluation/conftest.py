"""A browser for the tests that open what an evaluation writes."""

import pytest
from playwright import sync_api

from uijax.environments.browser import locate, sandbox


@pytest.fixture(scope="module")
def browser():
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=locate.find_browser(), chromium_sandbox=not sandbox.why_off()
        )


@pytest.fixture
def page(browser):
    errors = []
    (page := browser.new_page(viewport={"width": 800, "height": 700})).on(
        "pageerror", errors.append
    )
    yield page
    page.close()
    assert errors == []
