// Package examples_test runs what is in examples/ against the real services.
package examples_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var languages = flag.Bool("languages", false, "also run what needs Python, Node and grpcurl, as tools/check-languages does")

func example(path string) string { return filepath.Join(testbin.Root(), "examples", path) }

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	return string(out)
}

// build compiles an example outside the workspace, from its own go.mod, as an outsider's would be.
func build(t *testing.T, module string) string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), module+".exe")
	cmd := exec.CommandContext(t.Context(), "go", "build", "-o", binary, ".")
	cmd.Dir, cmd.Env = example(module), append(os.Environ(), "GOWORK=off")
	output(t, cmd)
	return binary
}

func serve(t *testing.T) {
	t.Helper()
	t.Setenv("FELTWIRE_DATA", t.TempDir())
	t.Setenv("FELTWIRE_SERVER", testbin.Start(t, "serve", "--listen", "127.0.0.1:0").Addr)
}

func TestBots(t *testing.T) {
	bots := map[string][]string{"go": {build(t, "go")}}
	if *languages {
		bots["python"], bots["node"] = []string{"python", example("python/bot.py")}, []string{"node", example("node/bot.js")}
	}
	serve(t)
	for name, words := range bots {
		t.Run(name+" alone", func(t *testing.T) {
			out := output(t, exec.CommandContext(t.Context(), words[0], words[1:]...))
			if !regexp.MustCompile(`^1000 rounds, net -?\d+\.[05]0 chips\n$`).MatchString(out) {
				t.Errorf("it printed %q", out)
			}
		})
		t.Run(name+" plays its chart in the arena", func(t *testing.T) {
			testPlaysItsChart(t, words)
		})
	}
	if *languages {
		t.Run("grpcurl", testGrpcurl)
		t.Run("python in batches", func(t *testing.T) { testPlaysItsChart(t, []string{"python", example("python/batch.py")}) })
	}
}

func testPlaysItsChart(t *testing.T, words []string) {
	out := testbin.Run(t, "", "arena", "--json", "--rounds", "2000", "--seed", "1", "--set", "surrender=early", "--timeout", "2m",
		"--strategy", example("simple.csv"), "--strategy", `exec:"`+strings.Join(words, `" "`)+`"`)
	var got struct {
		Results []struct {
			Rounds, Net float64
			Unlike      float64 `json:"diff_stderr_pct"`
		}
	}
	if err := json.Unmarshal([]byte(out), &got); err != nil || got.Results[0] != got.Results[1] {
		t.Errorf("the bot and the chart differ: %v\n%s", err, out)
	}
}

// testGrpcurl runs the round in the docs.
func testGrpcurl(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(testbin.Root(), "docs", "bots.md"))
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)## grpcurl.*?```sh\n(.*?)```.*?```text\n(.*?)```").FindSubmatch(page)
	if blocks == nil {
		t.Fatal("docs/bots.md has no round with grpcurl")
	}
	cmd := exec.CommandContext(t.Context(), "bash", "-euo", "pipefail", "-c",
		strings.ReplaceAll(string(blocks[1]), "127.0.0.1:2121", os.Getenv("FELTWIRE_SERVER")))
	cmd.Dir = testbin.Root()
	if got, want := output(t, cmd), string(blocks[2]); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

// BenchmarkPythonBatching times whole arena commands: bot.py at a table, and then the same play in batches.
func BenchmarkPythonBatching(b *testing.B) {
	if !*languages {
		b.Skip("needs -languages")
	}
	const rounds = 20_000
	seconds := func(script string) float64 {
		began := time.Now()
		testbin.Run(b, "", "arena", "--data", b.TempDir(), "--rounds", fmt.Sprint(rounds), "--strategy", `exec:python "`+example(script)+`"`)
		return time.Since(began).Seconds()
	}
	testbin.Path(b)
	var unbatched, batched float64
	for b.Loop() {
		unbatched, batched = unbatched+seconds("python/bot.py"), batched+seconds("python/batch.py")
	}
	b.ReportMetric(rounds*float64(b.N)/unbatched, "unbatched-rounds/s")
	b.ReportMetric(rounds*float64(b.N)/batched, "batched-rounds/s")
	b.ReportMetric(unbatched/batched, "batched/unbatched")
}
