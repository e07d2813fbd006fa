"""Actors apart from the learner, on this machine. `test_ray.py` has them on a cluster."""

import contextlib
import dataclasses
import itertools
import os
import signal
import subprocess
import sys
import threading
import time

import jax
import numpy as np
import psutil
import pytest

import uijax
from tests.training.stepping import TASKS, Counter, Doomed, Failing, open_corridors
from uijax import agents
from uijax.agents import registry, trained
from uijax.environments import Reset, WebTask, resolve_tasks, seeds
from uijax.environments.factory import EnvSource
from uijax.environments.remote.cluster import Cluster
from uijax.environments.runtime.pool import is_alive
from uijax.errors import UserError
from uijax.training import info as infos
from uijax.training import placement, team
from uijax.training.info import Info


@contextlib.contextmanager
def team_of(actors, make_actor=Counter, episodes=0):
    info = Info("", {}, {}, episodes=episodes)
    where = placement.Placement(actors)
    config = agents.RunConfig(num_envs=4)
    run = agents.RunContext(
        config, TASKS, None, info, None, EnvSource(open_corridors), _placement=where
    )
    with where.exits:
        yield team.Team(run, make_actor), info


def train_seeds(numbers):
    return [seeds.page_seed("train", 0, number) for number in numbers]


def test_a_killed_actor_loses_no_episode_and_the_lag_stays_bounded():
    played, lags, pids = [], [], set()
    with team_of(2, episodes=100) as (actors, info):
        reports = actors.play(None, lambda: team.News(np.array(info.updates)))
        for report in itertools.islice(reports, 60):
            played += [each.seed for each in report.experience]
            lags += [info.updates - each.last_weights for each in report.experience]
            pids |= {each.pid for each in report.experience}
            info.updates += 1
            if info.updates == 20:
                os.kill(min(pids), signal.SIGKILL)
    assert (actors.metrics["actors/lost"], len(pids)) == (1, 3)
    assert not any(map(psutil.pid_exists, pids))
    assert len(set(played)) == len(played) > 200
    # Only the last few are still being played, and none is from before this call of `train`.
    assert set(train_seeds(range(100, 280))) <= set(played)
    assert set(played) <= set(train_seeds(range(100, info.episodes)))
    assert 0 < max(lags) <= 2 * (team.REPORTS_AHEAD + 1)


@pytest.mark.parametrize("count", [0, 2])
def test_a_round_is_played_whole_with_its_own_weights(count):
    resets = [Reset(TASKS[0], seed) for seed in range(9)]
    with team_of(count) as (actors, _):
        for weights in (3, 4):
            reports = actors.play_out(open_corridors(2), team.News(np.array(weights)), resets)
            played = [each for report in reports for each in report.experience]
            assert sorted(each.seed for each in played) == list(range(9))
            assert {each.last_weights for each in played} == {weights}
            if count and weights == 3:
                os.kill(played[0].pid, signal.SIGKILL)


def test_an_actors_error_reaches_the_learner():
    with team_of(1, Failing) as (actors, _), pytest.raises(UserError, match="No such form"):
        next(actors.play(None, lambda: team.News(0)))


def test_an_actor_that_cannot_be_pickled_is_refused():
    lock = threading.Lock()
    with team_of(1, lambda run: lock) as (actors, _), pytest.raises(UserError, match="--actors=0"):
        next(actors.play(None, lambda: team.News(0)))


@pytest.mark.slow
def test_an_actor_that_never_starts_stops_the_run():
    with team_of(1, Doomed) as (actors, _), pytest.raises(UserError, match=r"each time.*status 3"):
        next(actors.play(None, lambda: team.News(0)))


