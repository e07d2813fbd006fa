"""Makes updates as one of two hosts: `one_of_two.py ADDRESS HOST JOBS RESULT`."""

import pickle
import sys
import time
from pathlib import Path

import jax

from uijax.training import hosts, mesh


def slow_to_compile(update):
    def traced(state, batch):
        time.sleep(40)  # Gloo waits 30 seconds for a host to connect.
        return update(state, batch)

    return traced


if __name__ == "__main__":
    address, host, jobs, result = sys.argv[1:]
    hosts.join(address, 2, int(host))
    assert (jax.local_device_count(), jax.device_count()) == (2, 4)
    results = []
    for make, state, shares in pickle.loads(Path(jobs).read_bytes()):
        late = hosts.index() == 1 and not results
        update = mesh.shard_update(slow_to_compile(make()) if late else make(), 4)
        for _ in range(2):
            state, metrics = update(state, shares[hosts.index()])
        results.append(jax.device_get((state, metrics)))
    Path(result).write_bytes(pickle.dumps(results))
