PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test test-system test-all test-lowest test-newest lint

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

# The tests again, with the lowest versions that pyproject.toml allows.
test-lowest: .venv/.dev
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/lowest
	$(BIN)/uv pip install --quiet --python .venv/lowest --resolution lowest-direct --editable .
	$(BIN)/uv pip install --quiet --python .venv/lowest --editable ".[test]"
	.venv/lowest/bin/pytest -q

# And on the newest Python of conda-forge, which needs micromamba.
test-newest: .venv/.dev
	micromamba create --quiet --yes --prefix $(CURDIR)/.venv/newest --channel conda-forge python
	$(BIN)/uv pip install --quiet --python .venv/newest/bin/python --editable ".[test]"
	.venv/newest/bin/python --version
	.venv/newest/bin/pytest -q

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