def test_a_process_ends_with_its_parent_even_during_a_call():
    code = (
        "import time; from uijax.environments.remote.local import Process\n"
        "remote = Process(lambda: time, {}); remote.call('time').result()\n"
        "remote.call('sleep', 600); print(flush=True); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        (child,) = psutil.Process(parent.pid).children()
        time.sleep(0.2)
        parent.kill()
    deadline = time.monotonic() + 20
    while is_alive(child) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not is_alive(child)


@pytest.mark.parametrize(
    ("settings", "weights", "envs", "actors"),
    [
        ({}, 10**6, EnvSource(), 1),
        ({"num_envs": 100}, 10**6, EnvSource(), 4),
        ({"num_envs": 100}, 10**6, EnvSource(cluster=Cluster(is_local=False)), 13),
        ({"total_steps": 2000}, 10**6, EnvSource(), 0),
        ({"max_minutes": 0.5}, 10**6, EnvSource(), 0),
        ({}, 10**8, EnvSource(), 0),
        ({}, 10**6, EnvSource(open_corridors), 0),
    ],
)
def test_the_usual_number_of_actors(settings, weights, envs, actors):
    config, tasks = agents.RunConfig(**settings), resolve_tasks("click-link")
    assert placement.usual_actors(config, tasks, envs, weights) == actors


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"actors": 17}, "from 0 to num_envs"),
        ({"actors": 1, "tasks": WebTask("docs/club.html", "Go")}, "callbacks of web run there"),
        ({"actors": 1, "tasks": TASKS, "env": open_corridors(1)}, "already open"),
        ({"ray": "local", "tasks": TASKS, "env": open_corridors}, "with --actors"),
    ],
)
def test_actors_that_a_run_cannot_have_are_refused(tmp_path, arguments, message):
    with pytest.raises(UserError, match=message):
        uijax.train(tmp_path / "run", "qweb", **arguments)
    assert not (tmp_path / "run").exists()


@pytest.mark.slow
def test_qweb_learns_with_actors_and_repeats_exactly(tmp_path, one_device):
    settings = {"tasks": "click-link", "total_steps": 2500, "validation_episodes": 30, "actors": 2}
    results = [uijax.train(tmp_path / name, "qweb", **settings) for name in "ab"]
    assert results[0].success["click-link"] > 0.8
    first, second = (trained.load(tmp_path / name).params for name in "ab")
    jax.tree.map(np.testing.assert_array_equal, first, second)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("agent", "settings"),
    [
        ("ccnet", {"training": "rl", "target_period": 2}),
        ("pointer", {"width": 32, "layers": 1, "batch_tokens": 256}),
        ("pixels", {"width": 32, "layers": 1, "batch_tokens": 256, "reading_steps": 40}),
        ("generalist", {"width": 32, "layers": 1, "batch_tokens": 256, "replay_start": 20}),
        ("digirl", {"tasks": "phone_train", "offline_episodes": 8, "round_episodes": 8}),
    ],
)
def test_each_method_trains_and_resumes_with_an_actor(tmp_path, one_device, agent, settings):
    usual = {"tasks": "click-test", "num_envs": 4, "validation_episodes": 1, "validation_tasks": 1}
    first = uijax.train(tmp_path, agent, total_steps=200, actors=1, **usual | settings)
    before = infos.read_info(infos.latest(tmp_path))
    uijax.train(tmp_path, total_steps=first.steps + 200, actors=1)
    after = infos.read_info(infos.latest(tmp_path))
    assert 0 < before.updates < after.updates
    assert 0 < before.episodes < after.episodes


@pytest.mark.slow
def test_a_variant_that_has_no_module_reaches_its_actor(tmp_path, one_device):
    log = tmp_path / "pids"

    def noting(config, usual):
        with log.open("a") as file:
            print(os.getpid(), file=file)
        return dataclasses.replace(usual)

    variant = registry.get("qweb").variant("noting", featurizer=noting)
    settings = {"total_steps": 50, "validation_episodes": 1, "num_envs": 2}
    uijax.train(tmp_path / "run", variant, actors=1, **settings)
    assert len(set(log.read_text().split())) == 2
