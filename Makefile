# Each target installs what it needs: Swift too, where apt has one that serves.
TOOLS := .tools/bin
PYTHON := .tools/python/bin
SWIFT_FILES := Package.swift Benchmarks Plugins Sources Tests $(foreach part,Package.swift Sources,Fuzzing/$(part) \
	Example/$(part) EmbeddingExample/$(part))
PREFIX ?= /usr/local
SHELL_FILES := .ci/run scripts/* checks/ble-rig/ble-rig packaging/postinst packaging/prerm

OWN_ARCH := $(subst x86_64,amd64,$(subst aarch64,arm64,$(shell uname -m)))
# Only from make's command line: ARCH is a common name in the environment.
ARCH = $(OWN_ARCH)
ON_DEBIAN_13 := $(if $(shell grep -sx VERSION_CODENAME=trixie /etc/os-release),,scripts/in-debian-13)

# Only here are warnings errors: a newer compiler's new warning must not stop a rider's release build.
DEBUG_BUILD := swift build --build-tests -Xswiftc -warnings-as-errors

# With the Swift runtime inside, the binary runs where there is no Swift. macOS has its own.
RELEASE_BUILD := swift build -c release $(if $(filter Linux,$(shell uname -s)),--static-swift-stdlib)

# Debian packages the compatibility data, and Homebrew does not.
NODE := NODE_PATH="$(CURDIR)/.tools/conda/lib/node_modules:/usr/share/nodejs" $(TOOLS)/node
ifeq ($(shell uname -s),Linux)
CHECK_OLDEST_BROWSERS := $(NODE) --test-reporter=dot checks/compatibility/lint.test.mjs \
	&& $(NODE) checks/compatibility/main.mjs
else
CHECK_OLDEST_BROWSERS := @echo "The oldest browsers are checked on Linux only."
endif

.PHONY: run build install package test test-arm64 lint oldest-swift debian-13 format bench fuzz pictures

run: build
	.build/release/paincave $(ARGS)

build:
	@scripts/install-tools build
	$(RELEASE_BUILD) --product paincave

# Only the copying needs root, and sudo is asked for then.
install: build
	scripts/install "$(DESTDIR)" "$(PREFIX)"

ifeq ($(ARCH),$(OWN_ARCH))
package: build
	@scripts/install-tools package
	scripts/package
else ifeq ($(ARCH),arm64)
package:
	$(ON_DEBIAN_13) sh -c 'scripts/install-tools cross && scripts/cross-build && scripts/package --arm64'
else
package:
	$(error ARCH must be this computer's own, $(OWN_ARCH), or arm64)
endif

test-arm64:
	$(MAKE) package ARCH=arm64
	$(ON_DEBIAN_13) scripts/test-arm64

test: build
	@scripts/install-tools test
	$(DEBUG_BUILD)
	swift test --skip-build
	scripts/test-bluez
	scripts/test-checks $(ARGS)

lint:
	@scripts/install-tools lint
	swift format lint --strict --parallel --recursive $(SWIFT_FILES)
	$(DEBUG_BUILD)
	$(TOOLS)/biome ci --error-on-warnings
	CONDA_PREFIX="$(CURDIR)/.tools/conda" PATH="$(CURDIR)/$(TOOLS):$$PATH" tsc --project .
	$(CHECK_OLDEST_BROWSERS)
	$(PYTHON)/ruff check
	$(PYTHON)/ruff format --check
	shellcheck $(SHELL_FILES)
	rubocop --lint --cache false --format quiet Formula

oldest-swift:
	scripts/in-debian-13 sh -c 'scripts/install-tools build && swift test'

debian-13:
	scripts/in-debian-13 --fresh sh -c 'scripts/check-first-run && make test'

format:
	@scripts/install-tools lint
	swift format --in-place --parallel --recursive $(SWIFT_FILES)
	$(TOOLS)/biome check --write
	$(PYTHON)/ruff format
	$(PYTHON)/ruff check --fix

bench: build
	@scripts/install-tools test
	$(RELEASE_BUILD) --product paincave-bench
	cd checks && ../$(PYTHON)/python -m bench $(ARGS)

fuzz:
	@scripts/install-tools build
	scripts/fuzz $(ARGS)

pictures: build
	@scripts/install-tools test
	PAINCAVE_SEASONS=$(CURDIR)/.build swift test --filter MendingTests
	cd checks && ../$(PYTHON)/python -m pictures
