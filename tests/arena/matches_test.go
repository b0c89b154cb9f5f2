package arena_test

import (
	"fmt"
	"math"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

type matchResult struct {
	Matches    int
	WinPct     float64 `json:"win_pct"`
	Stderr     float64 `json:"win_stderr_pct"`
	Place      float64
	FinalStack float64 `json:"final_stack"`
}

func matchArgs(flags string, entrants ...string) []string {
	args := append([]string{"arena", "--json"}, strings.Fields(flags)...)
	for _, entrant := range entrants {
		args = append(args, "--strategy", entrant)
	}
	return args
}

func matches(t testing.TB, flags string, entrants ...string) []matchResult {
	t.Helper()
	return decode[struct{ Results []matchResult }](t, testbin.Run(t, "", matchArgs(flags, entrants...)...)).Results
}

func TestTournamentWinsTwiceItsShareAgainstFlatBettors(t *testing.T) {
	for _, flat := range []string{"basic", "basic --bets 50"} {
		results := matches(t, "--matches 1001 --rounds 20 --seed 1", "tournament", flat, flat, flat, flat)
		wins, places := 0.0, 0.0
		for _, r := range results {
			wins, places = wins+r.WinPct, places+r.Place
		}
		if own := results[0]; own.Matches != 1001 || own.WinPct-3*own.Stderr < 40 || math.Abs(wins-100) > 1e-9 || math.Abs(places-15) > 1e-9 {
			t.Errorf("against %s: %+v", flat, results)
		}
	}
}

func TestRotationGivesEqualEntrantsEqualResults(t *testing.T) {
	results := matches(t, "--matches 90 --rounds 10", "hilo", "hilo", "hilo")
	for _, r := range results {
		if math.Abs(r.WinPct-100.0/3) > 1e-9 || r.Stderr > 1e-9 || r.FinalStack != results[0].FinalStack {
			t.Errorf("%+v", results)
		}
	}
}

func TestTheErrorOfWinsIsTheirSpreadBetweenSeeds(t *testing.T) {
	var sum, squares, claimed float64
	const seeds = 16
	for seed := range seeds {
		r := matches(t, fmt.Sprint("--matches 300 --rounds 5 --seed ", seed), "basic", "stand", "dealer")[0]
		sum, squares, claimed = sum+r.WinPct, squares+r.WinPct*r.WinPct, claimed+r.Stderr
	}
	const n = float64(seeds)
	if spread := math.Sqrt((squares - sum*sum/n) / (n - 1)); spread < 0.5*claimed/n || spread > 1.6*claimed/n {
		t.Errorf("the wins spread by %.2f, and the error is given as %.2f", spread, claimed/n)
	}
}

func TestProgramsPlayMatchesAsBuiltInEntrantsDo(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the command is quoted for a Unix shell")
	}
	t.Setenv("FELTWIRE_DATA", t.TempDir())
	bot := "exec:'" + testbin.Path(t) + "' bot --strategy "
	const flags = "--matches 12 --rounds 12 --stack 200 --seed 3 --timeout 2m"
	want := matches(t, flags, "tournament", "hilo --spread 10-120", "basic --bets 50")
	got := matches(t, flags, bot+"tournament", bot+"hilo --spread 10-120", "basic --bets 50")
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("built in: %+v\nprogram:  %+v", want[i], got[i])
		}
	}
}

func TestMatchesThatCannotBePlayedSayWhy(t *testing.T) {
	for want, args := range map[string][]string{
		"once for each seat":             matchArgs("--matches 10", "basic"),
		"--matches is from 3":            matchArgs("--matches 2", "basic", "basic"),
		"from 1 to 200":                  matchArgs("--matches 10 --rounds 201", "basic", "basic"),
		"is for blackjack":               matchArgs("--matches 10 --game ladder", "greedy", "greedy"),
		"no challenge":                   matchArgs("--matches 10 --rules high-roller", "basic", "basic"),
		"a stack is whole chips":         matchArgs("--matches 10 --stack 1.5", "basic", "basic"),
		"--stack needs --matches":        matchArgs("--stack 100", "basic"),
		"exec:exit 3 ended early":        matchArgs("--matches 10", "basic", "exec:exit 3"),
		"exec:sleep 60 hung: it made no": matchArgs("--matches 10 --timeout 100ms", "basic", "exec:sleep 60"),
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			if out, err := exec.CommandContext(t.Context(), testbin.Path(t), args...).CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
				t.Errorf("%v: %s", err, out)
			}
		})
	}
}
