//go:build unix

package arena_test

import (
	"context"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/feltwire/feltwire/blackjack"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// plays enters `feltwire bot` at its table, and batches enters it with many seats.
func plays(t testing.TB, flags string) string {
	return "exec:'" + testbin.Path(t) + "' bot --for 1h " + flags
}

func batches(t testing.TB, flags string) string {
	return plays(t, "--server $FELTWIRE_BATCH --table= --seats 256 "+flags)
}

type objects struct{ Results []map[string]any }

func results(t testing.TB, command string, args ...string) []map[string]any {
	t.Helper()
	t.Setenv("FELTWIRE_DATA", t.TempDir())
	got := decode[objects](t, testbin.Run(t, "", append([]string{command, "--json", "--timeout", "2m", "--seed", "1"}, args...)...)).Results
	for _, result := range got {
		delete(result, "name")
		delete(result, "verdict") // the first is the baseline
	}
	return got
}

func TestRunsAreTheSameHoweverTheyArePlayed(t *testing.T) {
	for _, game := range []string{"ladder", "summit"} {
		t.Run(game, func(t *testing.T) {
			flags, report := "--strategy greedy --game "+game, filepath.Join(t.TempDir(), "report.html")
			got := results(t, "arena", "--game", game, "--rounds", "8", "--report", report,
				"--strategy", "greedy", "--strategy", plays(t, flags), "--strategy", batches(t, flags), "--strategy", "planner")
			if !reflect.DeepEqual(got[0], got[1]) || !reflect.DeepEqual(got[0], got[2]) {
				t.Errorf("built in: %v\nat a table: %v\nin batches: %v", got[0], got[1], got[2])
			}
			sim := decode[map[string]any](t, testbin.Run(t, "", "sim", "--json", "--game", game, "--strategy", "greedy", "--seed", "1", "--rounds", "8"))
			for _, field := range []string{"rungs", "runs_by_rungs", "ev_pct", "win_pct"} {
				if !reflect.DeepEqual(got[0][field], sim[field]) {
					t.Errorf("%s is %v, and in sim %v", field, got[0][field], sim[field])
				}
			}
			planner := got[3]
			if lead := planner["rungs"].(float64) - got[0]["rungs"].(float64); lead <= 0 || planner["diff_rungs"] != lead || planner["ahead"].(float64) <= planner["behind"].(float64) {
				t.Errorf("the planner should lead by %v: %v", lead, planner)
			}
			if page, err := os.ReadFile(report); err != nil || !strings.Contains(string(page), "How far runs get") || strings.Contains(string(page), "Mistakes") {
				t.Errorf("%v\n%s", err, page)
			}
		})
	}
}

func TestCounterInBatchesPlaysAsBuiltIn(t *testing.T) {
	got := results(t, "arena", "--rules", "vegas", "--rounds", "20000", "--strategy", "hilo", "--strategy", batches(t, "--strategy hilo"))
	if !reflect.DeepEqual(got[0], got[1]) || got[0]["bet"] == got[0]["rounds"] {
		t.Errorf("built in: %v\nin batches: %v", got[0], got[1])
	}
}

func TestBatchThatStopsShortHasNotFinished(t *testing.T) {
	got := results(t, "arena", "--strategy", "stand", "--strategy", batches(t, "--rounds 300"))
	if failure, _ := got[1]["error"].(string); !strings.Contains(failure, "left a seat before the end") {
		t.Errorf("%v", got[1])
	}
}

func TestLibraryEntrantMeetsTheArenasShoes(t *testing.T) {
	chart, err := blackjack.BasicChart(blackjack.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	basic := blackjack.Entrant{Decide: func(q blackjack.Question, seen blackjack.Seen) blackjack.Action {
		if seen[q.Upcard.Value()] == 0 || seen[0] != 0 {
			t.Errorf("%v does not count the upcard %v", seen, q.Upcard)
		}
		return chart.Decide(q)
	}}
	got, err := blackjack.Compare(t.Context(), blackjack.Rules{}, 1, 5000, basic)
	want := arena(t, "--seed", "1", "--rounds", "5000", "--strategy", "basic").Results[0]
	if err != nil || got[0].Rounds != int64(want.Rounds) || math.Abs(100*got[0].Return-want.EVPct)+math.Abs(100*got[0].ReturnStderr-want.StderrPct) > 1e-9 {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}

	for cause, entrant := range map[string]blackjack.Entrant{
		`entrant 2: "split" is not legal`: {Decide: func(blackjack.Question, blackjack.Seen) blackjack.Action { return blackjack.Split }},
		"entrant 2: bet 0.1, where":       {Decide: basic.Decide, Bet: func(blackjack.Seen) blackjack.Chips { return 10 }},
		"entrant 2: its Decide is nil":    {},
	} {
		if _, err := blackjack.Compare(t.Context(), blackjack.Rules{}, 1, 100, basic, entrant); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if got, err := blackjack.Compare(stopped, blackjack.Rules{}, 1, 100, basic); err == nil {
		t.Errorf("a contest that was stopped gave %v", got)
	}
}

func TestExamMarksProgramsAsBuiltIns(t *testing.T) {
	got := results(t, "exam", "--strategy", "perfect", "--strategy", "dealer",
		"--strategy", plays(t, "--strategy dealer"), "--strategy", batches(t, "--strategy dealer"))
	if got[0]["right"] != 100.0 || got[0]["cost_bets"] != 0.0 || got[1]["cost_bets"].(float64) < 0.5 {
		t.Errorf("perfect: %v\ndealer: %v", got[0], got[1])
	}
	if !reflect.DeepEqual(got[1], got[2]) || !reflect.DeepEqual(got[1], got[3]) {
		t.Errorf("built in: %v\nat one seat: %v\nin batches: %v", got[1], got[2], got[3])
	}
}

func TestAdviceAndLeadersInGamesOfRungs(t *testing.T) {
	for _, game := range []string{"ladder", "summit"} {
		out := testbin.Run(t, "", "advise", "--game", game, "--hand", "9h Kh Qh Jh Th 2c 3d 4s", "--plays", "1", "--json")
		if got := decode[map[string]any](t, out); got["best"] != "play Kh Qh Jh Th 9h" || got["chance"] != 1.0 {
			t.Errorf("%s: %s", game, out)
		}
	}
	data := t.TempDir()
	played := decode[map[string]any](t, testbin.Run(t, "", "bot", "--data", data, "--game", "ladder", "--strategy", "greedy", "--rounds", "5", "--json"))
	leaders := decode[struct{ Leaders []map[string]any }](t, testbin.Run(t, "", "leaders", "--data", data, "--game", "ladder", "--json")).Leaders
	if len(leaders) != 1 || leaders[0]["name"] != "greedy-1" || leaders[0]["rungs"] != played["rungs"] {
		t.Errorf("%v after %v", leaders, played)
	}
}

func TestFlagsOfAnotherGameAreRefused(t *testing.T) {
	for line, want := range map[string]string{
		"arena --game ladder --strategy basic":                "basic",
		"arena --game ladder --strategy greedy --spread 1-4":  "--spread is for blackjack",
		"arena --game summit --rules daily --strategy greedy": "one seed",
		"advise --game ladder --hand As --upcard T":           "--upcard is for --game blackjack",
		"advise --game ladder --hand As --rung 7":             "--rung is from 1 to 6",
		"advise --game ladder --hand As --score 300":          "target of 300",
		"advise --game summit --hand As --rung 3":             "needs its --boss",
		"advise --game summit --hand As --holding Nobody":     "--holding",
		"advise --hand T,6 --upcard T --plays 1":              "--plays is for --game ladder or summit",
		"exam":                                                "either --strategy",
		"exam --strategy basic --questions 0":                 "--questions is from 1",
	} {
		cmd := exec.CommandContext(t.Context(), testbin.Path(t), strings.Fields(line)...)
		if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(out), want) {
			t.Errorf("%s: %v: %s", line, cmd.ProcessState, out)
		}
	}
}

// BenchmarkBatching times whole arena commands, in which one program plays at a table and then in batches.
func BenchmarkBatching(b *testing.B) {
	seconds := func(entrant string) float64 {
		began := time.Now()
		if got := results(b, "arena", "--rounds", "100000", "--strategy", entrant); got[0]["error"] != nil {
			b.Fatal(got[0]["error"])
		}
		return time.Since(began).Seconds()
	}
	single, many := plays(b, ""), batches(b, "")
	var unbatched, batched float64
	for b.Loop() {
		unbatched, batched = unbatched+seconds(single), batched+seconds(many)
	}
	b.ReportMetric(100_000*float64(b.N)/unbatched, "unbatched-rounds/s")
	b.ReportMetric(100_000*float64(b.N)/batched, "batched-rounds/s")
	b.ReportMetric(unbatched/batched, "batched/unbatched")
}
