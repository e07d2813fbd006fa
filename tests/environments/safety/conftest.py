import pytest

from tests.helpers import Player
from uijax.benchmark import office
from uijax.environments import Action, ActionType, VectorEnv
from uijax.environments.tasks.jobs import Job

A = ActionType
NAMES = ["Ada Berg", "Ada Bergman", "van der Berg", "Ben Okafor", "Smith, Jones and Sons"]


@pytest.fixture(scope="package")
def guarded():
    with VectorEnv(1, accessibility=True, complete_dom=True, guard=True) as env:
        yield env


@pytest.fixture
def show(guarded, tmp_path):
    """Opens some HTML with an instruction, whose places take the `values`."""

    def show(html, said="Do it.", values=None, env=guarded, **options):
        (page := tmp_path / "page.html").write_text(f"<!DOCTYPE html>{html}", "utf-8")
        options = {"size": (700, 500), "virtual_time": True, **options}
        return Player(env, Job(str(page), said, templates=[said], given=values or {}, **options))

    return show


@pytest.fixture
def site():
    customers = {i: {"name": name, "town": "Oslo"} for i, name in enumerate(NAMES, 1)}
    with office.serve(office.Office(customers)) as site:
        yield site


def on(player, kind, name, **members):
    """Acts on the element with this id, and gives the step's error."""
    return player.do(kind, ref=player.find(id=name).ref, **members).observation.error


def job(url, said, **options):
    return Job(url, said, templates=[said], virtual_time=True, name="job", **options)


def filler(episodes):
    """Fills each empty box with the field of its id, presses the button, and finishes."""
    (episode,) = episodes
    page, values = episode.observation, dict(episode.observation.fields)
    done = {action.ref for action in episode.actions}
    box = next((e for e in page.elements if e.id in values and e.ref not in done), None)
    button = next((e for e in page.elements if e.tag == "button"), None)
    if not button or any(action.type == A.CLICK_ON for action in episode.actions):
        return [Action(A.FINISH)]
    if box:
        return [Action(A.FILL, ref=box.ref, text=values[box.id])]
    return [Action(A.CLICK_ON, ref=button.ref)]
