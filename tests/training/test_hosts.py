"""Two processes on loopback as the hosts of one job, with real browsers."""

import functools
import json
import os
import pickle
import socket
import subprocess
import sys
import time
from pathlib import Path

import chex
import jax
import numpy as np
import psutil
import pytest

import uijax
from tests.agents.ccnet import test_ccnet
from tests.agents.qweb import test_qweb
from tests.helpers import survivors, uijax_command
from uijax.agents import TrainState
from uijax.agents.ccnet import agent as ccnet
from uijax.agents.common import learning as ccnet_learning
from uijax.agents.digirl import config as digirl_config
from uijax.agents.digirl import experience, method, networks
from uijax.agents.qweb import learning as qweb
from uijax.environments import Reset, VectorEnv, resolve_tasks, runner
from uijax.environments.oracles import OraclePolicy
from uijax.features import padding
from uijax.training import checkpoints, hosts

SHARED = ["--num_envs=2", "--validation_episodes=4"]
QWEB = ["--agent=qweb", "--tasks=click-tab", "--min_replay=32", "--validate_every=200", *SHARED]
CCNET = ["--agent=ccnet", "--tasks=click-test", "--oracle_episodes=20", "--batch_size=4", *SHARED]
CCNET += ["--training=both", "--unroll_length=4", "--width=16", "--layers=1", "--nopixels"]
DIGIRL = ["--agent=digirl", "--tasks=phone.train.open.01,phone.train.shop1.01", "--batch_size=4"]
DIGIRL += [
    "--offline_episodes=4",
    "--round_episodes=4",
    "--offline_actor_updates=2",
    "--num_envs=1",
]
DIGIRL += ["--offline_critic_updates=2", "--actor_updates=2", "--critic_updates=2"]


def free_address():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{probe.getsockname()[1]}"


@pytest.fixture
def launch(tmp_path):
    """Starts both hosts of a run in `tmp_path / "run"`. Each writes to `tmp_path / "N.log"`."""
    started = []

    def start(*flags, second=()):
        job = [f"--workdir={tmp_path / 'run'}", f"--coordinator={free_address()}", "--hosts=2"]
        for host, own in enumerate(((), second)):
            with open(tmp_path / f"{host}.log", "w") as log:
                command = uijax_command("train", *flags, *own, *job, f"--host={host}")
                started.append(subprocess.Popen(command, stdout=log, stderr=log))
        return started[-2:]

    yield start
    for process in started:
        process.kill()
        process.wait()


def latest(tmp_path):
    return checkpoints.choose(tmp_path / "run")[1]


def test_hosts_take_distinct_page_seeds_and_all_of_a_list(monkeypatch):
    tasks = resolve_tasks("click-test,click-tab")
    schedules = [runner.TrainingSchedule(tasks, 0, 10, host=host, hosts=3) for host in range(3)]
    assert len({schedule(0).seed for schedule in schedules for _ in range(50)}) == 150
    monkeypatch.setattr(hosts, "count", lambda: 3)
    parts, seeds = [], set()
    for host in range(3):
        monkeypatch.setattr(hosts, "index", lambda host=host: host)
        parts += hosts.part(range(8))
        seeds.add(hosts.seed(7, hosts.index()))
    assert parts == list(range(8)) and len(seeds) == 3 and 7 in seeds


def test_a_cluster_is_never_guessed(tmp_path):
    for given in ({"hosts": 2, "host": 0}, {"coordinator": "127.0.0.1:1"}):
        with pytest.raises(uijax.UserError, match="--coordinator=auto"):
            uijax.train(tmp_path, "qweb", **given)


JOINS = """
import json, os, signal, sys
import jax, psutil
from uijax.training import hosts
heard = []
signal.signal(signal.SIGTERM, lambda *_: heard.append(1))
hosts.join(sys.argv[1], 2, int(sys.argv[2]))
signal.raise_signal(signal.SIGTERM)
hosts.gather(jax.device_count())
own = (each for each in psutil.net_connections() if each.pid == os.getpid())
listening = [each.laddr.ip for each in own if each.status == "LISTEN"]
print(json.dumps([heard, jax.config.read("jax_cuda_visible_devices"), listening]))
hosts.gather(None)
"""


def test_joined_hosts_keep_sigterm_divide_the_gpus_and_listen_only_on_loopback():
    environment = os.environ | {"CUDA_VISIBLE_DEVICES": "4,5,6,7", "JAX_PLATFORMS": "cpu"}
    command = [sys.executable, "-c", JOINS, free_address()]
    processes = [
        subprocess.Popen([*command, host], env=environment, stdout=subprocess.PIPE) for host in "01"
    ]
    said = [json.loads(each.communicate(timeout=200)[0].splitlines()[-1]) for each in processes]
    heard, gpus, listening = zip(*said, strict=True)
    assert heard == ([1], [1]) and sorted(gpus) == ["0,1", "2,3"]
    assert [{ip.removeprefix("::ffff:") for ip in each} for each in listening] == [
        {"127.0.0.1"}
    ] * 2
    assert [each.returncode for each in processes] == [0, 0]


def test_a_loopback_job_is_refused_if_jaxlib_cannot_confine_it(monkeypatch):
    monkeypatch.setenv("NCCL_SOCKET_IFNAME", "lo")
    monkeypatch.delattr("jaxlib._jax.make_gloo_tcp_collectives")
    with pytest.raises(uijax.UserError, match="cannot keep a job on loopback"):
        hosts.join(free_address(), 1, 0)


