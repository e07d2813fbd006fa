import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from uijax.agents import registry

EXAMPLES = Path(__file__).parents[2] / "examples"
PACKAGES = sorted(file.parent for file in EXAMPLES.glob("*/pyproject.toml"))


@pytest.fixture(scope="session")
def site_packages(tmp_path_factory):
    """A folder into which the example packages are installed, apart from uijax."""
    folder = tmp_path_factory.mktemp("examples")
    sources = [shutil.copytree(each, folder / each.name) for each in PACKAGES]
    options = "--offline --no-cache --no-deps --no-build-isolation --quiet".split()
    install = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable, *options]
    subprocess.run([*install, "--target", folder / "site", *sources], check=True)
    return folder / "site"


@pytest.fixture(autouse=True)
def installed(site_packages, monkeypatch, tmp_path):
    """The examples can be imported, and no agent has been named yet."""
    monkeypatch.syspath_prepend(site_packages)
    monkeypatch.setenv("PYTHONPATH", str(site_packages), prepend=":")
    monkeypatch.setattr(registry, "_named", {})
    monkeypatch.chdir(tmp_path)
