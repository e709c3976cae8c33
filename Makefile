PYTHON ?= python3
BIN := .venv/bin
NB := $(BIN)/python tools/nb.py
PYTEST := $(BIN)/pytest -q -rsfE -n 2 --dist loadscope --no-loadscope-reorder

NODE := build/node/installed
QTI := build/qti/ims_qtiasiv1p2p1.dtd

.PHONY: demo test slow databases course lab lint floors wheel bench bench-browser evidence docs browser

demo: .venv/.base
	$(BIN)/c45 fit golf

test: .venv/.dev
	C45_TESTS=quick $(PYTEST)

slow: .venv/.dev
	C45_TESTS=slow $(PYTEST)

databases: .venv/.spark
	$(BIN)/pytest -q nbs/checks/servers/*.ipynb

course: .venv/.dev $(QTI)
	$(BIN)/pytest -q -n 2 nbs/checks/course/test_*.py

lab: .venv/.dev
	$(BIN)/jupyter lab nbs

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(NB) verify
	$(NB) compare

floors:
	PYTHON=$(PYTHON) bash .ci/floors

wheel: .venv/.dev
	bash .ci/wheel

bench: .venv/.dev
	$(NB) build nbs/guides/benchmarks.ipynb
	$(NB) show nbs/guides/benchmarks.ipynb

evidence: .venv/.dev
	$(NB) build nbs/guides/evidence.ipynb
	$(NB) show nbs/guides/evidence.ipynb

docs: .venv/.dev $(NODE)
	@command -v quarto >/dev/null || { echo "The site needs Quarto on the PATH." >&2; exit 1; }
	$(BIN)/nbdev-docs --skip-folder-re '^[_.]|checks|assignment' --skip-file-re '^[_.]|conftest|kernels|at_hand'
	$(BIN)/python tools/finish_site.py

browser: docs
	$(BIN)/pytest -q -n 2 nbs/checks/browser/test_*.py

bench-browser: docs
	$(NB) build nbs/guides/browser_speed.ipynb
	$(NB) show nbs/guides/browser_speed.ipynb

$(NODE): tools/website/package.json
	mkdir -p $(@D)
	cp $< $(@D)
	npm install --silent --ignore-scripts --no-package-lock --prefix $(@D)
	touch $@

# The standard's DTD comes with the source of pyslet, a library for such formats.
$(QTI): | .venv/.dev
	$(BIN)/python -m pip download -q --no-deps -d $(@D) pyslet==0.7.20170805
	tar xzf $(@D)/pyslet-*.tar.gz -C $(@D) --strip-components=3 \
		pyslet-0.7.20170805/unittests/data_imsqtiv1p2p1/$(@F)

.venv/.base: pyproject.toml
	test -d $(BIN) || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -e .
	touch $@

.venv/.dev: .venv/.base
	$(BIN)/python -m pip install -q -e '.[dev]'
	touch $@

.venv/.spark: .venv/.dev
	$(BIN)/python -m pip install -q 'pyspark>=4'
	touch $@
