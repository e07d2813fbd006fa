PYTHON ?= python3
RUNS ?= $(HOME)/uijax-runs
RANGE_PYTHON ?= 3.13
RANGE_TESTS ?= --numprocesses=2 --dist=loadfile
# K/N runs every Nth slow test, from the Kth.
SHARE ?= 0/1
BIN := .venv/bin
DEMO_GOAL := Log in as ada with the password oar-42, then book a Double boat with the day March 6, 2027 and the phone 555-0142.
DEMO_TASKS := click-button,click-link,click-tab,enter-text

.PHONY: setup demo test test-slow test-oldest test-newest benchmark docs format

.venv/installed: setup.py
	@$(PYTHON) -c 'import sys; sys.exit("uijax needs Python 3.11 or later. Name one with: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $$(test "$$($(BIN)/python -VV 2>&1)" = "$$($(PYTHON) -VV)" || echo --clear) .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev,ray,serve]'
	touch $@

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || { echo "The checks of the JavaScript need Node.js 20 or later, with npm." >&2; exit 1; }
	npm ci --silent

setup: .venv/installed
	@$(BIN)/uijax get_browser

demo: setup
	$(BIN)/uijax run --until=Booked: --url=docs/club.html --instruction="$(DEMO_GOAL)" --output="$(RUNS)/generalist.html"
	$(BIN)/uijax train --agent=qweb --tasks=$(DEMO_TASKS) --workdir="$(RUNS)/demo" --stop_at=0.99 --total_steps=40000 --max_minutes=7
	$(BIN)/uijax evaluate --policy="$(RUNS)/demo" --episodes=200 --output="$(RUNS)/demo/evaluation"
	$(BIN)/uijax evaluate --policy=pointer-miniwob --episodes=2 --nobaseline --output="$(RUNS)/pointer-miniwob"

test: setup node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check --quiet .
	$(BIN)/mypy
	npm run --silent check
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses=2 --dist=loadfile

# PyTorch and transformers are what the ports of pretrained models are compared with.
test-slow: setup
	$(BIN)/python -m pip install --quiet --disable-pip-version-check torch==2.13.0 --editable '.[reference]'
	$(BIN)/python -m uijax.benchmark.miniwob_setup
	UIJAX_NO_SKIPS=1 PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses=2 -m slow --share=$(SHARE)

# The tests at each end of the ranges in setup.py, each time in a new environment. uv finds or
# fetches the Python.
test-oldest: RESOLUTION := lowest-direct
test-newest: RESOLUTION := highest
test-oldest test-newest: test-%: setup
	$(BIN)/uv venv --quiet --clear --python $(RANGE_PYTHON) .venv-$*
	$(BIN)/uv pip install --python .venv-$* --resolution $(RESOLUTION) --editable '.[dev]'
	.venv-$*/bin/pytest $(RANGE_TESTS)

benchmark: setup
	$(BIN)/python -m uijax.benchmark.miniwob_setup
	$(BIN)/uijax benchmark --output="$(RUNS)/benchmark.json"

docs: .venv/installed
	$(BIN)/python scripts/results.py
	$(BIN)/python scripts/reference.py
	$(BIN)/mkdocs build
	@echo "Open build/site/index.html"

format: .venv/installed node_modules/.package-lock.json
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix --quiet .
	npm run --silent format
