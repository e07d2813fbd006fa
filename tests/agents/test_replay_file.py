"""A replay buffer that is saved and read back."""

import types

import chex
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.common.replay_file import ReplayFile
from uijax.errors import UserError

SHARED = np.arange(3.0)


def opened(folder, capacity):
    replay, run = (
        PrioritizedReplay(capacity),
        types.SimpleNamespace(workdir=folder, host=0, hosts=1),
    )
    return replay, ReplayFile(run, replay, tuple)


def add(replay, numbers):
    for n in numbers:
        replay.add(({"own": np.full((n % 3, 2), n, np.int16), "all": SHARED}, n), (n % 3, 2), n + 1)


def drawn(replay):
    return [items for _, items in replay.sample(np.random.default_rng(0), 4, 20)]


@given(capacity=st.integers(1, 9), count=st.integers(1, 30))
def test_a_restored_buffer_goes_on_as_the_first_does(tmp_path_factory, capacity, count):
    folder = tmp_path_factory.mktemp("run")
    (first, saving), (second, reading) = opened(folder, capacity), opened(folder, capacity)
    add(first, range(count))
    saving.save(note=[1])
    assert reading.restore() == {"note": [1]}
    assert len({id(page["all"]) for page, _ in second.stored().items}) == 1
    for replay in (first, second):
        add(replay, range(count, count + 2))
    chex.assert_trees_all_equal(drawn(first), drawn(second))
    assert {page["own"].dtype for page, _ in second.stored().items} == {np.dtype(np.int16)}


@pytest.mark.parametrize(("capacity", "kept"), [(3, {6, 7, 8}), (6, {3, 4, 5, 6, 7, 8})])
def test_another_capacity_keeps_the_latest(tmp_path, capacity, kept):
    (first, saving), (second, reading) = opened(tmp_path, 5), opened(tmp_path, capacity)
    add(first, range(7))
    saving.save()
    reading.restore()
    add(second, (7, 8))
    assert {n for _, n in second.stored().items} == kept


def test_a_damaged_file_warns_and_a_users_file_is_left_alone(tmp_path):
    replay, file = opened(tmp_path, 5)
    add(replay, range(3))
    file.save()
    (path,) = tmp_path.iterdir()
    path.write_bytes(path.read_bytes()[:-99])
    with pytest.warns(UserWarning, match="is damaged"):
        assert opened(tmp_path, 5)[1].restore() == {}
    np.savez(path, mine=1)
    with pytest.raises(UserError, match="will not replace"):
        opened(tmp_path, 5)
