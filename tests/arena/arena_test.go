// Package arena_test runs `feltwire arena` as a process. tests/examples enters the example bots in it.
package arena_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

type summary struct {
	PairedBy string `json:"paired_by"`
	Baseline string
	Results  []struct {
		Name, Error   string
		Rounds        int
		Net           float64
		EVPct         float64 `json:"ev_pct"`
		StderrPct     float64 `json:"stderr_pct"`
		DiffPct       float64 `json:"diff_pct"`
		DiffStderrPct float64 `json:"diff_stderr_pct"`
	}
}

func decode[T any](t testing.TB, output string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(output), &value); err != nil {
		t.Fatalf("%v in %s", err, output)
	}
	return value
}

func arena(t *testing.T, args ...string) summary {
	t.Helper()
	return decode[summary](t, testbin.Run(t, "", append([]string{"arena", "--json", "--data", t.TempDir()}, args...)...))
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// charts returns basic strategy, and a copy that hits hard 13 against a 6.
func charts(t *testing.T) (basic, changed string) {
	t.Helper()
	basic = testbin.Run(t, "", "chart", "--format", "csv")
	if changed = strings.Replace(basic, "hard 13,S,S,S,S,S,", "hard 13,S,S,S,S,H,", 1); changed == basic {
		t.Fatalf("the chart does not stand on hard 13:\n%s", basic)
	}
	return basic, changed
}

func TestPairingResolvesOneCell(t *testing.T) {
	basic, changed := charts(t)
	files := []string{write(t, "basic.csv", basic), write(t, "changed.csv", changed)}
	var exact [2]float64
	for i, file := range files {
		exact[i] = decode[map[string]any](t, testbin.Run(t, "", "edge", "--json", "--strategy", file))["ev_pct"].(float64)
	}

	got := arena(t, "--strategy", files[0], "--strategy", files[1], "--set", "penetration=0", "--rounds", "300000", "--seed", "1")
	first, second := got.Results[0], got.Results[1]
	independent := math.Hypot(first.StderrPct, second.StderrPct)
	t.Logf("difference %.4f, exact %.4f; error %.4f paired, %.4f independent", second.DiffPct, exact[1]-exact[0], second.DiffStderrPct, independent)
	if got.PairedBy != "round" || first.Rounds != 300_000 || second.Rounds != 300_000 {
		t.Errorf("want 300000 rounds each, paired by round: %+v", got)
	}
	if 5*second.DiffStderrPct > independent {
		t.Error("the paired error is not five times smaller")
	}
	if margin := 1.96 * second.DiffStderrPct; math.Abs(second.DiffPct-(exact[1]-exact[0])) > margin || second.DiffPct+margin >= 0 {
		t.Error("the interval should cover the exact difference, and not 0")
	}
}

func TestSeedFixesResultsOnAnyNumberOfCores(t *testing.T) {
	play := func(cores, seed string) string {
		t.Setenv("GOMAXPROCS", cores)
		out := testbin.Run(t, "", "arena", "--rules", "plain", "--strategy", "basic", "--strategy", "random", "--rounds", "9000", "--seed", seed)
		_, results, _ := strings.Cut(out, "\n") // the first line quotes the seed
		return results
	}
	if first := play("1", "0"); first != play("5", "0") || first == play("1", "1") {
		t.Errorf("only the seed should change these results:\n%s", first)
	}
}

func TestReportStandsAloneAndKeepsNamesAsText(t *testing.T) {
	basic, changed := charts(t)
	report := filepath.Join(t.TempDir(), "report.html")
	out := testbin.Run(t, "", "arena", "--rounds", "3000", "--seed", "1", "--report", report,
		"--strategy", write(t, "basic.csv", basic), "--strategy", write(t, "<img src=x>\x1b[2J.csv", changed))
	if strings.Contains(out, "\x1b") {
		t.Errorf("a name's escape reached the terminal: %q", out)
	}
	page, err := os.ReadFile(report)
	if err != nil {
		t.Fatal(err)
	}
	for pattern, want := range map[string]int{
		`<img|<script|href=|url\(|NaN|ZgotmplZ`:           0,
		`<h2><span class="name c1 d0">[^<]*&lt;img src=x`: 1,
		`<polyline`:        3, // two bankrolls, and the gap
		`<div class="bar `: 3,
		`hard 13(<td>){4}<td class="h\d" title="played hit, best is s`: 1,
	} {
		if got := len(regexp.MustCompile(pattern).FindAll(page, -1)); got != want {
			t.Errorf("the report has %s %d times, want %d", pattern, got, want)
		}
	}
}

func TestMistakesInUseAreNamedBeforePlay(t *testing.T) {
	chart := write(t, "mine.csv", "precious")
	for want, args := range map[string][]string{
		"give --strategy":    {},
		`called "basik"`:     {"--strategy", "basik"},
		"names no command":   {"--strategy", "exec: "},
		"--rounds is from 2": {"--strategy", "basic", "--rounds", "1"},
		"at most":            {"--strategy", "exec:true", "--rounds", "1000000000"},
		"--report: open":     {"--strategy", "basic", "--report", filepath.Join(t.TempDir(), "missing", "report.html")},
		"looks like a chart": {"--strategy", "basic", "--report", chart},
	} {
		cmd := exec.CommandContext(t.Context(), testbin.Path(t), append([]string{"arena", "--data", t.TempDir()}, args...)...)
		if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 2 || !bytes.Contains(out, []byte(want)) {
			t.Errorf("%q: %v and %q, want exit 2 and %q", args, cmd.ProcessState, out, want)
		}
	}
}
