#!/usr/bin/env bash
# Trains on all GPUs of this server, in one process. Run it in a checkout on the server:
#
#   scripts/gpu.sh --agent=ccnet --preset=paper --workdir=runs/paper
#
# For several servers, run it on each with --coordinator=ADDRESS:PORT --hosts=N --host=I.
# It has not been run on a GPU. It installs CUDA as JAX's installation guide does.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
bin=$root/.venv-cuda/bin

if ! command -v nvidia-smi >/dev/null; then
  echo "There is no nvidia-smi. Install NVIDIA's driver, or train on the CPU with make setup." >&2
  exit 1
fi
"${PYTHON:-python3}" -m venv "$root/.venv-cuda"
"$bin/python" -m pip install --quiet --editable "${root}[cuda]"
"$bin/uijax" get_browser
# Naming the platform makes a broken CUDA an error, and not a slow run on the CPU.
JAX_PLATFORMS=cuda,cpu exec "$bin/uijax" train "$@"
