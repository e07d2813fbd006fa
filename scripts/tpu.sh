#!/usr/bin/env bash
# Trains on every host of a Cloud TPU VM or slice that you have made. Run it on your own machine:
#
#   scripts/tpu.sh NAME ZONE --agent=ccnet --preset=paper --workdir=gs://bucket/run
#
# It has not been run on a TPU. Its gcloud calls follow Google's page "Run JAX code on TPU slices".
set -euo pipefail
if (($# < 3)); then
  echo "Usage: $0 NAME ZONE FLAGS_OF_UIJAX_TRAIN..." >&2
  exit 2
fi
name=$1 zone=$2
shift 2

wheels=$(mktemp -d)
trap 'rm -rf "$wheels"' EXIT
# The checkout's own build folder may hold files that have since been deleted, so it is not used.
printf '[build]\nbuild_base = %s/build\n' "$wheels" >"$wheels/setup.cfg"
# Only the hosts run the wheel, so this machine's Python may be older than it asks for.
DIST_EXTRA_CONFIG=$wheels/setup.cfg "${PYTHON:-python3}" -m pip wheel --quiet --no-deps \
  --wheel-dir "$wheels" --ignore-requires-python "$(dirname "$0")/.."
wheel=$(basename "$wheels"/uijax-*.whl)
gcloud compute tpus tpu-vm scp "$wheels/$wheel" "$name:" --zone="$zone" --worker=all

on_every_host() {
  gcloud compute tpus tpu-vm ssh "$name" --zone="$zone" --worker=all --command="$1"
}

# The images' own Python may be older than 3.11, so uv brings one. From Ubuntu 23.04, pip
# needs leave to install even in the user's own folder.
on_every_host "set -e
  PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install --quiet --user uv
  python3 -m uv venv --allow-existing --python 3.12 uijax-env
  python3 -m uv pip install --python uijax-env --reinstall-package uijax './${wheel}[tpu]'
  sudo uijax-env/bin/python -m playwright install-deps chromium
  uijax-env/bin/uijax get_browser"

# It outlives the connection. Run this script again to resume.
on_every_host "nohup uijax-env/bin/uijax train --coordinator=auto $(printf '%q ' "$@") \
  </dev/null >>uijax.log 2>&1 &"
echo "Started. To watch: gcloud compute tpus tpu-vm ssh $name --zone=$zone --command='tail -f uijax.log'"
