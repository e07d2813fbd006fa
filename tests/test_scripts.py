"""The launch scripts, with stand-ins for the programs that need a cloud or a GPU."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import skip_or_fail

SCRIPTS = Path(__file__).parents[1] / "scripts"


def program(file, body):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/bash\n{body}\n")
    file.chmod(0o755)


def test_the_tpu_script_hands_its_flags_to_every_host_unchanged(tmp_path):
    program(tmp_path / "python3", 'if [[ $3 = wheel ]]; then touch "$7/uijax-1.whl"; fi')
    program(tmp_path / "sudo", "")
    # It runs the command as a host would, and waits for what that leaves running.
    remote = 'if [[ $4 = ssh && $7 = --worker=all ]]; then eval "${8#--command=}"\nwait; fi'
    program(tmp_path / "gcloud", remote)
    program(tmp_path / "uijax-env/bin/uijax", "printf '%s\\n' \"$@\"")
    flags = ["--workdir=gs://b/a run", "--tasks=a;touch b $(id) 'c'"]
    environment = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    subprocess.run(
        [SCRIPTS / "tpu.sh", "pod", "zone", *flags], cwd=tmp_path, env=environment, check=True
    )
    said = (tmp_path / "uijax.log").read_text().splitlines()
    assert said == ["train", "--coordinator=auto", *flags]


class Server:
    """A checkout on a server with a GPU. Its programs write what they were asked to `log`."""

    def __init__(self, folder):
        self.root, self.bin, self.log = folder / "a checkout", folder / "bin", folder / "log"
        shutil.copytree(SCRIPTS, self.root / "scripts")
        (self.root / "setup.py").write_text("first")
        program(folder / "uijax", f'echo "$JAX_PLATFORMS $*" >>"{self.log}"')
        for tool in ("bash", "cksum", "cp", "dirname", "mkdir", "rm", "touch"):
            self.bin.mkdir(exist_ok=True)
            (self.bin / tool).symlink_to(shutil.which(tool))
        self.gpus("580.65.06, 9.0")
        self.python("python3", 12)

    def gpus(self, *lines):
        program(self.bin / "nvidia-smi", "\n".join(f"echo '{line}'" for line in lines))

    def python(self, name, minor):
        posing = f"import sys; sys.version_info = 3, {minor}; sys.version = '3.{minor}'"
        body = f"""case $2 in
          venv) [[ $3 = --clear ]] && rm -rf "$4"; mkdir -p "$4/bin"; touch "$4/pyvenv.cfg"
                cp "$0" "$4/bin/python"; cp "{self.bin.parent}/uijax" "$4/bin";;
          pip) echo "3.{minor} installs ${{6##*/}}" >>"{self.log}"; exit ${{PIP_STATUS:-0}};;
          *) exec "{sys.executable}" -I -S -c "{posing}; $2";;
        esac"""
        program(self.bin / name, body)

    def run(self, **settings):
        self.log.write_text("")
        command = [self.root / "scripts/gpu.sh", "--agent=qweb"]
        environment = {"PATH": str(self.bin), **settings}
        self.ended = subprocess.run(command, env=environment, capture_output=True, text=True)
        return self.log.read_text().splitlines()


TRAINS = [" get_browser", "cuda,cpu train --agent=qweb"]


@pytest.fixture
def server(tmp_path):
    return Server(tmp_path)


@pytest.mark.parametrize(
    ("gpus", "extra"),
    [
        (["580.65.06, 7.5"], "cuda"),
        (["590.1, 12.0"], "cuda"),
        (["550.54.15, 8.0"], "cuda12"),
        (["580.65.06, 7.0", "580.65.06, 9.0"], "cuda12"),
    ],
)
def test_the_gpu_script_installs_the_cuda_that_every_gpu_can_run(server, gpus, extra):
    server.gpus(*gpus)
    assert server.run() == [f"3.12 installs a checkout[{extra}]", *TRAINS]


@pytest.mark.parametrize("gpu", ["470.256.02, 7.5", "535.1, 3.7", "No devices were found"])
def test_the_gpu_script_refuses_a_gpu_that_jax_cannot_use(server, gpu):
    server.gpus(gpu)
    assert not server.run() and server.ended.returncode and gpu[:5] in server.ended.stderr


def test_the_gpu_script_needs_python_3_11_and_looks_for_it(server):
    server.python("python3", 10)
    assert not server.run() and "needs Python 3.11" in server.ended.stderr
    server.python("python3.11", 11)
    assert not server.run(PYTHON="python3") and server.ended.returncode
    assert server.run() == ["3.11 installs a checkout[cuda]", *TRAINS]


def test_the_gpu_script_keeps_an_environment_only_while_it_is_current(server):
    anew, venv = ["3.12 installs a checkout[cuda]", *TRAINS], server.root / ".venv-cuda"
    assert server.run(PIP_STATUS="1") == anew[:1] and server.ended.returncode
    assert server.run() == anew and server.run() == TRAINS
    (venv / "left over").touch()
    (server.root / "setup.py").write_text("second")
    assert server.run() == anew and not (venv / "left over").exists()
    (venv / "bin/python").unlink()
    assert server.run() == anew
    server.python("other", 13)
    assert server.run(PYTHON="other")[0] == "3.13 installs a checkout[cuda]"
    assert server.run() == TRAINS


def test_the_gpu_script_clears_no_folder_but_an_environment(server):
    program(own := server.root / ".venv-cuda/notes", "")
    assert not server.run() and "Move it away" in server.ended.stderr and own.exists()


@pytest.mark.parametrize("status", [0, 1])
def test_ci_fails_without_miniwob_and_otherwise_lets_no_test_skip(tmp_path, status):
    shutil.copytree(SCRIPTS.parent / ".ci", tmp_path / ".ci")
    program(tmp_path / "make", 'echo "$1 $UIJAX_NO_SKIPS"')
    program(tmp_path / ".venv/bin/python", f"[[ $2 != *miniwob_setup ]] || exit {status}")
    environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    ended = subprocess.run([tmp_path / ".ci/run"], env=environment, capture_output=True, text=True)
    assert (ended.returncode, "test 1\ntest-slow 1" in ended.stdout) == (status, not status)


@pytest.mark.parametrize(("required", "outcome"), [("", pytest.skip), ("1", pytest.fail)])
def test_a_test_without_its_program_fails_where_that_is_required(monkeypatch, required, outcome):
    monkeypatch.setenv("UIJAX_NO_SKIPS", required)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception)) as raised:
        skip_or_fail("No driver.")
    assert raised.type is outcome.Exception
