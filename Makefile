PYTHON ?= python3
BIN := .venv/bin
NB := $(BIN)/python tools/nb.py

.PHONY: demo test lab lint wheel bench evidence docs

demo: .venv/.base
	$(BIN)/c45 fit golf

test: .venv/.dev
	$(BIN)/pytest -q -rsfE -n 2 --dist loadscope --no-loadscope-reorder

lab: .venv/.dev
	$(BIN)/jupyter lab nbs

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(NB) verify

wheel: .venv/.dev
	bash .ci/wheel

bench: .venv/.dev
	$(NB) build nbs/guides/benchmarks.ipynb
	$(NB) show nbs/guides/benchmarks.ipynb

evidence: .venv/.dev
	$(NB) build nbs/guides/evidence.ipynb
	$(NB) show nbs/guides/evidence.ipynb

docs: .venv/.dev
	@command -v quarto >/dev/null || { echo "The site needs Quarto on the PATH." >&2; exit 1; }
	$(BIN)/nbdev-docs --skip-folder-re '^[_.]|checks' --skip-file-re '^[_.]|conftest'
	$(BIN)/python tools/links.py _docs

.venv/.base: pyproject.toml
	test -d $(BIN) || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -e .
	touch $@

.venv/.dev: .venv/.base
	$(BIN)/python -m pip install -q -e '.[dev]'
	touch $@
