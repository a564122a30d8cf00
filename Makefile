# PEER is a command that counts the central game's winning positions; see docs/performance.md.
PEER ?=
# BASE is another pegsol binary to compare with, side by side.
BASE ?=
BENCH ?= .
# SEED chooses the generated problems. With 0 they are new each time.
SEED ?= 0
FUZZTIME ?= 30s
# SITE_URL is where the site is going to be, which link previews need to know.
SITE_URL ?=

LONG_PARTS := $(addprefix long-,fuzz dist npm page browser race search1 search2 search3 search4 engine solve reasons \
  notation puzzles facts triangle8 diamond1 diamond2)

.PHONY: build test test-go test-race test-state test-browser test-browsers test-page test-long $(LONG_PARTS) fuzz lint \
  lint-api record-api site npm test-npm dist test-dist bench bench-page browser other-browsers geckodriver python

build:
	go build -o build/pegsol ./cmd/pegsol

# The linters run go vet. The tests make much short-lived garbage, so it is collected less often.
GO_TEST = GOGC=300 go test -vet=off -timeout 9m
# The page's scripts are loaded afresh for each tab, which needs the flag.
NODE_TEST = node --experimental-vm-modules --no-warnings --test --test-timeout=540000 --test-reporter=spec

# Two parts run at a time, since each often leaves a core idle.
test:
	$(MAKE) -j2 test-browser test-go test-race test-state

test-go: python
	$(GO_TEST) ./...

# The race detector is slow, so it has only tests that between them run all the threaded code.
test-race:
	$(GO_TEST) -race $(addprefix ./internal/engine/,budget level tables dense)
	$(GO_TEST) -race -run '^Test(FindAndFewest|Count|ThreadsThatMeetAtOnceAgree)$$/tables' ./internal/engine/search
	$(GO_TEST) -race -run '^Test(WarmSolver|SameAnswer|Limits|ASurveyIsTheSame)/triangle6' ./solve
	$(GO_TEST) -race -skip OpenAPI ./internal/front/server

test-page: test-state test-browser

