"""The simulated phone's speed with pixels, while its oracle plays `phone_test`."""

import random
import time

from uijax.environments import Reset, VectorEnv, resolve_tasks, runner
from uijax.environments.oracles import OraclePolicy

_ENVS = 4


def measure(episodes: int) -> dict[str, float]:
    """Steps a second, with resets and the decoding of screenshots, and without start-up."""
    tasks = resolve_tasks("phone_test")
    resets = [Reset(random.Random(seed).choice(tasks), seed) for seed in range(episodes)]
    with VectorEnv(_ENVS, pixels=True, oracle=True) as env:
        list(runner.play(env, OraclePolicy(), resets[:_ENVS]))
        began, steps = time.perf_counter(), 0
        for episode in runner.play(env, OraclePolicy(), resets):
            for step in episode.steps:
                _ = step.observation.pixels  # Decodes the screenshot.
            steps += len(episode.actions)
        seconds = time.perf_counter() - began
    return {"envs": _ENVS, "steps": steps, "steps_per_second": steps / seconds}
