"""The benchmark of generated sites."""

import pytest

from uijax.benchmark import sites


@pytest.mark.slow
def test_each_mode_is_played_to_success_and_set_beside_the_sites_alone():
    result = sites.measure(episodes=1, num_envs=1)
    assert list(result["modes"]) == ["plain", "named"]
    for row in result["modes"].values():
        assert row["success"] > 0.9
        assert row["share"] == row["steps_per_second"] / result["alone_steps_per_second"]
    assert len(sites.table(result).splitlines()) == 4
