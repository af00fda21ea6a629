PORT ?= 8000
FUZZTIME ?= 30s

# Each tool's folder is named for its version, so that a new pin installs afresh. Pin the linters to versions that conda-forge has.
GOLANGCI_LINT := .tools/v2.12.2/bin/golangci-lint
ACTIONLINT := .tools/v1.7.12/bin/actionlint
BROWSER_TARGET := GOOS=js GOARCH=wasm

.PHONY: run site package test test-browsers lint fuzz bench

run: ## Build the site and serve it on this computer
	go run ./build -quick
	go run serve.go -port $(PORT)

site: ## Write the site to dist/ and print its sizes
	go run ./build

package: ## Write the site to dist/ and to mainmatch-site.zip
	go run ./build -zip mainmatch-site.zip

test: ## Run every test
	GOGC=400 go run ./build/test -timeout 20m ./...

test-browsers: .tools/browsers/node_modules ## Play both games in Firefox and WebKitGTK (needs Node.js; see docs/testing.md)
	go run ./build -quick -out .tools/browsers/site
	go build -o .tools/browsers/serve serve.go
	cp build/browsers/*.js app/e2e/page.js .tools/browsers/
	cd .tools/browsers && PATH="$$PATH:$(CURDIR)/.tools/geckodriver/bin" xvfb-run -a node play.js

lint: $(GOLANGCI_LINT) $(ACTIONLINT) ## Check the code, for this computer and for the browser
	@unformatted=$$(gofmt -l serve.go app build rules); test -z "$$unformatted" || { echo "Run gofmt -w on:" $$unformatted; exit 1; }
	go vet ./...
	$(BROWSER_TARGET) go vet ./...
	$(GOLANGCI_LINT) run
	$(BROWSER_TARGET) $(GOLANGCI_LINT) run
	$(ACTIONLINT)

fuzz: ## Fuzz whatever reads outside input
	@set -e; for file in $$(grep -rl --include='*_test.go' '^func Fuzz' app rules); do \
		for target in $$(sed -n 's/^func \(Fuzz[A-Za-z0-9_]*\).*/\1/p' $$file); do \
			echo "$$target in $$file"; \
			go test ./$$(dirname $$file) -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 50x; \
		done; \
	done

bench: .tools/bench/node_modules ## Measure speed (needs Node.js, for the baseline)
	cp build/bench/bgio-race.js .tools/bench/
	go build -o .tools/bench/referee ./rules/cmd/referee
	go run ./build/bench -referee .tools/bench/referee -baseline .tools/bench/bgio-race.js
	go test ./rules -run '^$$' -bench . -cpu 1
	go test ./app/e2e -run '^$$' -bench . -benchtime 1x -timeout 30m

.tools/%/node_modules: build/%/package.json
	mkdir -p $(@D) && cp $< $(@D) && cd $(@D) && npm install --ignore-scripts --no-audit --no-fund
	touch $@

# Compiling the linters takes minutes, so whoever has micromamba gets conda-forge's builds.
install-linter = $(if $(shell command -v micromamba),\
	micromamba create -y -q -p "$(CURDIR)/.tools/$*" --override-channels -c conda-forge $(@F)=$(*:v%=%),\
	GOBIN="$(CURDIR)/$(@D)" go install $(1)/cmd/$(@F)@$*)

.tools/%/bin/golangci-lint:
	$(call install-linter,github.com/golangci/golangci-lint/v2)

.tools/%/bin/actionlint:
	$(call install-linter,github.com/rhysd/actionlint)