test-state: build node_modules
	$(NODE_TEST) web/test/all.js internal/front/server/*.test.js

test-browser: build site node_modules browser
	npx playwright test

# This tours the page in Firefox and WebKit. With SHOTS=folder, it saves a picture of each stop there.
test-browsers: build site node_modules other-browsers geckodriver
	$(WITH_GECKO) $(NODE_TEST) e2e/browsers/tour.js

# Each part ends within ten minutes, and can be run by itself.
test-long: $(LONG_PARTS)

LONG_TEST = $(GO_TEST) -tags long
SEARCH1 = ^Test(Count|Guess|Chance)
SEARCH2 = ^Test(Judge|Plan)
SEARCH4 = ^Test(FewestWithWider|Conditions)
REASONS = ^Test(Signs|Reasons|EveryQuestion)

long-fuzz: fuzz

long-dist: test-dist

long-npm: test-npm

long-page: build node_modules
	LONG=1 $(NODE_TEST) web/test/random.test.js

long-browser: build site node_modules browser
	LONG=1 npx playwright test

long-race:
	$(GO_TEST) -race ./internal/engine/search ./internal/front/server ./solve

long-search1:
	$(LONG_TEST) -run '$(SEARCH1)' ./internal/engine/search

long-search2:
	$(LONG_TEST) -run '$(SEARCH2)' ./internal/engine/search

long-search3:
	$(LONG_TEST) -skip '$(SEARCH1)|$(SEARCH2)|$(SEARCH4)' ./internal/engine/search

long-search4:
	$(LONG_TEST) -run '$(SEARCH4)' ./internal/engine/search

# This has every package that no other part names.
long-engine:
	$(LONG_TEST) $$(go list ./... | grep -Ev '/(search|solve|notation|reading|puzzle|series2|dist)$$')

long-solve:
	$(LONG_TEST) -skip '^Test(Long|Rows)|$(REASONS)' ./solve

long-reasons:
	$(LONG_TEST) -run '$(REASONS)' ./solve

long-notation:
	$(LONG_TEST) ./notation ./internal/reading

long-puzzles:
	$(LONG_TEST) ./puzzle ./internal/engine/series2

long-facts:
	$(LONG_TEST) -run '^TestLong' ./solve

long-triangle8:
	$(LONG_TEST) -run '^TestRowsOfTriangle8' ./solve

# One row of this survey takes as long as most of the others together.
long-diamond1:
	$(LONG_TEST) -run '^TestRowsOfDiamond41/d2-f8' ./solve

long-diamond2:
	$(LONG_TEST) -run '^TestRowsOfDiamond41' -skip '^TestRowsOfDiamond41/d2-f8' ./solve

fuzz:
	go test ./notation -run '^$$' -fuzz FuzzReadMoves -fuzztime $(FUZZTIME)
	go test ./notation -run '^$$' -fuzz FuzzReadDiagram -fuzztime $(FUZZTIME)
	go test ./internal/front/api -run '^$$' -fuzz FuzzAnswer -fuzztime $(FUZZTIME)

# Stylelint and tsc also hold the page to the oldest browsers that it serves; see docs/architecture.md.
lint: lint-api build/golangci-lint build/actionlint node_modules
	build/golangci-lint run ./...
	for tags in "" whole; do GOOS=js GOARCH=wasm go vet -tags="$$tags" ./internal/front/site/wasm || exit 1; done
	for target in linux/386 linux/arm windows/amd64; do GOOS=$${target%/*} GOARCH=$${target#*/} go vet ./... || exit 1; done
	cd tools && ../build/golangci-lint run ./...
	go generate ./internal/engine/dense ./internal/engine/window
	git diff --exit-code internal/engine/*/kernel_amd64.s
	sed '/^\/\/# sourceMappingURL/d' node_modules/preact/dist/preact.mjs | cmp - web/vendor/preact.js
	npx biome ci --error-on-warnings .
	npx stylelint "web/*.css"
	npx tsc -p .
	npx tsc -p internal/front/site/static
	npx tsc -p npm
	npx tsc -p npm/tsconfig.node.json
	build/actionlint

# tools/released lists the exported Go API of the last release, one file for each package.
# apidiff prints what a program written against that would no longer find.
lint-api: build/apidiff
	@set -e; for listing in tools/released/*.export; do \
	  broken=$$(build/apidiff -incompatible $$listing $(call package,$$(basename $$listing .export))); \
	  if test -n "$$broken"; then echo "$$listing:"; echo "$$broken"; exit 1; fi; \
	done

# This is for the moment of a release, and no other.
record-api: lint-api
	set -e; for name in pegsol notation solve puzzle render web; do \
	  GOFLAGS=-trimpath build/apidiff -w tools/released/$$name.export $(call package,$$name); \
	done

# The package named pegsol is the module's root.
package = $$(echo example.com/pegsol/$(1) | sed 's,/pegsol/pegsol$$,/pegsol,')

site:
	go run ./internal/front/site/build -address '$(SITE_URL)' site

npm: node_modules
	go run ./internal/front/site/build -npm build/npm
	node tools/types.js > build/npm/requests.d.ts
	mkdir -p dist
	rm -f dist/pegsol-*.tgz
	npm pack ./build/npm --pack-destination dist

# This installs the tarball in a project outside the checkout, and uses it there.
test-npm: build npm browser
	$(NODE_TEST) npm/package.test.js

dist:
	go run ./internal/release/dist dist

test-dist: dist
	go test -tags long -count=1 ./internal/release/dist

bench: build
	PEER='$(PEER)' BASE='$(BASE)' go run ./bench -run '$(BENCH)' -seed $(SEED) build/pegsol

bench-page: build site node_modules browser
	SEED=$(SEED) node bench/page.js

node_modules: package-lock.json
	npm ci
	touch $@

build/golangci-lint: tools/lint/go.sum
	go build -C tools/lint -o ../../$@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint

build/apidiff: tools/lint/go.sum
	go build -C tools/lint -o ../../$@ golang.org/x/exp/cmd/apidiff

# Its modules do not agree with those of the other linters, so it is built apart from them.
build/actionlint:
	GOBIN="$(CURDIR)/build" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

# Uses the Chromium that is there; failing that Debian's, or Playwright's own.
browser: node_modules
	@test -n "$$CHROMIUM" || command -v chromium-headless-shell || command -v chromium || \
	  command -v chromium-browser || command -v google-chrome || \
	  { test "$$(id -u)" = 0 && command -v apt-get && apt-get update && apt-get install -y --no-install-recommends chromium-headless-shell fonts-dejavu-core; } || \
	  npx playwright install chromium

# Uses the Python that is there; failing that Debian's. A test runs the manual's client.
python:
	@command -v python3 || \
	  { test "$$(id -u)" = 0 && command -v apt-get && apt-get update && apt-get install -y --no-install-recommends python3; } || \
	  { echo "Install Python 3." >&2; exit 1; }

OTHER_BROWSERS = firefox-esr webkit2gtk-driver xvfb xauth dbus-x11 fonts-dejavu-core

# Uses the Firefox and the WebKit that are there; failing that Debian's.
other-browsers:
	@{ { command -v firefox || command -v firefox-esr; } && command -v WebKitWebDriver && \
	  command -v xvfb-run && command -v xauth && command -v dbus-run-session; } || \
	  { test "$$(id -u)" = 0 && command -v apt-get && apt-get update && \
	  apt-get install -y --no-install-recommends $(OTHER_BROWSERS); } || \
	  { echo "Install Firefox, WebKitWebDriver, Xvfb and D-Bus. Debian's packages are: $(OTHER_BROWSERS)" >&2; exit 1; }

WITH_GECKO = PATH="$$PATH:$(CURDIR)/build/gecko/bin"

# Uses the geckodriver that is there; failing that conda-forge's, since Debian has none.
geckodriver:
	@$(WITH_GECKO); command -v geckodriver || \
	  { command -v micromamba && micromamba create -y -p "$(CURDIR)/build/gecko" -c conda-forge geckodriver; } || \
	  { echo "Install geckodriver on the PATH, or install micromamba, which can fetch it." >&2; exit 1; }
