PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: demo test test-install test-postgres browser postgres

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

# The tests start a server of their own on the loopback, and remove it.
test-postgres: .venv/installed-dev postgres
	$(BIN)/pytest --postgres -p no:cacheprovider --ignore=tests/bot/rules tests/bot tests/postgres

postgres:
	@command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 \
	|| { [ "$$(id -u)" = 0 ] && [ -f /etc/debian_version ] && apt-get update -qq \
	     && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
	        postgresql >/dev/null; } \
	|| { echo "Install PostgreSQL 14 or later, and put its initdb on PATH." >&2; exit 1; }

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
