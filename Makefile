PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: demo test test-install browser

demo: .venv/installed-demo
	@$(BIN)/upstander demo

test: .venv/installed-dev browser
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

# Installs from a wheel, as a user would. SOURCE=git takes the last commit's git URL instead.
SOURCE ?= wheel
test-install: .venv/installed-dev
	$(BIN)/pytest tests/install/check_install.py -k $(SOURCE)

# The browser test takes Chromium from PATH, or else Playwright's own.
browser: .venv/installed-dev
	@command -v chromium >/dev/null \
	|| { [ "$$(id -u)" = 0 ] && [ -f /etc/debian_version ] && apt-get update -qq \
	     && apt-get install -y -qq chromium >/dev/null; } \
	|| $(BIN)/playwright install chromium

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Upstander into .venv"
	$(INSTALL) ".[$*]"
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Upstander needs Python 3.11 or newer. Name one with make PYTHON=...")'
	$(PYTHON) -m venv .venv