@pytest.mark.slow
@pytest.mark.parametrize("victim", [0, 1])
def test_a_lost_host_ends_the_other_and_the_run_resumes_on_one(
    launch, tmp_path, victim, one_device
):
    processes = launch(*QWEB)
    while len(checkpoints.saved(tmp_path / "run")) < 2:
        assert all(process.poll() is None for process in processes), (
            tmp_path / "0.log"
        ).read_text()
        time.sleep(0.2)
    children = [c for each in processes for c in psutil.Process(each.pid).children(recursive=True)]
    processes[victim].kill()
    assert processes[1 - victim].wait(60) and not survivors(children)
    said = (tmp_path / f"{1 - victim}.log").read_text()
    assert f"Host {victim} was lost" in said and "resumes on any number of hosts" in said
    assert "Traceback" not in said and len(list((tmp_path / "run/events").iterdir())) == 1
    before = latest(tmp_path)
    uijax.train(tmp_path / "run", total_steps=before.steps + 100)
    after = latest(tmp_path)
    assert (before.hosts, after.hosts) == (2, 1) and after.updates > before.updates > 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "budget"),
    [(QWEB, "total_steps=400"), (CCNET, "total_steps=300"), (DIGIRL, "total_episodes=8")],
    ids=["DQN", "V-MPO", "AWR"],
)
def test_a_run_goes_from_two_hosts_to_one_and_back(launch, tmp_path, flags, budget, one_device):
    name, _, amount = budget.partition("=")
    updates = [0]
    for stage, count in enumerate((2, 1, 2, 2), 1):
        if count == 1:
            uijax.train(tmp_path / "run", **{name: stage * int(amount)})
        else:
            ended = [each.wait(300) for each in launch(*flags, f"--{name}={stage * int(amount)}")]
            assert ended == [0, 0], (tmp_path / "0.log").read_text()
        assert latest(tmp_path).hosts == count and latest(tmp_path).updates > updates[-1]
        updates.append(latest(tmp_path).updates)
    assert "validation" in (tmp_path / "0.log").read_text()
    assert "validation" not in (tmp_path / "1.log").read_text()


@pytest.mark.slow
def test_hosts_with_other_settings_are_refused(launch, tmp_path):
    assert all(process.wait(120) for process in launch(*QWEB, second=["--seed=1"]))
    assert "differ in: seed" in (tmp_path / "0.log").read_text()


def dqn():
    return test_qweb.bound_update(test_qweb.CONFIG)


def vmpo():
    return functools.partial(ccnet_learning.update, objective=ccnet.make_objective(test_ccnet.TINY))


def awr():
    config = digirl_config.Config()
    loss = functools.partial(method.actor_loss, log_prob=networks.make(config).log_prob)
    return functools.partial(
        method.update, loss=loss, optimizer=method.make_optimizer(1e-3, config)
    )


def halves(batch):
    return [jax.tree.map(lambda x, rows=rows: x[rows], batch) for rows in (slice(2), slice(2, 4))]


@pytest.mark.slow
def test_two_hosts_make_the_same_updates_as_one(tmp_path):
    with VectorEnv(2, oracle=True, pixels=True) as env:
        resets = [
            Reset("login-user", 1),
            Reset("click-checkboxes", 1),
            Reset("phone.train.shop1.01", 1),
        ]
        *web, phone = (next(runner.play(env, OraclePolicy(), [reset])) for reset in resets)

    # The second host's pages are larger, so the first must pad its own.
    pages, form, large = test_qweb.pages, test_qweb.FORM, test_qweb.LARGE
    small = test_qweb.batch_of(pages(*[form] * 4), pages(*[form] * 4))
    whole = test_qweb.batch_of(*[pages(form, form, large, form)] * 2)
    jobs = [
        (dqn, qweb.initial_state(test_qweb.CONFIG), whole, [halves(small)[0], halves(whole)[1]])
    ]

    _, state = test_ccnet.start(tiny := test_ccnet.TINY)
    whole = ccnet_learning.Batch(
        test_ccnet.shown(tiny, web, 4, 3), test_ccnet.played(tiny, state.params, web, 4, 3)
    )
    jobs.append((vmpo, state, whole, halves(whole)))

    made = networks.make(config := digirl_config.Config())
    shown, params = experience.recorded(made, phone, 20), made.initial_params()
    rows = [s | label for s, label in zip(shown.states, shown.labels, strict=False)][:4]
    whole = padding.stack(rows) | {
        "weight": np.arange(4, dtype="f"),
        "seed": np.arange(4, dtype="u4"),
    }
    state = TrainState.create(params, method.make_optimizer(1e-3, config))
    jobs.append((awr, state, whole, halves(whole)))

    (tmp_path / "jobs").write_bytes(
        pickle.dumps([(make, jax.device_get(s), shares) for make, s, _, shares in jobs])
    )
    address, environment = free_address(), os.environ | {"JAX_NUM_CPU_DEVICES": "2"}
    command = [sys.executable, "-m", "tests.training.one_of_two", address]
    processes = [
        subprocess.Popen(
            [*command, str(host), tmp_path / "jobs", tmp_path / f"{host}"],
            env=environment,
            cwd=Path(__file__).parents[2],
        )
        for host in range(2)
    ]
    assert [process.wait(400) for process in processes] == [0, 0]
    first, second = (pickle.loads((tmp_path / f"{host}").read_bytes()) for host in range(2))
    chex.assert_trees_all_equal(first, second)
    for (make, state, whole, _), shared in zip(jobs, first, strict=True):
        update = jax.jit(make())
        chex.assert_trees_all_close(
            shared, update(update(state, whole)[0], whole), atol=2e-3, rtol=1e-3
        )
        # Adam's step hides a gradient's size, and magnifies the rounding of one near zero.
        moments = [each[0].opt_state for each in (shared, update(update(state, whole)[0], whole))]
        chex.assert_trees_all_close(*moments, atol=1e-5, rtol=1e-3)
