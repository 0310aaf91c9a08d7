PYTHON ?= python3
BIN := .venv/bin
OLD_DUCKDB := .venv/duckdb-1.1

.PHONY: build test check bench calibration

build: .venv/installed
	$(BIN)/dbt build
	$(BIN)/wordhouse summary

test: check $(OLD_DUCKDB)
	$(BIN)/pytest -n 2 --dist loadfile

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint --processes 2 models macros analysis tests

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(JOBS)

calibration: .venv/installed-dev
	$(BIN)/python -m benchmarks.calibration

$(BIN)/python:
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
