import pytest

from uijax.api import policies
from uijax.environments import Reset, WebTask, runner
from uijax.environments.types import GAVE_UP

PAGE = """<!DOCTYPE html><script>log = []</script>
<body onclick="event.target.matches('a, button') && log.push(event.target.innerText)">
<a href=#>Help</a> <a href=#>Sign out</a> Town <input id=town>
<label>Surname <input id=last></label>
<label>Size <select id=size><option>Small<option>Large</select></label> <button>Save</button>"""


@pytest.mark.parametrize(
    ("instruction", "state", "answer"),
    [
        ("Open Help, then log out.", ["", "", "Small", "Help", "Sign out"], ""),
        ('Type "Roy" into the last name, with town "Oslo".', ["Oslo", "Roy", "Small", "Save"], ""),
        ("Choose the large size.", ["", "", "Large", "Save"], ""),
        ("Feed the cat.", ["", "", "Small"], GAVE_UP),
    ],
)
def test_it_acts_on_matching_words_and_finishes(described, tmp_path, instruction, state, answer):
    def reward(page):
        shown = page.evaluate("[town.value, last.value, size.value, ...log]")
        return None if page.answer is None else float(shown == state)

    (file := tmp_path / "page.html").write_text(PAGE)
    task = WebTask(str(file), instruction, reward, virtual_time=True)
    (episode,) = runner.play(described, policies.web_policy("word-match"), [Reset(task, 0)])
    assert (episode.outcome, episode.answer) == ("success", answer)


def test_it_is_named_like_the_random_policy():
    found = policies.resolve("word-match")
    assert (found.name, found.action_set) == ("word-match", "web")
