# Each target sets up .venv first. VARS goes to the spaCy project:
#   make run VARS="--vars.corpus snips"
PYTHON ?= python3
VENV ?= .venv
# Names a build of torch for the slow tests, such as one for the CPU alone.
TORCH ?= torch
BIN := $(VENV)/bin

.PHONY: run test test-slow lint

run: $(VENV)/.installed
	$(BIN)/python -m spacy project run all . $(VARS)

test: $(VENV)/.installed-dev
	$(BIN)/python -m pytest

# Ray, the paper's study, packaging, browsers, and whatever needs torch or the model hub.
test-slow: $(VENV)/.installed-slow
	$(BIN)/python -m pytest -m slow

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e .
	touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e ".[dev,paper,ray,report,resolve,serve]"
	touch $@ $(VENV)/.installed

$(VENV)/.installed-slow: $(VENV)/.installed-dev
	$(BIN)/python -m pip install --quiet $(TORCH) -e ".[pretrain,transformers]"
	touch $@
