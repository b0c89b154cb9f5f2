// Package layout checks which packages may import which.
package layout

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

const module = "github.com/feltwire/feltwire/"

// In these patterns, a package of this module is "./" and its folder. Tests may import anything.
var rules = []struct{ why, packages, never, unless string }{
	{
		"the games have no I/O, clock, goroutine or protobuf", `^\./internal/game/`,
		`^(\./|os|net|time$|context|log|database|math/rand|crypto/rand)|\.[a-z]+/`, `^\./internal/game/`,
	},
	{"strategies depend on the games alone", `^\./internal/strategy`, `^\./|google\.golang\.org`, `^\./internal/(game|strategy)`},
	{"the SDK imports only gRPC, protobuf and gen", `^\./clients/sdk`, `^\./|\.[a-z]+/`, `^\./gen/|^google\.golang\.org/`},
	{"clients play through the public contract", `^\./clients/`, `^\./services/`, `^$`},
	{"the dealer meets the ledger over gRPC", `^\./services/dealer`, `^\./(services/ledger|clients)`, `^$`},
	{"the ledger knows nothing of cards", `^\./services/ledger`, `^\./(services/dealer|clients|internal/(game|strategy|wire)|gen/)`, `^\./gen/feltwire/ledger/`},
	{"a table knows no game, and not its own kind", `^\./services/dealer/internal/table$`, `blackjack|ladder|/(games|bank|lobby|sqlite|postgres)$`, `^$`},
	{"only cmd starts the services on a data folder", `^\./(clients|services|internal)/`, `^\./internal/local$`, `^$`},
}

func TestImportRules(t *testing.T) {
	list := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	list.Dir = testbin.Root()
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range rules {
		packages, never, unless := regexp.MustCompile(rule.packages), regexp.MustCompile(rule.never), regexp.MustCompile(rule.unless)
		checked := 0
		for line := range strings.Lines(strings.ReplaceAll(string(out), module, "./")) {
			paths := strings.Fields(line)
			if !packages.MatchString(paths[0]) {
				continue
			}
			checked++
			for _, imported := range paths[1:] {
				if never.MatchString(imported) && !unless.MatchString(imported) {
					t.Errorf("%s imports %s, but %s", paths[0], imported, rule.why)
				}
			}
		}
		if checked == 0 {
			t.Errorf("no package falls under the rule that %s", rule.why)
		}
	}
}
