PYTHON ?= python3
BIN := .venv/bin
OLD_DUCKDB := .venv/duckdb-1.1

.PHONY: build test check bench calibration supported-python

build: .venv/installed
	$(BIN)/dbt build
	$(BIN)/wordhouse summary

test: check $(OLD_DUCKDB)
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint --processes 2 models macros analysis tests

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(JOBS)

calibration: .venv/installed-dev
	$(BIN)/python -m benchmarks.calibration

# The range is pyproject.toml's. An environment that exists is the one that would be used.
supported-python:
	@$(or $(wildcard $(BIN)/python),$(PYTHON)) -c 'import sys; v = sys.version_info[:2]; \
	sys.exit(None if (3, 11) <= v <= (3, 13) else "Wordhouse needs Python 3.11 to 3.13, and %s is " \
	"%d.%d. Delete .venv if there is one, and name another: make PYTHON=python3.13" \
	% ((sys.executable,) + v))'

$(BIN)/python: | supported-python
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed

# The oldest DuckDB that must open our files. It has no wheel for the newest Pythons, and its tests
# are then skipped.
$(OLD_DUCKDB): | $(BIN)/python
	-$(BIN)/python -m pip install --quiet --no-deps --only-binary :all: --target $@ duckdb==1.1.3
