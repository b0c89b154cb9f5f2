package sim

import (
	"math"
	"testing"

	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func TestSideBetsReturnWhatTheSolverSaysAndLeaveTheMainBetAlone(t *testing.T) {
	t.Parallel()
	rules := reference.Rules(t, "side-bets decks=2 penetration=0")
	s := Simulation{Strategy: newStrategy(t, "basic", rules, strategy.Options{}), Rounds: 400_000 * *effort, Seed: 1}
	alone := run(t, s)
	var err error
	if s.Sides, err = rules.ParseStakes([]string{"pairs=5", "poker", "twenty", "royal=2", "match"}); err != nil {
		t.Fatal(err)
	}
	r := run(t, s)
	if r.Return != alone.Return {
		t.Errorf("the main bet returns %+v beside them, and %+v alone", r.Return, alone.Return)
	}
	for side := range rules.Offered() {
		got, want := r.SideBets[side.String()], 100*solver.SideEdge(rules, side)
		if allowed := 3.5 * got.StderrPct; math.Abs(got.EVPct-want) > allowed || allowed > -want/3 {
			t.Errorf("%v returns %+.2f +- %.2f, want %+.2f", side, got.EVPct, got.StderrPct, want)
		}
	}
	if pairs := r.SideBets["pairs"]; math.Abs(pairs.Net-5*float64(s.Rounds)*pairs.EVPct/100) > 1e-3 {
		t.Errorf("5 chips a round on pairs came to %+v", pairs)
	}
}
