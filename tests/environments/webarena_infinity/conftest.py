import pytest

from tests.environments.webarena_infinity.layout import write_app


@pytest.fixture(scope="package")
def root(tmp_path_factory):
    """A copy with a development application, a held-out one and an ablation."""
    root = tmp_path_factory.mktemp("infinity") / "my copy, v1:level=2"
    for name in ("figma-slides", "house", "ablations/shed"):
        write_app(root, name)
    return root
