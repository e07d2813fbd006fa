"""Which goals a name stands for. Nothing here starts a browser."""

import pytest

from uijax.environments import tasks
from uijax.environments.suites import webarena_infinity
from uijax.environments.suites.webarena_infinity import goals, naming
from uijax.errors import UserError


@pytest.mark.parametrize(
    ("options", "names"),
    [
        (":level=easy", ["figma-slides:lamp", "figma-slides:shut"]),
        (":apps=held-out:level=medium+HARD", ["house:stamp", "house:raises"]),
        (":goals=lamp:apps=house,development", ["house:lamp", "figma-slides:lamp"]),
    ],
)
def test_options_choose_goals_and_the_default_is_not_held_out(root, monkeypatch, options, names):
    monkeypatch.setenv("HOME", str(root.parent))
    chosen = goals.select(naming.parse(f"webarena-infinity:root=~/{root.name}{options}"))
    assert [task.name for task in chosen] == [f"webarena-infinity:{name}" for name in names]


@pytest.mark.parametrize("options", ["", ":level=easy,hard", ":goals=lamp,stamp", ":apps=wrong"])
def test_a_name_keeps_its_own_commas_and_no_others(root, options):
    pieces = f"login-user,webarena-infinity:root={root}{options},click-button".split(",")
    assert pieces[webarena_infinity.end_of_name(pieces, 1) :] == ["click-button"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "Name your copy"),
        (":{root}", "Name the folder with root="),
        (":root={root.parent}/absent", "There is no folder"),
        (":root={root}/apps", "Give the folder that holds apps/"),
        (":root={root}:apps=ablations", "no application 'ablations'.* figma-slides, house"),
        (":root={root}:level=simple", "no level 'simple'"),
        (":root={root}:goals=fan", "no goal 'fan' in figma-slides"),
        (":root={root}:goals=lamp:level=hard", "is left at that level"),
        (":root={root}:app=house", "no option 'app'"),
        (":root={root}:level=easy:level=hard", "Give level once"),
    ],
)
def test_a_wrong_name_says_what_is_wrong(root, options, message):
    with pytest.raises(UserError, match=message):
        tasks.resolve_tasks("webarena-infinity" + options.format(root=root))


def test_a_checkpoint_cannot_make_the_folders_code_run(root):
    with pytest.raises(UserError, match="runs code from its folder"):
        tasks.stored_tasks(f"webarena-infinity:house:lamp:root={root}")
