"""What `setup.py` asks for does not hold JAX back."""

import runpy
from pathlib import Path

import pytest
from packaging.requirements import Requirement


@pytest.mark.parametrize("python", ["3.12", "3.13"])
def test_the_newest_jax_can_have_its_ml_dtypes(python, monkeypatch):
    given = {}
    monkeypatch.setattr("setuptools.setup", given.update)
    runpy.run_path(str(Path(__file__).parents[1] / "setup.py"))
    for name, version in {"jax": "0.12.2", "ml_dtypes": "0.7.0"}.items():
        asked = [each for each in map(Requirement, given["install_requires"]) if each.name == name]
        here = [r for r in asked if not r.marker or r.marker.evaluate({"python_version": python})]
        assert here and all(version in each.specifier for each in here)
