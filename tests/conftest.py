import jax
import pytest

from uijax.environments import VectorEnv

jax.config.update("jax_num_cpu_devices", 4)


@pytest.fixture(scope="session")
def env():
    """One environment with pixels, for any test that leaves its browser alive."""
    with VectorEnv(1, pixels=True) as shared:
        yield shared
