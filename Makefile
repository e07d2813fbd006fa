PYTHON ?= python3
RUNS ?= $(HOME)/uijax-runs
BIN := .venv/bin
DEMO_TASKS := click-button,click-link,click-tab,enter-text

.PHONY: setup demo test test-slow benchmark format

.venv/installed: setup.py
	@$(PYTHON) -c 'import sys; sys.exit("uijax needs Python 3.11 or later. Name one with: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

setup: .venv/installed
	@$(BIN)/uijax get_browser

demo: setup
	$(BIN)/uijax train --agent=qweb --tasks=$(DEMO_TASKS) --workdir="$(RUNS)/demo" --stop_at=0.99 --total_steps=40000 --max_minutes=7
	$(BIN)/uijax evaluate --policy="$(RUNS)/demo" --episodes=200 --output="$(RUNS)/demo/evaluation"
	$(BIN)/uijax evaluate --policy=pointer-miniwob --episodes=2 --nobaseline --output="$(RUNS)/pointer-miniwob"

test: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check --quiet .
	$(BIN)/mypy
	$(BIN)/pytest --numprocesses=2 --dist=loadfile

test-slow: setup
	$(BIN)/python -m uijax.benchmark.peer
	$(BIN)/pytest -m slow

benchmark: setup
	$(BIN)/python -m uijax.benchmark.peer
	$(BIN)/uijax benchmark --output="$(RUNS)/benchmark.json"

format: .venv/installed
	$(BIN)/ruff check --fix --quiet .
	$(BIN)/ruff format .
