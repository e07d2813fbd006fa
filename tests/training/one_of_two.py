"""Makes updates as one of two hosts: `one_of_two.py ADDRESS HOST JOBS RESULT`."""

import pickle
import sys
from pathlib import Path

import jax

from uijax.training import hosts, mesh

if __name__ == "__main__":
    address, host, jobs, result = sys.argv[1:]
    hosts.join(address, 2, int(host))
    assert (jax.local_device_count(), jax.device_count()) == (2, 4)
    results = []
    for make, state, shares in pickle.loads(Path(jobs).read_bytes()):
        update = mesh.shard_update(make(), 4)
        for _ in range(2):
            state, metrics = update(state, shares[hosts.index()])
        results.append(jax.device_get((state, metrics)))
    Path(result).write_bytes(pickle.dumps(results))
