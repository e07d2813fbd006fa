PYTHON ?= python3
RUNS ?= $(HOME)/uijax-runs
RANGE_PYTHON ?= 3.13
RANGE_TESTS ?= --numprocesses=2 --dist=loadfile
BIN := .venv/bin
DEMO_GOAL := Log in as ada with the password oar-42, then book a Double boat with the day March 6, 2027 and the phone 555-0142.
DEMO_TASKS := click-button,click-link,click-tab,enter-text

.PHONY: setup demo test test-slow test-oldest test-newest benchmark format

.venv/installed: setup.py
	@$(PYTHON) -c 'import sys; sys.exit("uijax needs Python 3.11 or later. Name one with: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $$(test "$$($(BIN)/python -VV 2>&1)" = "$$($(PYTHON) -VV)" || echo --clear) .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev,serve]'
	touch $@

setup: .venv/installed
	@$(BIN)/uijax get_browser

demo: setup
	$(BIN)/uijax run --until=Booked: --url=docs/club.html --instruction="$(DEMO_GOAL)" --output="$(RUNS)/generalist.html"
	$(BIN)/uijax train --agent=qweb --tasks=$(DEMO_TASKS) --workdir="$(RUNS)/demo" --stop_at=0.99 --total_steps=40000 --max_minutes=7
	$(BIN)/uijax evaluate --policy="$(RUNS)/demo" --episodes=200 --output="$(RUNS)/demo/evaluation"
	$(BIN)/uijax evaluate --policy=pointer-miniwob --episodes=2 --nobaseline --output="$(RUNS)/pointer-miniwob"

test: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check --quiet .
	$(BIN)/mypy
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses=2 --dist=loadfile

test-slow: setup
	$(BIN)/python -m uijax.benchmark.peer
	UIJAX_REQUIRE_PEERS=1 $(BIN)/pytest -m slow

# The tests at each end of the ranges in setup.py, each time in a new environment. uv finds or
# fetches the Python.
test-oldest: RESOLUTION := lowest-direct
test-newest: RESOLUTION := highest
test-oldest test-newest: test-%: setup
	$(BIN)/uv venv --quiet --clear --python $(RANGE_PYTHON) .venv-$*
	$(BIN)/uv pip install --python .venv-$* --resolution $(RESOLUTION) --editable '.[dev]'
	.venv-$*/bin/pytest $(RANGE_TESTS)

benchmark: setup
	$(BIN)/python -m uijax.benchmark.peer
	$(BIN)/uijax benchmark --output="$(RUNS)/benchmark.json"

format: .venv/installed
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix --quiet .
