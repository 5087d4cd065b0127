PORT ?= 8080
FUZZTIME ?= 3m

# Tests behind these tags need more than Go and Chrome; each has a target below.
OPTIONAL_TAGS := axe,bench,docsites,encoders,servers
NODE_BIN := .tools/node_modules/.bin

.PHONY: run dist package test lint chrome bench fuzz test-a11y test-firefox test-webkit test-docsites test-encoders test-servers screenshot clean

run:
	go run . -port $(PORT)

dist:
	rm -rf dist
	go run . -dist dist

package:
	go run . -zip pratishat.zip

test: chrome
	@test -d ../shared/suites || echo 'The conformance tests are skipped: ../shared/suites is absent.'
	go test -count=1 -timeout 30m ./...

lint: .tools/node_modules
	@unformatted=$$(gofmt -l *.go app wasm web e2e) && test -z "$$unformatted" || { echo "Run gofmt on: $$unformatted"; exit 1; }
	go vet -tags $(OPTIONAL_TAGS) ./...
	GOOS=js GOARCH=wasm go vet ./app/... ./wasm
	go tool staticcheck -tags $(OPTIONAL_TAGS) ./...
	checker=$$(go tool -n staticcheck) && GOOS=js GOARCH=wasm $$checker ./app/... ./wasm
	$(NODE_BIN)/eslint --config .tools/eslint.config.mjs --max-warnings 0 web/js e2e .tools/*.mjs
	$(NODE_BIN)/tsc --checkJs --project .tools/tsconfig.page.json
	$(NODE_BIN)/tsc --checkJs --project .tools/tsconfig.sw.json
	node .tools/check-members.mjs .tools/tsconfig.page.json .tools/tsconfig.sw.json
	$(NODE_BIN)/stylelint --config .tools/stylelint.config.mjs web/css/*.css
	node .tools/compat.test.mjs

chrome:
	@sh e2e/find-chrome.sh >/dev/null || sh .tools/install-chrome.sh

.tools/node_modules: .tools/package-lock.json
	cd .tools && npm ci --no-audit --no-fund
	touch $@

bench: chrome
	go test -run '^$$' -bench "Codec|Compare" ./app/engine
	go test -count=1 -timeout 60m -tags bench -run '^TestBench' -v ./e2e

fuzz:
	for target in Decode Split Findings Host RequestParsers Repair Compare Table Markup Payload Build; do \
		go test -run '^$$' -fuzz "^Fuzz$$target\$$" -fuzztime $(FUZZTIME) ./app/engine || exit 1; \
	done

test-a11y: chrome .tools/node_modules
	go test -count=1 -tags axe -run '^TestAxe' ./e2e

test-firefox test-webkit: test-%: dist
	@sh .tools/install-browser.sh $*
	ENGINE=$* node e2e/browsers.test.mjs

test-docsites: chrome
	go test -count=1 -timeout 30m -tags docsites -run '^TestDocSites' -v ./e2e

test-encoders:
	go test -count=1 -tags encoders -run '^TestRealEncoders' -v ./app/internal/mismatch
	go test -count=1 -tags encoders -v ./app/internal/code

test-servers: chrome
	go test -count=1 -tags servers -run '^TestRealServers' -v ./e2e

screenshot: chrome
	go test -count=1 -tags bench -run '^TestScreenshot' ./e2e

clean:
	rm -rf dist pratishat.zip
