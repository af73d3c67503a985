PYTHON ?= python3
BIN := .venv/bin
BENCH_HOME ?= $(HOME)/.cache/countersign-bench

.PHONY: install demo test test-postgres bench constraints

install: .venv/.installed

.venv/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	$(BIN)/python -m compileall -q bot workflows graph review language query ingest storage finance
	touch $@

demo: install
	@$(BIN)/python -m examples.demo

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

# Starts its own PostgreSQL and Chroma server on loopback.
test-postgres: install
	$(BIN)/pytest --postgres tests/storage tests/workflows tests/review/test_gate.py tests/review/test_integrity.py \
		tests/bot/test_service.py

# Needs a quiet machine and the data in ../shared. bench/run lists the parts: `make bench PART="accuracy notes"`.
bench: install
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[bench]'
	PATH="$(abspath $(BIN)):$$PATH" bench/run $(BENCH_HOME) $(PART)

# Pin what is installed now.
constraints:
	$(BIN)/pip freeze --exclude-editable | sed 's/+cpu$$//' > constraints.txt
