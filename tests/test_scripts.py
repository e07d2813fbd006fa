"""The launch scripts, with stand-ins for the programs that need a cloud or a GPU."""

import os
import subprocess
from pathlib import Path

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
