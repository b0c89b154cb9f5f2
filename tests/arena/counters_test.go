package arena_test

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

type scoredSummary struct {
	JudgedBy string `json:"judged_by"`
	Results  []struct {
		Verdict     string
		DiffPct     float64 `json:"diff_pct"`
		Score       float64
		ScoreStderr float64 `json:"score_stderr"`
		RuinPct     float64 `json:"risk_of_ruin_pct"`
	}
}

// The player has an edge off the top in this game, so that few rounds tell the ramps apart.
const generous = "--set decks=1 --set natural_pays=2:1 --set max_hands=1 --indexes none --seed 1 --bankroll 300 --json"

func TestARecklessRampHasTheBetterReturnAndTheWorseScore(t *testing.T) {
	t.Parallel()
	const steady = "--bets 0,-2:1,2:2"
	page := filepath.Join(t.TempDir(), "arena.html")
	args := append(strings.Fields("arena --rounds 300000 "+generous), "--strategy", "hilo "+steady, "--strategy", "hilo --bets=1,10:500")
	got := decode[scoredSummary](t, testbin.Run(t, "", args...))
	calm, wild := got.Results[0], got.Results[1]
	if got.JudgedBy != "score" || wild.DiffPct <= 0 || wild.Verdict != "worse" || wild.Score >= calm.Score || wild.RuinPct < 50 || calm.RuinPct > 1 {
		t.Errorf("got %+v", got)
	}
	simulated := decode[map[string]any](t, testbin.Run(t, "", strings.Fields("sim --rounds 5M "+steady+" "+generous)...))["score"].(float64)
	if math.Abs(calm.Score-simulated) > 3*calm.ScoreStderr {
		t.Errorf("the arena has a SCORE of %v +- %v, and sim of %v", calm.Score, calm.ScoreStderr, simulated)
	}
	testbin.Run(t, "", append(args, "--rounds", "200", "--report", page)...)
	if html, err := os.ReadFile(page); err != nil || !strings.Contains(string(html), "Risk of ruin") {
		t.Errorf("%v: %s", err, html)
	}
}

func TestEachEntrantMayHaveItsOwnSystem(t *testing.T) {
	t.Parallel()
	shared := append(strings.Fields("arena --rounds 5000 --spread 1-4 "+generous), "--strategy", "basic", "--strategy")
	for entrant, same := range map[string]bool{"basic --system hilo": true, "basic --system zen": false, "basic --bets 1,9": false} {
		got := decode[scoredSummary](t, testbin.Run(t, "", append(shared, entrant)...))
		if (got.Results[1].Verdict == "the same results") != same {
			t.Errorf("%s: %+v", entrant, got)
		}
	}
}
