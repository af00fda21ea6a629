PORT ?= 8000

.PHONY: run site package test lint fuzz bench

run: ## Build the site and serve it on this computer
	go run ./build -quick
	go run serve.go -port $(PORT)

site: ## Write the site to dist/ and print its sizes
	go run ./build

package: ## Write the site to dist/ and to mainmatch-site.zip
	go run ./build -zip mainmatch-site.zip

test: ## Run every test
	go test ./...

lint: ## Check the code, for this computer and for the browser
	go vet ./...
	GOOS=js GOARCH=wasm go vet ./...

fuzz: ## Fuzz whatever reads outside input

bench: ## Measure speed
