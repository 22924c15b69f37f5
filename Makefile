PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
BOOKS ?= my-books
FONTS ?= /usr/share/fonts/truetype

# Without cached bytecode, every process that a test starts compiles the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: book showcase studio test lint bench soak gallery pictures ladders references lessons schema fonts

book: $(VENV)/has-product
	$(BIN)/puzzlebook build puzzles -o build/sample-book.pdf

# A gift book, a children's book, a large-print book, and one puzzle of every kind.
showcase: $(VENV)/has-product
	for name in gift children large-print every-kind; do $(BIN)/puzzlebook build puzzles/$$name.toml || exit; done

studio: $(VENV)/has-product
	$(BIN)/puzzlebook studio $(BOOKS)

test: $(VENV)/has-test
	$(BIN)/pytest -q -n auto --dist worksteal -rfEs

lint: $(VENV)/has-test node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint

# Needs Debian's sgt-puzzles and chromium, and PUZZLEBOOK_CORPUS.
# For one part: make bench PART=generating
bench: $(VENV)/has-bench $(VENV)/has-test
	$(BIN)/python -m tests.bench.speed $(PART)

soak: $(VENV)/has-bench $(VENV)/has-test
	PUZZLEBOOK_SOAK=1 $(BIN)/pytest -q -n auto --dist worksteal -rfEs -k "$(KIND)"
	$(BIN)/python -m tests.bench.soak $(KIND)
	$(BIN)/python -m tests.bench.printing $(KIND)
	$(BIN)/python -m tests.bench.periodicals
	$(BIN)/python -m tests.bench.others

# The whole library of nonogram pictures: checked, counted and drawn.
gallery: $(VENV)/has-test
	$(BIN)/python -m tests.bench.gallery

# The manual's pictures. Needs chromium.
pictures: $(VENV)/has-test
	$(BIN)/python -m docs.illustrate

# The manual's list of techniques.
ladders: $(VENV)/has-product
	$(BIN)/python docs/ladders.py

# The pictures that the tests compare each kind's drawing with.
references: $(VENV)/has-test
	PUZZLEBOOK_REDRAW=1 $(BIN)/pytest -q tests/pdf/test_references.py

# The lessons that one kind lacks: make lessons KIND=tents
lessons: $(VENV)/has-test
	$(BIN)/python -m tests.bench.lessons $(KIND)

# One schema for every kind, for editors.
schema: $(VENV)/has-product
	$(BIN)/python -m pipeline.files.editor_schema schema/puzzle.schema.json

# Needs Debian's fonts-morisawa-bizud-gothic, fonts-morisawa-bizud-mincho, fonts-vollkorn,
# fonts-sil-andika and fonts-noto-color-emoji.
fonts: $(VENV)/has-product
	$(BIN)/python pipeline/pdf/typefaces/cut.py $(FONTS)
	$(BIN)/python -m pipeline.kit.pictures.cut $(FONTS)/noto

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund

# An install holds a copy of the schemas, so a change to one installs again.
$(VENV)/has-product: pyproject.toml $(wildcard schema/*.json schema/kinds/*.json)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/has-test $(VENV)/has-bench: $(VENV)/has-%: $(VENV)/has-product
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@
