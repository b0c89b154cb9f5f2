package study

import (
	"math"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/platform/usage"
)

func TestTheWorthOfEachRuleAddsUpToTheReturn(t *testing.T) {
	t.Parallel()
	result := decoded[struct {
		explanation
		EVPct    float64            `json:"ev_pct"`
		SideBets map[string]float64 `json:"side_bets"`
	}](t, "edge --rules macau --set side_pairs=25,12,6 --explain")
	sum, names := result.ClassicEVPct, ""
	for _, step := range result.Steps {
		sum, names = sum+step.WorthPct, names+step.Rule+" "
	}
	// The preset's source gives a house edge of 0.16%.
	if near(t, "the sum", sum, result.EVPct); math.Abs(result.EVPct+0.16) > 0.005 || names != "penetration hole_card surrender original_bets_only " {
		t.Errorf("got %+v", result)
	}
	if len(result.SideBets) != 1 || math.Abs(result.SideBets["pairs"]+6.1093) > 5e-5 {
		t.Errorf("the side bets return %v", result.SideBets)
	}
}

func TestSideBetsInTheStudy(t *testing.T) {
	t.Parallel()
	if out := output(t, "edge --rules endless --set side_royal=25,3"); !strings.Contains(out, "favours the player") {
		t.Errorf("a generous pay table gave\n%s", out)
	}
	sides := decoded[object](t, "sim --rules side-bets --side match=3 --rounds 1000")["side_bets"].(object)
	if match := sides["match"].(object); len(sides) != 1 || match["rounds"] != 1000.0 || match["stake"] != 3.0 {
		t.Errorf("the simulation played %v", sides)
	}
	for _, line := range []string{"sim --side pairs", "sim --rules side-bets --side pairs=x", "sim --game ladder --side pairs", "edge --explain --strategy basic"} {
		if _, err := execute(t.Context(), line); !usage.Is(err) {
			t.Errorf("%s gave %v", line, err)
		}
	}
}
