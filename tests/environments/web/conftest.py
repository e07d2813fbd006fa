import pytest

from tests.helpers import Player
from uijax.environments import VectorEnv, WebTask


@pytest.fixture(scope="package")
def described():
    with VectorEnv(1, accessibility=True, complete_dom=True) as env:
        yield env


@pytest.fixture
def show(described, tmp_path):
    """Opens some HTML as a `WebTask`, by default on the virtual clock."""

    def show(html, env=described, seed=0, **options):
        (page := tmp_path / "page.html").write_text(f"<!DOCTYPE html>{html}", "utf-8")
        options = {"size": (500, 400), "virtual_time": True, **options}
        return Player(env, WebTask(str(page), "Do it.", **options), seed)

    return show
