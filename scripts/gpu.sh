#!/usr/bin/env bash
# Trains on all GPUs of this server, in one process. Run it in a checkout on the server:
#
#   scripts/gpu.sh --agent=ccnet --preset=paper --workdir=runs/paper
#
# For several servers, run it on each with --coordinator=ADDRESS:PORT --hosts=N --host=I, or
# under srun with --coordinator=auto. PYTHON names the interpreter.
# It has not been run on a GPU. It installs CUDA as JAX's installation guide does.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

fail() {
  echo "$1" >&2
  exit 1
}

# Prints what tells one Python from another. It fails if that one is missing or too old.
identify() {
  "$1" -c 'import sys; print(sys.base_prefix, sys.version); sys.exit(sys.version_info < (3, 11))' \
    2>/dev/null
}

find_python() {
  if [[ -n ${PYTHON:-} ]]; then
    candidates=("$PYTHON")
  else
    candidates=(python3 python3.13 python3.12 python3.11)
  fi
  for python in "${candidates[@]}"; do
    if identify "$python" >/dev/null; then return; fi
  done
  fail "uijax needs Python 3.11 or later, and ${candidates[0]} is older or missing. Name one with: PYTHON=python3.11 $0"
}

command -v nvidia-smi >/dev/null ||
  fail "There is no nvidia-smi. Install NVIDIA's driver, or train on the CPU with make setup."
gpus=$(nvidia-smi --query-gpu=driver_version,compute_cap --format=csv,noheader) ||
  fail "nvidia-smi failed: $gpus JAX needs NVIDIA's driver 525 or later."

# CUDA 13 needs driver 580 and compute capability 7.5. CUDA 12 needs 525 and 5.2.
extra=cuda
while IFS=', ' read -r driver capability; do
  [[ $driver =~ ^[0-9]+\. && $capability =~ ^[0-9]+\.[0-9]$ ]] ||
    fail "nvidia-smi gave no driver version and compute capability: $gpus"
  if ((${driver%%.*} < 525 || ${capability/./} < 52)); then
    fail "JAX needs driver 525 and compute capability 5.2, and this GPU has $driver and $capability."
  elif ((${driver%%.*} < 580 || ${capability/./} < 75)); then
    extra=cuda12
  fi
done <<<"$gpus"

venv=$root/.venv-$extra
installed_from="$root $(cksum <"$root/setup.py")"

is_current() {
  [[ -f $venv/installed && $(<"$venv/installed") == "$installed_from" ]] &&
    own=$(identify "$venv/bin/python") &&
    [[ -z ${PYTHON:-} || $(identify "$PYTHON") == "$own" ]]
}

# The tasks of one job may share this checkout, so they take turns where its file system has locks.
{
  flock 9 || true
  if ! is_current; then
    find_python
    if [[ -e $venv && ! -f $venv/pyvenv.cfg ]]; then
      fail "$venv is not a virtual environment. Move it away."
    fi
    "$python" -m venv --clear "$venv"
    "$venv/bin/python" -m pip install --quiet --editable "${root}[$extra]"
    echo "$installed_from" >"$venv/installed"
  fi
  "$venv/bin/uijax" get_browser
} 9>>"$venv.lock"

# Naming the platform makes a broken CUDA an error, and not a slow run on the CPU.
JAX_PLATFORMS=cuda,cpu exec "$venv/bin/uijax" train "$@"
