# Each target sets up what it needs, in a virtual environment of its own, such as .venv-play or .venv-test.

PYTHON ?= python3
# Pictures and the readers of files are never compiled, so one run covers them.
NEVER_COMPILED = *picture* *_advice.py *_guide.py *_reasons.py *_sentences.py */tracks */missions
ENGINE_TESTS = tests/core tests/games tests/conformance tests/adapters/test_encoders.py tests/adapters/test_vector.py $(NEVER_COMPILED:%=--ignore-glob='%')
PYTEST = -m pytest --numprocesses auto --dist worksteal
# With NEWEST=1 the interpreted pass runs on the newest Python that micromamba can get.
ENGINE_PYTHON = $(if $(NEWEST),.venv-newest,.venv-test)/bin/python

.PHONY: play site test bench lint playthroughs clean python

play: python
	@exec $(PYTHON) scripts/play.py $(ARGS)

site: python
	@$(PYTHON) scripts/prepare.py site
	@echo "The site is in build/site. To try it: $(PYTHON) -m http.server --directory build/site"

test: python
	@$(PYTHON) scripts/prepare.py test $(if $(NEWEST),newest)
	TABLEE_EXPECTED_BUILD=interpreted TABLEE_OTHER_BUILD=$$(cat build/wheel/kind) PYTHONPATH=src $(ENGINE_PYTHON) $(PYTEST) $(ENGINE_TESTS) $(ARGS)
	TABLEE_EXPECTED_BUILD=$$(cat build/wheel/kind) TABLEE_WHEELS=build/wheel .venv-test/bin/python $(PYTEST) $(ARGS)

# make bench runs benchmarks/speed.py; BENCH names another, as in: make bench BENCH=load ARGS=--pages
BENCH ?= speed
bench: python
	@$(PYTHON) scripts/prepare.py wheel
	.venv-test/bin/python benchmarks/$(BENCH).py $(ARGS)

lint: python
	@$(PYTHON) scripts/prepare.py lint
	.venv-lint/bin/ruff check
	.venv-lint/bin/ruff format --check
	.venv-lint/bin/mypy
	.venv-lint/bin/lint-imports --no-logo
	rm -rf build/frog-race && cd build && ../.venv-lint/bin/tablee new frog-race >/dev/null
	cd build/frog-race && ../../.venv-lint/bin/ruff check src tests && ../../.venv-lint/bin/ruff format --check src tests
	.venv-lint/bin/mypy build/frog-race/src/* build/frog-race/tests
	npm run --silent lint

playthroughs: python
	@$(PYTHON) scripts/prepare.py source
	.venv-lint/bin/python -m tablee.testing tests/conformance/playthroughs/*.txt

clean:
	rm -rf .venv-play .venv-test .venv-lint .venv-site .venv-newest build node_modules

python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Tablée needs Python 3.11 or later, and $(PYTHON) is missing or older. Name another: make PYTHON=python3.13" >&2; \
		exit 1; }
