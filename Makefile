PYTHON ?= python3
BIN := .venv/bin

.PHONY: bench play test test-browser lint lint-python lint-page demo assets gallery dist android

play: .venv/.game
	$(BIN)/spades $(ARGS)

# Four workers even on two cores, since many tests wait for a server, a window or a sound.
test: .venv/.dev
	$(BIN)/pytest -n 4 --dist worksteal -m 'not browser' $(ARGS)

test-browser: .venv/.dev node_modules/.package-lock.json
	$(BIN)/pytest -n auto --maxprocesses 4 -m browser $(ARGS)

lint: lint-python lint-page

lint-python: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-page: node_modules/.package-lock.json
	npm run --silent lint

demo: .venv/.game
	$(BIN)/spades play --watch --offscreen --speed instant --screenshots demo $(ARGS)

assets: .venv/.dev
	$(BIN)/python -m tools.assets $(ARGS)

gallery: .venv/.dev
	$(BIN)/python -m tools.gallery $(ARGS)

bench: .venv/.dev
	$(BIN)/python -m tools.bench $(ARGS)

# Panda3D's freezer copies its whole output for each module, which is much quicker if glibc keeps the freed memory.
dist: .venv/.dev
	MALLOC_MMAP_MAX_=0 MALLOC_TRIM_THRESHOLD_=1000000000 $(BIN)/python -m tools.dist $(ARGS)

android:
	@$(PYTHON) -m tools.android --wheels "$(WHEELS)" --key "$(KEY)" $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(None if (3, 11) <= sys.version_info < (3, 15) else "Spades needs Python 3.11 to 3.14, since Panda3D has no wheel for a later one: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || { echo 'Checking the page needs Node and npm; make lint-python checks the rest'; exit 1; }
	npm ci

.venv/.game: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.game
