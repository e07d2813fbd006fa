import pytest

from uijax.environments import VectorEnv


@pytest.fixture(scope="package")
def described():
    with VectorEnv(1, accessibility=True) as env:
        yield env
