package sim

import (
	"math"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func TestSideBetsReturnWhatTheSolverSaysAndLeaveTheMainBetAlone(t *testing.T) {
	t.Parallel()
	rules := reference.Rules(t, "side-bets side_lucky=200,100,50,30,15,3,2,2 pack=spanish decks=2 penetration=0")
	s := Simulation{Strategy: newStrategy(t, "basic", rules, strategy.Options{}), Rounds: 1_500_000 * *effort, Seed: 1}
	alone := run(t, s)
	var err error
	if s.Sides, err = rules.ParseStakes([]string{"pairs=5", "poker", "twenty", "royal=2", "match", "lucky"}); err != nil {
		t.Fatal(err)
	}
	r := run(t, s)
	if r.Return != alone.Return {
		t.Errorf("the main bet returns %+v beside them, and %+v alone", r.Return, alone.Return)
	}
	for side := range rules.Offered() {
		got, want := r.SideBets[side.String()], 100*solver.SideEdge(rules, side)
		if allowed := 3.5 * got.StderrPct; math.Abs(got.EVPct-want) > allowed || allowed > max(-want/3, 1) {
			t.Errorf("%v returns %+.2f +- %.2f, want %+.2f", side, got.EVPct, got.StderrPct, want)
		}
	}
	if pairs := r.SideBets["pairs"]; math.Abs(pairs.Net-5*float64(s.Rounds)*pairs.EVPct/100) > 1e-3 {
		t.Errorf("5 chips a round on pairs came to %+v", pairs)
	}
}

// The twenty bet gains from tens, so a counter beats it at a high count.
func TestASideBetIsMadeOnlyFromItsCount(t *testing.T) {
	t.Parallel()
	rules := reference.Rules(t, "side-bets decks=2")
	s := Simulation{Strategy: newStrategy(t, "basic", rules, strategy.Options{}), Rounds: 2_000_000, Seed: 1}
	s.Sides[blackjack.SideTwenty] = rules.SideMinBet
	always := run(t, s).SideBets["twenty"]
	s.SideFrom = new(8)
	r := run(t, s)
	chosen, rounds, won := r.SideBets["twenty"], int64(0), 0.0
	for i, c := range chosen.ByCount {
		if c.Made != (c.TrueCount >= 8) || c.Rounds != r.ByCount[i].Rounds || c.Return != always.ByCount[i].Return {
			t.Errorf("got %+v, and %+v when it is always made", c, always.ByCount[i])
		}
		if c.Made {
			rounds, won = rounds+c.Rounds, won+float64(c.Rounds)*c.EVPct/100
		}
	}
	if chosen.Rounds != rounds || math.Abs(chosen.Net-won) > 1e-6 || chosen.EVPct < 0 || always.EVPct > -20 {
		t.Errorf("from +8 it returns %+v over %d rounds, and always %+v", chosen.Return, chosen.Rounds, always.Return)
	}
}
