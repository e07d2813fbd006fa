"""Writing, collecting, reading and loading datasets."""

import collections
import itertools
import shutil
import subprocess
import sys
import time

import chex
import numpy as np
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

import uijax
from tests.features.test_qweb import leaf
from tests.helpers import A, Player, survivors, uijax_command
from uijax.data import datasets, episodes, loading
from uijax.data.episodes import Demonstration
from uijax.environments import Action, Episode, Observation, Outcome, TimeStep, WebTask
from uijax.environments.ccnet_actions import KEYS
from uijax.environments.types import Advice
from uijax.errors import UserError
from uijax.features.ccnet import DomArrays


def demonstration(number, actions=None, reward=1.0, text=None):
    """Its number is the left edge of its one element, in tenths of a pixel."""
    actions = actions or [Action(A.CLICK, 1 / 3, 209.5, ref=1)] * (1 + number % 3)
    element = leaf(1, 0, "button", text=text or f"item {number}")._replace(left=number / 10)
    seen = Observation(text or "Go.", (("key", text or "value"),), (element,))
    outcome = Outcome.SUCCESS if reward == 1 else Outcome.FAILURE
    steps = [TimeStep(seen)] * len(actions) + [TimeStep(seen, reward, outcome)]
    return Demonstration(Episode("task", number, steps, actions), "test script", str(number))


def read_all(folder):
    return [each for split in datasets.SPLITS for each in datasets.Dataset(folder, split)]


@pytest.fixture(scope="module")
def numbered(tmp_path_factory):
    """Two hundred episodes, of which every fourth failed."""
    folder = tmp_path_factory.mktemp("numbered")
    with datasets.Writer(folder, {}) as writer:
        for number in range(200):
            writer.add(demonstration(number, reward=0.25 if number % 4 == 0 else 1.0))
            if number % 70 == 0:
                writer.flush()
        writer.finish()
    return folder


@given(st.text(min_size=1), st.floats(0, 160), st.binary(min_size=1))
def test_an_episode_comes_back_as_it_went_in(text, x, png):
    original = demonstration(
        2**52, [Action(A.TYPE_TEXT, text=text), Action(A.MOVE, x, 2)], text=text
    )
    seen = Observation(
        text, (("key", text),), (), png=png + b"\x82", cursor=(x, 1.0), button_down=True
    )
    original.episode.steps[1] = TimeStep(seen, advice=Advice(Action(A.KEY, key="C-a")))
    features = episodes.features()
    record = features.serialize_example(episodes.encode(original))
    assert episodes.decode(features.deserialize_example_np(record)) == original


def test_plain_tfds_reads_it_without_tensorflow_or_a_network(numbered):
    code = f"""if 1:
        import sys
        calls = "socket.connect", "socket.getaddrinfo"
        sys.addaudithook(lambda name, _: name in calls and sys.exit(name))
        import tensorflow_datasets as tfds
        source = tfds.builder_from_directory({str(numbered)!r}).as_data_source("train")
        steps = next(each["steps"] for each in source if each["seed"] == 1)
        print([(bool(s["is_first"]), bool(s["is_last"]), float(s["reward"])) for s in steps])
        print("tensorflow" in sys.modules)"""
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed == "[(True, False, 0.0), (False, False, 1.0), (False, True, 0.0)]\nFalse\n"


def test_equal_episodes_share_a_split(tmp_path):
    with datasets.Writer(tmp_path, {}) as writer:
        for copy, number in itertools.product(range(2), range(100)):
            each = demonstration(number)
            each.episode.seed = 1000 * copy + number
            writer.add(each._replace(key=f"{copy} {number}"))
        writer.finish()
    train, held = (
        {d.episode.seed % 1000 for d in datasets.Dataset(tmp_path, s)} for s in datasets.SPLITS
    )
    assert held
    assert (train & held, len(train | held)) == (set(), 100)


def test_other_settings_other_files_and_damage_are_refused(numbered, tmp_path):
    with pytest.raises(UserError, match="pixels is None there and True here"):
        datasets.Writer(numbered, {"pixels": True})
    (tmp_path / "notes.txt").touch()
    with pytest.raises(UserError, match="holds other files"):
        datasets.Writer(tmp_path, {})
    copy = shutil.copytree(numbered, tmp_path / "copy")
    shard = next(copy.glob("*train*00001"))
    content = bytearray(shard.read_bytes())
    content[200:220] = bytes(20)
    shard.write_bytes(content)
    with pytest.raises(UserError, match="is damaged"):
        read_all(copy)


def episode_numbers(batches, count):
    stream = (batch["element_boxes"][batch["is_first"], 0, 0] for batch in batches)
    lefts = itertools.islice(itertools.chain.from_iterable(stream), count)
    return [round(float(left) * 1600) for left in lefts]


