# Each target installs what it needs. Swift is the one prerequisite.
TOOLS := .tools/bin
PYTHON := .tools/python/bin
SWIFT_FILES := Package.swift Benchmarks Plugins Sources Tests
SHELL_FILES := .ci/run scripts/* checks/ble-rig/ble-rig
# Without this flag a module is not rebuilt when a type that it holds indirectly changes its layout.
DEBUG_BUILD := swift build --build-tests -Xswiftc -disable-incremental-imports

.PHONY: run build test lint format bench

run: build
	.build/release/paincave $(ARGS)

build:
	@scripts/install-tools build
	swift build -c release --product paincave

test: build
	@scripts/install-tools test
	$(DEBUG_BUILD)
	swift test --skip-build
	scripts/test-bluez
	$(PYTHON)/pytest $(ARGS)

lint:
	@scripts/install-tools lint
	swift format lint --strict --parallel --recursive $(SWIFT_FILES)
	$(DEBUG_BUILD)
	$(TOOLS)/biome ci --error-on-warnings
	CONDA_PREFIX="$(CURDIR)/.tools/conda" PATH="$(CURDIR)/$(TOOLS):$$PATH" tsc --project .
	$(PYTHON)/ruff check
	$(PYTHON)/ruff format --check
	shellcheck $(SHELL_FILES)

format:
	@scripts/install-tools lint
	swift format --in-place --parallel --recursive $(SWIFT_FILES)
	$(TOOLS)/biome check --write
	$(PYTHON)/ruff format
	$(PYTHON)/ruff check --fix

bench: build
	@scripts/install-tools test
	swift build -c release --product paincave-bench
	cd checks && ../$(PYTHON)/python -m bench $(ARGS)
