"""The hosts of one job: joining them, agreeing on small values, and noticing that one is lost.

Every host runs the same loop, and calls `gather` and the update at the same points of it. With
one host, nothing here waits or sends.
"""

from __future__ import annotations

import contextlib
import inspect
import itertools
import json
import os
import signal
import subprocess
import sys
import threading
import time
import uuid
from collections.abc import Iterator
from typing import Any, NoReturn, TypeVar

import jax
import orbax.checkpoint as ocp

from uijax.errors import UserError
from uijax.training import devices, loopback

T = TypeVar("T")
Rows = TypeVar("Rows", bound=Any)
SILENCE_S = 25  # After this long without a sign of life, a host counts as lost.
_JOIN_S, _WAIT_MS = 600, 7 * 24 * 3600 * 1000
_gatherings, _jobs = itertools.count(), itertools.count()


def join(coordinator: str, hosts: int = 0, host: int = -1) -> None:
    """Starts `jax.distributed`. Only `auto` lets JAX look for a cluster."""
    given: dict[str, Any] = {}
    if coordinator != "auto":
        name, _, port = coordinator.rpartition(":")
        if not (name and port.isdecimal() and 0 <= host < hosts):
            raise UserError(
                "Give --coordinator=auto, or --coordinator=ADDRESS:PORT of host 0 with --hosts=N "
                "and a --host from 0 to N - 1."
            )
        given = {"coordinator_address": coordinator, "num_processes": hosts, "process_id": host}
        given["cluster_detection_method"] = "deactivate"
    if jax.distributed.is_initialized():
        return
    if given and loopback.is_loopback(name):
        given["coordinator_bind_address"] = coordinator
        loopback.confine_collectives(name)
    if "shutdown_timeout_seconds" in inspect.signature(jax.distributed.initialize).parameters:
        given["shutdown_timeout_seconds"] = 60
    try:
        with _keeping_sigterm():
            jax.distributed.initialize(
                **given, initialization_timeout=_JOIN_S, heartbeat_timeout_seconds=2 * SILENCE_S
            )
        _divide_gpus()
    except (RuntimeError, ValueError) as error:
        raise UserError(f"The hosts could not join: {str(error).splitlines()[0]}") from None


@contextlib.contextmanager
def _keeping_sigterm() -> Iterator[None]:
    """Takes SIGTERM back from JAX's preemption service, which older versions always start."""
    if "jax_enable_preemption_service" in jax.config.values:
        jax.config.update("jax_enable_preemption_service", False)
    handler = signal.getsignal(signal.SIGTERM)
    yield
    if handler is not None and threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, handler)


def _divide_gpus() -> None:
    """Gives this process its share of the GPUs. Under Slurm or Open MPI, JAX would give it one.

    It cannot use `gather`: asking JAX for the number of hosts opens the devices.
    """
    store, key = _store(), f"uijax/gpus/{uuid.uuid4().hex}"
    store.key_value_set(key, json.dumps(devices.given_gpus()))
    store.wait_at_barrier("uijax/gpus", 1000 * _JOIN_S)
    said = dict(sorted(store.key_value_dir_get("uijax/gpus/")))
    everyone = [devices.Gpus(*json.loads(each)) for each in said.values()]
    chosen = devices.share_of_gpus(everyone, list(said).index(key))
    if chosen and not os.environ.get("JAX_LOCAL_DEVICE_IDS"):
        jax.config.update("jax_cuda_visible_devices", ",".join(map(str, chosen)))


def count() -> int:
    """How many hosts there are."""
    return int(jax.process_count())


def index() -> int:
    """Which one this is. Host 0 writes the checkpoints and the logs."""
    return int(jax.process_index())


def share(total: int, name: str = "batch_size") -> int:
    """This host's rows of a batch."""
    if total % count():
        raise UserError(f"{name} {total} must be a multiple of {count()} hosts.")
    return total // count()


def part(items: Rows) -> Rows:
    """This host's run of the items. The hosts' runs, in order, are all of them."""
    return items[index() * len(items) // count() : (index() + 1) * len(items) // count()]


def seed(run_seed: int, host: int) -> int:
    """A seed below 2**32 for a host's or an actor's own draws. The first has the run's."""
    return (run_seed + 0x9E3779B1 * host) % 2**32


def gather(value: T) -> list[T]:
    """Every host's value, in their order. It travels as JSON, and each host waits for all."""
    if count() == 1:
        return [value]
    store, turn = _store(), next(_gatherings)
    store.key_value_set(f"uijax/said/{turn}/{index()}", json.dumps(value))
    keys = (f"uijax/said/{turn}/{host}" for host in range(count()))
    values = [json.loads(store.blocking_key_value_get(key, _WAIT_MS)) for key in keys]
    store.key_value_delete(f"uijax/said/{turn - 1}/{index()}")  # All are past it.
    return values


@contextlib.contextmanager
def first_host_first() -> Iterator[None]:
    """The others enter only once host 0 has left."""
    if index():
        gather(None)
    yield
    if not index():
        gather(None)


@contextlib.contextmanager
def watched(advice: str) -> Iterator[None]:
    """Ends this process, with the cause and `advice`, if another host fails or falls silent.

    It cannot raise instead: the main thread may be inside an update that will never finish.
    """
    if count() == 1:
        yield
        return
    folder, done = f"uijax/alive/{next(_jobs)}/", threading.Event()
    # When host 0 goes, JAX aborts the others at once. This outlives them, to say what that means.
    lost = f"uijax train: Host 0 was lost, or this host was killed. {advice}"
    command = ["sh", "-c", 'trap "" INT TERM; read _ || echo "$0" >&2', lost]
    sentinel = subprocess.Popen(command, stdin=subprocess.PIPE)

    def end(cause: str) -> NoReturn:
        print(f"\nuijax train: {cause} The job has ended. {advice}", file=sys.stderr, flush=True)
        sentinel.communicate(b"\n")
        os._exit(1)  # The browser workers end with their sockets.

    def watch() -> None:
        heard = dict.fromkeys(range(count()), ("", time.monotonic()))
        for beat in itertools.count():
            _store().key_value_set(f"{folder}{index()}", str(beat), allow_overwrite=True)
            for key, sign in _store().key_value_dir_get(folder):
                if not sign.isdecimal():
                    end(sign)
                if sign != heard[host := int(key.rpartition("/")[2])][0]:
                    heard[host] = sign, time.monotonic()
            for host, (_, when) in heard.items():
                if time.monotonic() - when > SILENCE_S and host != index():
                    end(f"Host {host} was lost: it has been silent for {SILENCE_S} seconds.")
            if done.wait(1):
                return

    (watcher := threading.Thread(target=watch, daemon=True)).start()
    try:
        yield
        gather(None)
    except BaseException as error:
        if (
            isinstance(error, jax.errors.JaxRuntimeError | ValueError)
            and "gloo" in str(error).lower()
        ):
            time.sleep(SILENCE_S + 5)  # A broken connection: the watcher will name the host.
        done.set()
        watcher.join()
        cause = f"Host {index()} stopped: {str(error).rstrip('.') or type(error).__name__}."
        _store().key_value_set(f"{folder}{index()}", cause, allow_overwrite=True)
        raise
    finally:
        done.set()
        watcher.join()
        sentinel.communicate(b"\n")


def _store() -> Any:
    return ocp.multihost.get_jax_distributed_client()
