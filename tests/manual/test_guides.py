"""The manual's commands work, its reference is current, and its site builds."""

import dataclasses
import importlib
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from absl import flags

from tests.manual import blocks
from tests.manual.blocks import GUIDES, ROOT
from tests.test_public_api import private_names
from uijax.agents import registry
from uijax.training.config import metadata_of

MAX_WORDS = 24_000
QUICK = {"README"}


def pages_that_run():
    for page in GUIDES:
        if any(block.is_run for block in blocks.of(page)):
            marks = () if page.stem in QUICK else pytest.mark.slow
            yield pytest.param(page, id=page.stem, marks=marks)


@pytest.mark.parametrize("page", list(pages_that_run()))
def test_every_block_of_a_page_runs(page, tmp_path):
    for folder in ("docs", "examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(ROOT),
    }
    command = [sys.executable, "-m", blocks.__name__, page]
    assert subprocess.run(command, cwd=tmp_path, env=environment).returncode == 0


@pytest.mark.parametrize("page", GUIDES, ids=lambda page: page.stem)
def test_a_page_uses_only_real_flags_and_public_names(page, monkeypatch):
    """This also covers the blocks that cannot be run here."""
    for example in ROOT.glob("examples/*"):
        monkeypatch.syspath_prepend(example)
    monkeypatch.setattr(registry, "_named", {})
    python = "\n".join(block.code for block in blocks.of(page) if block.language == "python")
    assert private_names(python) == set()
    shell = "".join(block.code for block in blocks.of(page) if block.language == "sh")
    for line in re.findall(r"^(?:\w+=\S+ )?uijax (.*)", shell.replace("\\\n", ""), re.MULTILINE):
        name, *arguments = shlex.split(line, comments=True)
        values = flags.FlagValues()
        if define := getattr(importlib.import_module(f"uijax.launch.{name}"), "_define", None):
            define(values, arguments)
        assert values(["uijax", *arguments]) == ["uijax"]


def test_the_guides_stay_short():
    assert sum(len(page.read_text("utf-8").split()) for page in GUIDES[1:]) <= MAX_WORDS


def test_the_committed_reference_is_what_the_script_makes():
    for file, text in runpy.run_path(str(ROOT / "scripts/reference.py"))["pages"]().items():
        assert file.read_text("utf-8") == text, "Run: python scripts/reference.py"


@pytest.mark.parametrize("agent", registry.NAMES)
def test_every_settings_help_is_a_sentence(agent):
    config = type(registry.preset(agent))
    helps = [metadata_of(config, field.name)["help"] for field in dataclasses.fields(config)]
    fragments = [text for text in helps if not re.fullmatch(r"(?!Of |Its )\S+( \S+){3,}\.", text)]
    assert fragments == []


def test_the_site_builds_in_strict_mode(tmp_path):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", f"--site-dir={tmp_path}"]
    subprocess.run(command, cwd=ROOT, check=True)
    reference = (tmp_path / "reference/api.html").read_text("utf-8")
    assert 'id="uijax.train"' in reference
