# Needs Python 3.11+ and Node 18+. Everything else goes into .venv and node_modules.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

.PHONY: run site test lint

run:
	$(PYTHON) -m maze serve --port $(PORT)

site:
	$(PYTHON) -m maze build site

test: .venv/installed
	$(BIN)/python tests/browsers.py
	rm -rf build/site
	$(BIN)/python -m maze build build/site
	MAZE_SITE=build/site $(BIN)/pytest -n 2 $(ARGS)

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
