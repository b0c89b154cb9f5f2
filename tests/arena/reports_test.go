//go:build unix

package arena_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func TestAProgramThatSitsOutIsNotCalledHung(t *testing.T) {
	if table := os.Getenv("FELTWIRE_TABLE"); table != "" { // this process is the program
		dealer, err := sdk.Dial(os.Getenv("FELTWIRE_SERVER"))
		if err == nil {
			_, err = dealer.WithToken(os.Getenv("FELTWIRE_TOKEN")).Run(t.Context(), &dealerv1.Join{Table: table}, 1,
				func(*dealerv1.Prompt) *dealerv1.Command { return sdk.SitOut() })
		}
		t.Fatal("the arena should have ended it: ", err)
	}
	var stdout strings.Builder
	program := "exec:'" + os.Args[0] + "' -test.run " + t.Name()
	cmd, stderr := start(t, &stdout, "--rounds", "100", "--timeout", "30s", "--strategy", program)
	log, _ := io.ReadAll(stderr)
	if _ = cmd.Wait(); !strings.Contains(stdout.String(), "keeps sitting out") {
		t.Errorf("%s%s", &stdout, log)
	}
}

func TestAChartsFileNameStaysText(t *testing.T) {
	dir := t.TempDir()
	chart, folder, report := filepath.Join(dir, "my\x1b[2J\u202e.csv"), filepath.Join(dir, "\x1b[2J"), filepath.Join(dir, "report.html")
	text, err := os.ReadFile(filepath.Join(testbin.Root(), "examples", "simple.csv"))
	if err != nil || os.WriteFile(chart, text, 0o600) != nil || os.Mkdir(folder, 0o700) != nil {
		t.Fatal("the chart cannot be copied: ", err)
	}
	check := func(what string, out []byte) {
		if strings.ContainsAny(string(out), "\x1b\u202e") || !strings.Contains(string(out), "[2J") {
			t.Errorf("%s has %.600q", what, out)
		}
	}
	for _, args := range [][]string{
		{"edge"}, {"chart"}, {"sim", "--rounds", "100"}, {"arena", "--rounds", "100", "--report", report, "--data", dir},
	} {
		for _, path := range []string{chart, folder} { // a folder is refused, by name
			out, _ := exec.CommandContext(t.Context(), testbin.Path(t), append(args, "--rules", "plain", "--strategy", path)...).CombinedOutput()
			check(args[0], out)
		}
	}
	page, _ := os.ReadFile(report)
	check("the report", page)
}
