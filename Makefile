# buf, apidiff, protoc-gen-doc and golangci-lint have modules of their own, outside go.work, so that they cannot move the product's versions.
BUF := bin/tools/buf
APIDIFF := bin/tools/apidiff
PROTODOC := bin/tools/protoc-gen-doc
LINT := bin/tools/golangci-lint
MODULES = $(shell go list -m -f '{{.Dir}}')

.PHONY: help build test test-long race lint generate docs breaking baseline languages web web-build js-package packages faults kills partitions torture fuzz capture bench micro soak

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 16

build: ## build bin/feltwire
	CGO_ENABLED=0 go build -o bin/ ./cmd/feltwire

test: ## run the quick Go tests, and list those that were skipped
	go tool gotestsum -- -p 4 work

test-long: ## run every Go test, with the long tests of crashes and of the network
	FELTWIRE_TEST_LONG=1 go tool gotestsum -- -p 4 work

# The race detector has nothing to find in the strategies' long sums, and makes them take minutes. Only their tests of
# threads and caches run under it. The tests of the real binary run it in a process of its own, which the detector cannot see.
SUMS := /strategy(/|$$)|/study$$
OUTSIDE := /feltwire/tests/

race: ## run the quick tests of the services and the clients under the race detector
	go test -race -timeout 45m $$(go list work | grep -Ev '$(SUMS)|$(OUTSIDE)')
	go test -race -run 'ASeed|Cancelled|Cache|Threads' $$(go list work | grep -E '$(SUMS)')

lint: $(BUF) $(LINT) $(PROTODOC) breaking ## gofmt, golangci-lint, buf, breaking, and whether gen/, the API reference and go.mod are fresh
	@unformatted=$$(git ls-files '*.go' | xargs gofmt -l) && test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	for module in $(MODULES); do (cd $$module && $(CURDIR)/$(LINT) run --config $(CURDIR)/.golangci.yml ./...) || exit 1; done
	go mod tidy -diff
	$(BUF) lint
	$(BUF) format --diff --exit-code
	@fresh=$$(mktemp -d) && trap 'rm -rf "$$fresh"' EXIT && $(BUF) generate --output "$$fresh" && \
		diff -r "$$fresh/gen" gen && diff -r -x proto "$$fresh/services/dealer/internal/stored" services/dealer/internal/stored || \
		{ echo "the generated code is stale: run make generate"; exit 1; }
	@fresh=$$(mktemp -d) && trap 'rm -rf "$$fresh"' EXIT && $(BUF) generate --template tools/protodoc/buf.gen.yaml --output "$$fresh" && \
		diff "$$fresh/docs/reference/api.md" docs/reference/api.md || { echo "the API reference is stale: run make docs"; exit 1; }

docs: $(BUF) $(PROTODOC) ## rewrite the command reference and the API reference
	$(BUF) generate --template tools/protodoc/buf.gen.yaml
	go test ./cmd/feltwire -run CommandReference -update

generate: $(BUF) ## rewrite the Go and Python code that comes from the protos
	$(BUF) format --write
	$(BUF) generate
	tools/check-languages generate

breaking: $(BUF) $(APIDIFF) ## check the protos and the public Go API against the last release
	tools/check-release

baseline: $(BUF) $(APIDIFF) ## at a release, keep its contracts and a data folder for the checks: make baseline RELEASE=TAG
	@test -n "$(RELEASE)" || { echo "give a tag or a commit: make baseline RELEASE=TAG"; exit 2; }
	tools/check-release renew '$(RELEASE)'

languages: ## lint and test the Python package, and the Python, Node and grpcurl examples
	tools/check-languages

web: ## lint and test the browser client and the TypeScript package, and check that the build is fresh
	tools/check-web

web-build: ## rewrite clients/web/dist from its source, the protos and the catalogues
	tools/check-web build

js-package: ## pack the TypeScript package into bin/
	tools/check-web pack

packages: ## build the archives and the .deb, and play from them
	tools/check-packages

SEEDS := 10000
FAULTS := 2000
CORES = $(shell getconf _NPROCESSORS_ONLN)
# No simulated crash loses the system's cache, so a disk would only add the wait for its syncs.
SCRATCH = $(firstword $(wildcard /dev/shm) $(TMPDIR) /tmp)

faults: ## SEEDS seeds of the fault simulation, shared among CORES processes
	go test -c -o bin/simulation.test ./services/dealer/internal/simulation
	seq $(CORES) | TMPDIR=$(SCRATCH) GOMAXPROCS=1 GOGC=800 xargs -P $(CORES) -I PART sh -c 'bin/simulation.test -test.run Faults -test.v \
		-seeds $(SEEDS) -parts $(CORES) -part PART >bin/faults-PART.log; code=$$?; grep -Ev "^(=== | +--- PASS)" bin/faults-PART.log; exit $$code'

kills: ## 200 bots through 500 kills
	FELTWIRE_TEST_LONG=1 go test ./tests/crash -run RandomKills -v -timeout 1h -kills 500

partitions: ## FAULTS kills and faults of the network, held to the manual's times; needs an idle machine
	FELTWIRE_TEST_PROGRAMS=required go test ./tests/crash -run Torture -v -timeout 0 -faults $(FAULTS) -timed

torture: SEEDS := 100000
torture: partitions faults ## both, with 100,000 seeds: over an hour of CPU

FUZZTIME := 30s

fuzz: ## each fuzz target for FUZZTIME
	git grep -o '^func Fuzz[A-Za-z]*' -- '*_test.go' | while IFS=': ' read -r file _ name; do \
		go test ./$$(dirname $$file) -run '^$$' -fuzz "^$$name$$" -fuzztime $(FUZZTIME) || exit 1; done

capture: ## redraw the picture of the terminal from the real game
	go test ./clients/cli -run TestCapture -update

micro: ## measure the simulator, the solver, the scorers, the records and the first screen
	go test -p 1 ./internal/games/blackjack/strategy/sim ./internal/games/ladder/engine -run '^$$' -bench . -benchtime 3s
	go test -p 1 ./internal/games/summit/engine ./internal/games/summit/strategy -run '^$$' -bench . -cpu 1 -benchtime 3s
	go test ./internal/games/blackjack/strategy/solver -run '^$$' -bench . -cpu 1 -benchtime 3s
	go test ./internal/games/blackjack/strategy/index -run '^$$' -bench . -benchtime 3s
	go test ./services/dealer/internal/records -run '^$$' -bench Stats
	go test ./clients/cli -run '^$$' -bench FirstScreen -benchtime 20x

AGAINST := b74aaaa

bench: ## measure the server beside the release AGAINST and a Colyseus room; needs an idle machine
	tools/bench $(AGAINST)

soak: ## measure memory, speed and restarts as history grows
	go test ./tests/bench -run '^$$' -bench Soak -benchtime 1x -timeout 30m -soak 10m
	go test ./tests/crash -run '^$$' -bench Restart -benchtime 5x -timeout 30m

$(BUF): tools/buf/go.mod
	GOWORK=off go build -C tools/buf -o $(CURDIR)/$@ github.com/bufbuild/buf/cmd/buf

$(APIDIFF): tools/apidiff/go.mod
	GOWORK=off go build -C tools/apidiff -o $(CURDIR)/$@ golang.org/x/exp/cmd/apidiff

$(PROTODOC): tools/protodoc/go.mod
	GOWORK=off go build -C tools/protodoc -o $(CURDIR)/$@ github.com/pseudomuto/protoc-gen-doc/cmd/protoc-gen-doc

$(LINT): tools/lint/go.mod
	GOWORK=off go build -C tools/lint -o $(CURDIR)/$@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint
