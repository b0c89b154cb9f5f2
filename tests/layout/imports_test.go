// Package layout checks where packages live, and which may import which.
package layout

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

const module = "github.com/feltwire/feltwire/"

// In these patterns, a package of this module is "./" and its folder.
const (
	folders = `^\./(gen/|proto$|blackjack$|cmd/feltwire($|/internal/)|tests/|tools/|services/(dealer|ledger|gateway)($|/internal/)|` +
		`clients/(sdk|cli|bot|web|mcp|admin|verify|internal)($|/)|internal/((games|narration)($|/)|wire$|train$|platform/|cli/|testkit/))`
	gameNames  = `blackjack|ladder|summit`
	engines    = `^\./internal/games/(cards|chips|shoe|checkpoint|keys|poker|matchplay|\w+/engine)$`
	strategies = `^\./internal/games/((runs|playout|paired)$|\w+/strategy)`
	ours       = `^\./`
	foreign    = `^[\w-]+\.[\w.-]+/`
	testCode   = `^\./(internal/testkit/|tests/|.*/internal/.*test$)`
	storage    = `^database/sql$|pgx|sqlite|goose|^\./internal/platform/database`
	commandUI  = `spf13/|^charm\.land/|charmbracelet/|/x/term$|^\./internal/cli/`
)

// A rule says what some packages never import. Their tests may import anything.
type rule struct {
	why              string
	packages, except string
	never, unless    string
	// deep holds it for all that they link, through any chain of imports.
	deep bool
	// breach is a chain of imports that the rule must catch.
	breach string
}

var rules = append([]rule{
	// Imports run one way: cmd, then clients, services and blackjack, then internal, then gen.
	{why: "generated code stands alone", packages: `^\./gen/`, never: ours, unless: `^\./gen/`, breach: "./gen/x ./internal/wire"},
	{
		why: "internal serves what is above it", packages: `^\./internal/`, never: ours, unless: `^\./(internal|gen)/`,
		breach: "./internal/cli/x ./clients/sdk",
	},
	{
		why: "clients play through the public contract", packages: `^\./clients/`, never: `^\./(services|cmd)/|` + storage, deep: true,
		breach: "./clients/bot ./clients/x ./services/dealer",
	},
	{
		why: "services meet each other, and their clients, over gRPC", packages: `^\./services/`, never: `^\./(clients|cmd)/`,
		breach: "./services/gateway ./clients/sdk",
	},
	{
		why: "no service links a command line or a terminal", packages: `^\./services/`, never: commandUI, deep: true,
		breach: "./services/ledger ./internal/platform/x github.com/spf13/cobra",
	},
	{
		why: "only tests use the tests' tools", packages: ours, except: testCode, never: testCode + `|^testing$`,
		breach: "./clients/bot ./internal/testkit/reference",
	},

	{
		why: "the games have no I/O, clock, goroutine or protobuf", packages: engines,
		never: `^(\./|os|net|time$|context|log|database|math/rand|crypto/rand)|` + foreign, unless: engines,
		breach: "./internal/games/x/engine time",
	},
	{
		why: "strategies depend on the games alone", packages: strategies,
		never: ours + `|google\.golang\.org`, unless: engines + `|` + strategies + `|^\./internal/platform/printable$`,
		breach: "./internal/games/x/strategy ./internal/wire",
	},
	{
		why: "what the games share knows none of them", packages: `^\./internal/(wire|games(/(poker|keys|matchplay|runs|playout|episode))?)$`,
		never: `^\./internal/games/(all|` + gameNames + `)`, breach: "./internal/games ./internal/games/ladder/engine",
	},
	{
		why:      "the services, the bots, the verifier and training reach the games of rungs through the registry alone",
		packages: `^\./(services/|internal/train$|clients/(bot|internal|verify))`, never: `^\./internal/games/(ladder|summit)`,
		breach: "./clients/internal/fairness ./internal/games/summit/wire",
	},
	{
		why: "the platform knows no game and no command", packages: `^\./internal/platform/`, never: ours, unless: `^\./internal/platform/`,
		breach: "./internal/platform/x ./internal/games/cards",
	},
	{
		why: "the public library links no gRPC, database or terminal code", packages: `^\./blackjack$`, deep: true,
		never:  `^google\.golang\.org/|^net(/http)?$|^\./(gen|clients|services)/|` + storage + `|` + commandUI,
		breach: "./blackjack ./internal/wire ./gen/x",
	},
	{
		why: "the SDK brings in only gRPC, protobuf and gen", packages: `^\./(clients/sdk|internal/platform/(link|usage)$)`,
		never: ours + `|` + foreign, unless: `^\./(gen/|internal/platform/(link|usage)$)|^google\.golang\.org/`,
		breach: "./internal/platform/link github.com/spf13/cobra",
	},

	{
		why: "the dealer meets the other services over gRPC", packages: `^\./services/dealer`, never: `^\./services/`, unless: `^\./services/dealer`,
		breach: "./services/dealer ./services/ledger",
	},
	{
		why: "the ledger knows nothing of cards", packages: `^\./services/ledger`, deep: true,
		never: `^\./(services/|internal/(games|wire)|gen/)`, unless: `^\./(services/ledger|gen/feltwire/ledger/)`,
		breach: "./services/ledger ./internal/games/chips",
	},
	{
		why: "the gateway is only a client of the dealer", packages: `^\./services/gateway`, deep: true,
		never: `^\./(services/|internal/(games|wire)|gen/feltwire/ledger/)|` + storage, unless: `^\./services/gateway`,
		breach: "./services/gateway ./services/dealer",
	},
	{
		why: "a table knows no game, and not its own kind", packages: `^\./services/dealer/internal/table$`,
		never:  `blackjack|ladder|summit|/(all|bank|lobby|sqlite|postgres)$`,
		breach: "./services/dealer/internal/table ./internal/games/ladder/engine",
	},
}, gamesApart()...)

// gamesApart returns, for each game, the rule that it imports no other.
func gamesApart() (apart []rule) {
	for game := range strings.SplitSeq(gameNames, "|") {
		own := `^\./internal/games/` + game
		apart = append(apart, rule{
			why: "a game knows no other, and not the registry", packages: own, never: `^\./internal/games/(all|` + gameNames + `)`, unless: own,
			breach: "./internal/games/" + game + "/wire ./internal/games/all",
		})
	}
	return apart
}

// graph has what each package imports.
type graph map[string][]string

// check returns each chain of imports that breaks the rule, and how many packages fall under it.
func (r rule) check(imports graph) (breaches []string, covered int) {
	matcher := func(pattern, but string) func(string) bool {
		yes, no := regexp.MustCompile(pattern), regexp.MustCompile(but)
		return func(path string) bool { return yes.MatchString(path) && (but == "" || !no.MatchString(path)) }
	}
	covers, forbids := matcher(r.packages, r.except), matcher(r.never, r.unless)
	for _, root := range slices.Sorted(maps.Keys(imports)) {
		if !covers(root) {
			continue
		}
		covered++
		chains := map[string]string{root: root}
		for queue := []string{root}; len(queue) > 0; queue = queue[1:] {
			for _, imported := range imports[queue[0]] {
				if chains[imported] != "" {
					continue
				}
				if chains[imported] = chains[queue[0]] + " " + imported; forbids(imported) {
					breaches = append(breaches, chains[imported])
				} else if r.deep {
					queue = append(queue, imported)
				}
			}
		}
	}
	return breaches, covered
}

func load(t *testing.T) graph {
	t.Helper()
	// Go keeps a test's result until something that the test itself has read changes.
	err := filepath.WalkDir(testbin.Root(), func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && slices.Contains([]string{".git", "bin", "node_modules"}, entry.Name()) && entry.IsDir() {
			return filepath.SkipDir
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-json=ImportPath,Imports", "./...")
	list.Dir = testbin.Root()
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	imports := graph{}
	for listed := json.NewDecoder(bytes.NewReader(bytes.ReplaceAll(out, []byte(module), []byte("./")))); listed.More(); {
		var p struct {
			ImportPath string
			Imports    []string
		}
		if err := listed.Decode(&p); err != nil {
			t.Fatal(err)
		}
		imports[p.ImportPath] = p.Imports
	}
	return imports
}

func TestLayout(t *testing.T) {
	imports, placed := load(t), regexp.MustCompile(folders)
	for path := range imports {
		if strings.HasPrefix(path, "./") && !placed.MatchString(path) {
			t.Errorf("%s has no place in the layout of docs/architecture.md", path)
		}
	}
	for _, rule := range rules {
		breaches, covered := rule.check(imports)
		for _, chain := range breaches {
			t.Errorf("%s, but %s", strings.ReplaceAll(chain, " ", " imports "), rule.why)
		}
		if covered == 0 {
			t.Errorf("no package falls under the rule that %s", rule.why)
		}
	}
}

func TestEachRuleCatchesABreach(t *testing.T) {
	for _, rule := range rules {
		chain, imports := strings.Fields(rule.breach), graph{}
		for i, imported := range chain[1:] {
			imports[chain[i]] = []string{imported}
		}
		if breaches, _ := rule.check(imports); !slices.Contains(breaches, rule.breach) {
			t.Errorf("the rule that %s lets %s pass", rule.why, rule.breach)
		}
	}
	for _, path := range []string{"./internal/util", "./internal/local", "./pkg/x", "./services/dealer/store", "./cmd/other"} {
		if regexp.MustCompile(folders).MatchString(path) {
			t.Errorf("%s has a place", path)
		}
	}
}
