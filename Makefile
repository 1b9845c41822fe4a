PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test test-system test-all lint

run: .venv/.test
	$(BIN)/feedhub serve

demo: .venv/.test
	$(BIN)/feedhub serve --demo

test: .venv/.test
	$(BIN)/pytest -q

# These need Chromium, PostgreSQL and the other Debian packages that .ci/run installs.
test-system: .venv/.dev
	$(BIN)/pytest -q -m system

test-all: test test-system

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

# The stamp's name is the extra to install.
.venv/.test .venv/.dev: .venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	touch $@
