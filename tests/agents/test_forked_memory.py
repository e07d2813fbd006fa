"""What a policy remembers of an episode goes with its forks."""

import gc
import pickle
import subprocess
import sys
import threading
import weakref

import jax
import numpy as np
import pytest

import uijax
from tests.manual import blocks
from tests.test_public_api import private_names
from uijax.agents import trained
from uijax.agents.ccnet import acting as ccnet
from uijax.agents.text.word_match import WordMatch
from uijax.environments import Episode, Observation, Reset, TimeStep, VectorEnv, runner
from uijax.environments.policies import RandomPolicy, observation_settings
from uijax.errors import UserError
from uijax.features.per_episode import PerEpisode

pytestmark = pytest.mark.usefixtures("unoptimised")


def blank():
    return Episode("blank", 3, [TimeStep(Observation("", (), ()))])


def begin(env, task, seed):
    env.send({0: Reset(task, seed)})
    return Episode(task, seed, [env.receive([0])[0]])


def test_a_fork_has_the_memory_of_its_moment_also_of_an_inner_episode():
    notes, inner = PerEpisode(lambda _: []), PerEpisode(lambda _: blank())
    episode = blank()
    notes[episode].append("outer")
    notes[inner[episode]].append("inner")
    fork = episode.fork()
    assert fork == episode
    for changed in (notes[episode], notes[inner[episode]], episode.steps):
        changed.clear()
    assert (notes[fork], notes[inner[fork]], len(fork.steps)) == (["outer"], ["inner"], 1)


def test_a_memory_is_not_pickled_and_ends_with_its_episode():
    locks = PerEpisode(lambda _: threading.Lock())
    episode = blank().fork(branch=2)
    lock = weakref.ref(locks[episode])
    sent = pickle.loads(pickle.dumps(episode))
    assert (sent, sent.branch, sent.memories) == (episode, 2, {})
    with pytest.raises(UserError, match="cannot be copied"):
        episode.fork()
    del episode
    gc.collect()
    assert lock() is None


def test_only_forks_on_other_branches_draw_other_actions():
    episode = blank()
    forks = [episode.fork(), episode.fork(1), episode.fork(1).fork(), episode.fork(2)]
    own, same, first, again, second = RandomPolicy("mouse")([episode, *forks])
    assert own == same and first == again and len({own, first, second}) == 3
    assert episode.sampling_seed == episode.seed


def test_ccnet_has_the_same_logits_on_a_fork_and_draws_apart_on_branches():
    checkpoint = trained.load("ccnet-miniwob")
    actor = ccnet.Actor(checkpoint.config, checkpoint.params, keep_steps=True)

    def logits(episode):
        heads = jax.tree.leaves(actor.trajectories[episode].steps[-1]["target_logits"])
        return np.concatenate([np.ravel(head) for head in heads])

    with VectorEnv(2, **observation_settings(actor)) as env:
        episode = begin(env, "login-user", 0)
        for _ in range(2):
            runner.advance(env, actor, {0: episode})
        env.fork(0, [1])
        fork = episode.fork()
        branches = [episode.fork(branch) for branch in range(1, 8)]
        forgetful = Episode(episode.task, episode.seed, list(episode.steps), list(episode.actions))
        runner.advance(env, actor, {0: episode})
        runner.advance(env, actor, {1: fork})
    assert fork == episode
    np.testing.assert_array_equal(logits(fork), logits(episode))
    actor([forgetful])
    assert not np.array_equal(logits(forgetful), logits(episode))
    actor.params = jax.tree.map(np.zeros_like, actor.params)  # The trained policy is too sure.
    assert len(set(actor(branches))) > 1


@pytest.mark.parametrize(
    ("name", "task"),
    [
        ("word-match", "sites-login-375"),
        pytest.param("generalist", "sites-login-375", marks=pytest.mark.slow),
        pytest.param("pointer-miniwob", "login-user", marks=pytest.mark.slow),
        pytest.param("pixels-miniwob", "login-user", marks=pytest.mark.slow),
    ],
)
def test_a_policy_plays_a_fork_to_the_end_as_it_did_the_original(name, task):
    policy = WordMatch() if name == "word-match" else uijax.load_policy(name)
    with VectorEnv(1, **observation_settings(policy)) as env:
        episode = begin(env, task, 0)
        for _ in range(2):
            runner.advance(env, policy, {0: episode})
        snapshot, fork = env.snapshot(0), episode.fork()
        assert fork.memories.keys() == episode.memories.keys() != set()
        while runner.advance(env, policy, {0: episode}):
            pass
        env.fork(snapshot, [0])
        while runner.advance(env, policy, {0: fork}):
            pass
    assert fork == episode
    if name == "generalist":
        original, copied = (policy.states[each] for each in (episode, fork))
        assert copied.confidence.of_steps() == original.confidence.of_steps()
        assert copied.visits == original.visits


@pytest.mark.slow
def test_the_manuals_examples_run_with_public_names():
    page = blocks.ROOT / "docs/reference/branching.md"
    assert private_names("\n".join(block.code for block in blocks.of(page))) == set()
    subprocess.run([sys.executable, "-m", blocks.__name__, page], cwd=blocks.ROOT, check=True)