def test_an_epoch_has_each_kept_episode_once_and_hosts_share_none(numbered):
    kept = {d.episode.seed for d in datasets.Dataset(numbered) if d.episode.seed % 4}
    twice = episode_numbers(loading.load(numbered, 7), 2 * len(kept))
    first, second = twice[: len(kept)], twice[len(kept) :]
    assert sorted(first) == sorted(second) == sorted(kept)
    assert sorted(first) != first != second
    a, b = (
        set(episode_numbers(loading.load(numbered, 7, host=i, num_hosts=2), 400)) for i in range(2)
    )
    assert (a & b, a | b) == (set(), kept)


def test_a_smaller_fraction_is_a_subset_of_a_larger(numbered):
    small, large = (
        set(
            episode_numbers(
                loading.load(numbered, 50, preparation=loading.Preparation(fraction=f)), 400
            )
        )
        for f in (0.1, 0.5)
    )
    assert small < large
    assert 5 <= len(small) <= 25
    assert 55 <= len(large) <= 90


def test_loading_resumes_in_mid_episode(numbered):
    batches, resumed = (
        iter(loading.load(numbered, 5, seed=3)),
        iter(loading.load(numbered, 5, seed=3)),
    )
    while not batches.get_state()["steps"][0]:
        next(batches)
    resumed.set_state(batches.get_state())
    for _ in range(80):
        chex.assert_trees_all_equal(next(batches), next(resumed))


def test_ten_no_ops_are_cut_and_the_eleventh_is_kept():
    waits = [Action(ref=i) for i in range(25)]
    episode = demonstration(0, [*waits[:3], Action(A.CLICK), *waits]).episode
    assert loading.Preparation().cut(episode).actions == [Action(A.CLICK), waits[10], waits[21]]
    assert loading.Preparation(max_cut=0).cut(episode) == episode


def test_the_arrays_hold_the_label_and_not_the_mistake():
    episode = demonstration(0, [Action(A.KEY, key="a"), Action(A.TYPE_FIELD)]).episode
    episode.steps[0] = episode.steps[0]._replace(advice=Advice(Action(A.CLICK, 80, 209, ref=1)))
    arrays = DomArrays()(episode)
    assert arrays["action"].tolist() == [[2, 25, 50, -1, -1, -1], [9, -1, -1, -1, 0, -1]]
    assert arrays["previous_action"].tolist() == [[-1] * 6, [8, -1, -1, KEYS.index("a"), -1, -1]]


def test_collected_episodes_replay_and_can_be_looked_at(env, tmp_path):
    folder, tasks = tmp_path / "data", "login-user,email-inbox-forward-nl"
    result = uijax.collect("oracle", folder, tasks, 6, pixels=True, mistakes=0.2, num_envs=2)
    stored = read_all(folder)
    assert (result["recorded"], {each.player for each in stored}) == (12, {"scripted oracle"})
    assert any(step.advice for each in stored for step in each.episode.steps)
    for episode in (each.episode for each in stored):
        player = Player(env, episode.task, episode.seed)
        assert bool(player.fields) == (episode.task == "login-user")
        for step, action in zip(episode.steps, episode.actions, strict=False):
            assert player.observation.elements == step.observation.elements
            assert np.array_equal(player.observation.pixels, step.observation.pixels)
            player.act(action)
        assert player.last.reward == episode.reward

    figures = uijax.inspect_dataset(folder, tmp_path / "page.html")
    lengths = [len(each.episode.actions) for each in stored if each.episode.task == "login-user"]
    assert figures["login-user"]["mean_steps"] == np.mean(lengths)
    page = Player(env, WebTask(tmp_path / "page.html", ""))
    assert page.js("[counts.rows[2].cells[1].textContent, !!document.querySelector('image')]") == [
        "6",
        True,
    ]


@pytest.mark.slow
def test_a_killed_collection_is_not_whole_and_resumes(tmp_path):
    uijax.collect("oracle", tmp_path, "click-test", 5, num_envs=1)
    command = uijax_command(
        "collect", f"--output={tmp_path}", "--tasks=click-test", "--episodes=1100"
    )
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and not any(tmp_path.glob("uijax_episodes-train*00001")):
            time.sleep(0.01)
        family = psutil.Process(process.pid).children(recursive=True)
        process.kill()
    assert not survivors(family)
    with pytest.raises(UserError, match="unfinished"):
        datasets.Dataset(tmp_path)
    assert uijax.collect("oracle", tmp_path, "click-test", 1100)["recorded"] < 1095
    seeds = collections.Counter(each.episode.seed for each in read_all(tmp_path))
    assert (len(seeds), max(seeds.values())) == (1100, 1)
