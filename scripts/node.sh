#!/usr/bin/env bash
# Installs this checkout in /opt/uijax, on a Debian or Ubuntu machine of a Ray cluster. All nodes
# need the same Python, Ray and uijax at the same path. Name the learner's extra, if it has one:
#
#   scripts/node.sh tpu
#
# It has not been run on a cloud.
set -euo pipefail
cd "$(dirname "$0")/.."

sudo apt-get install --yes python3-pip
PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install --quiet --user uv
sudo install --directory --owner="$(id -u)" /opt/uijax
python3 -m uv venv --allow-existing --seed --python 3.12.11 /opt/uijax
python3 -m uv pip install --python /opt/uijax --reinstall-package uijax ray==2.61.0 ".[ray${1:+,$1}]"
# Playwright's build is the same on every system, and results depend on the browser's version.
sudo /opt/uijax/bin/python -m playwright install-deps chromium
/opt/uijax/bin/python -m playwright install --only-shell chromium
