package sim

import (
	"context"
	"errors"
	"flag"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"reflect"
	"sync/atomic"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/testkit/reference"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var effort = flag.Int64("effort", 1, "play this many times as many rounds where a simulation meets an exact figure")

func run(t *testing.T, s Simulation) Report {
	t.Helper()
	report, err := s.Run(t.Context())
	if err != nil || report.Rounds != s.Rounds {
		t.Fatalf("%d rounds of %d: %v", report.Rounds, s.Rounds, err)
	}
	return report
}

func agrees(t *testing.T, name string, rules *blackjack.Rules, rounds int64, wantPct float64) {
	t.Helper()
	seed := uint64(crc32.ChecksumIEEE([]byte(name + rules.Canonical()))) // other cards for each, so that their errors are independent
	r := run(t, Simulation{Strategy: newStrategy(t, name, rules, strategy.Options{}), Rounds: rounds * *effort, Seed: seed})
	t.Logf("%s under %s: %+.4f +- %.4f against %+.4f", name, rules.Canonical(), r.EVPct, r.StderrPct, wantPct)
	if math.Abs(r.EVPct-wantPct) > 3.5*r.StderrPct {
		t.Error("that is beyond the error bar")
	}
}

// Best play gains a few hundredths of a point on the chart, which the luck of a billion rounds would hide. So this adds
// up what it gains at each decision that the engine asks of the chart, where luck has no part.
func TestBestPlayGainsOnTheChartWhatTheSolverSays(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"plain", "single-deck", "european decks=1", "vegas decks=1"} {
		rules := reference.Rules(t, text+" penetration=0 max_hands=1") // a split hand's best play is a convention
		basic, perfect := newStrategy(t, "basic", rules, strategy.Options{}), newStrategy(t, "perfect", rules, strategy.Options{})
		game, random, cache := blackjack.NewGame(*rules, nil), source(1), solver.NewCache(1<<14)
		rounds, sum, squares := 40_000*float64(*effort), 0.0, 0.0
		for range int(rounds) {
			gain := 0.0
			game.ShuffleWith(&random)
			for game.Deal([]blackjack.Bet{{Amount: chips.One}}); game.Open(); {
				q, seen := game.Question(math.MaxInt64), game.Seen()
				action, advice := basic.Decide(&q, &seen), cache.Under(rules).Advise(solver.NewPosition(&q, &seen))
				if advice.Loss(action) > 0 {
					gain += advice.Value[perfect.Decide(&q, &seen)] - advice.Value[action]
				}
				if err := game.Apply(action); err != nil {
					t.Fatal(err)
				}
			}
			sum, squares = sum+gain, squares+gain*gain
		}
		chart, _ := basic.ChartAt(0)
		got, want, allowed := sum/rounds, solver.Edge(rules)-chart.Return(), 3.5*math.Sqrt(squares)/rounds
		if math.Abs(got-want) > allowed || allowed > want/3 {
			t.Errorf("%s: best play gains %.5f +- %.5f points, want %.5f", text, 100*got, 100*allowed, 100*want)
		}
	}
}

func TestChartsReturnWhatTheSolverSays(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	var sets []*blackjack.Rules
	for _, preset := range blackjack.Presets() {
		sets = append(sets, &preset.Rules)
	}
	for random := rand.New(rand.NewPCG(8, 8)); len(sets) < len(blackjack.Presets())+6; {
		sets = append(sets, reference.RandomRules(t, random))
	}
	for _, rules := range sets {
		rules.Penetration = 0
		basic, _ := newStrategy(t, "basic", rules, strategy.Options{}).ChartAt(0)
		agrees(t, "basic", rules, 1_000_000, 100*basic.Return())
	}
}

// A cut card costs 0.13 points at one deck, twice this test's error bar. At six decks it costs 0.02, which takes more than
// a billion rounds to see: with -effort 40, the test also meets the -0.427 +- 0.001 of hhoppe/blackjack at 2108a04.
func TestACutCardCostsWhatOthersMeasure(t *testing.T) {
	t.Parallel()
	const rounds = 40_000_000
	rules := reference.Rules(t, "decks=1")
	basic, _ := newStrategy(t, "basic", rules, strategy.Options{}).ChartAt(0)
	agrees(t, "basic", rules, rounds, 100*basic.Return()-0.13)
	if *effort >= 40 {
		agrees(t, "basic", reference.Rules(t, "classic"), rounds, -0.427)
	}
}

func TestOutcomesFallAsFarmerSays(t *testing.T) {
	t.Parallel()
	rounds, counted := 300_000**effort, map[string]map[chips.Chips]float64{}
	for _, row := range reference.Table(t, "outcomes.tsv") {
		if counted[row["soft17"]] == nil {
			s := newStrategy(t, "basic", row.Rules(t, "max_hands=2 penetration=0"), strategy.Options{})
			k, seeds, outcomes := newKernel(newTables(s, 0, blackjack.SideStakes{}), s), rand.NewPCG(1, 1), map[chips.Chips]float64{}
			for range rounds {
				var one tally
				k.playShoe(seeds.Uint64(), 1, &one)
				outcomes[chips.Chips(one[count.MaxLevel].net)]++
			}
			counted[row["soft17"]] = outcomes
		}
		got, want := counted[row["soft17"]][chips.Chips(100*row.Number(t, "net_result"))], float64(rounds)*row.Number(t, "probability")
		if math.Abs(got-want) > 4*math.Sqrt(want) {
			t.Errorf("%v: %.0f rounds, want %.0f", row, got, want)
		}
	}
}

func TestASeedGivesOneResultOnAnyThreads(t *testing.T) {
	t.Parallel()
	for name, rounds := range map[string]int64{"hilo": 5*blockRounds + 17, "random": blockRounds + 9000, "perfect": solvedBlockRounds + 500} {
		s := Simulation{Strategy: newStrategy(t, name, reference.Rules(t, "plain penetration=0.3"), strategy.Options{}), Rounds: rounds, Threads: 1}
		alone := run(t, s)
		if s.Threads = 3; !reflect.DeepEqual(run(t, s), alone) {
			t.Errorf("%s differs on three threads", name)
		}
		if s.Seed++; reflect.DeepEqual(run(t, s), alone) {
			t.Errorf("%s is the same with another seed", name)
		}
	}
}

func TestErrorBarIsTheScatterOfRuns(t *testing.T) {
	t.Parallel()
	const runs = 300
	s := Simulation{Strategy: newStrategy(t, "hilo", reference.Rules(t, "decks=2"), strategy.Options{}), Rounds: 2000}
	shared := newTables(s.Strategy, s.Others, s.Sides)
	var sum, squares, claimed float64
	for s.Seed = range runs {
		played, _ := s.play(t.Context(), func() shoePlayer { return newKernel(shared, s.Strategy) })
		r := played.report(s.Strategy, Means{})
		sum, squares, claimed = sum+r.EVPct, squares+r.EVPct*r.EVPct, claimed+r.StderrPct/runs
	}
	if scatter := math.Sqrt((squares - sum*sum/runs) / (runs - 1)); math.Abs(scatter/claimed-1) > 0.12 {
		t.Errorf("runs scatter by %.3f, and claim %.3f", scatter, claimed)
	}
}

func TestReportScalesByTheBets(t *testing.T) {
	var played batches
	played[0].add(-2, -chips.One) // sat out
	played[0].add(0, -chips.One)
	played[0].add(9, chips.One) // at the table's limit, which is 5 units
	played[0].add(9, 0)
	s := newStrategy(t, "stand", reference.Rules(t, "min_bet=2 max_bet=10"), strategy.Options{
		Spread: count.Spread{Least: 1, Most: 12}, SitOutBelow: new(-1),
	})
	r := played.report(s, Means{Bankroll: 10, RoundsPerHour: 50})
	const variance = (1 + 4 + 16 + 1) / 3.0 // of 0, -1, 5 and 0
	for name, pair := range map[string][2]float64{
		"sat out": {float64(r.SatOut), 1}, "return": {r.EVPct, 100 * 4.0 / 11}, "mean bet": {r.MeanBet, 11.0 / 3},
		"per 100": {r.UnitsPer100, 100}, "sd": {r.SD, math.Sqrt(variance)}, "N0": {*r.N0, variance},
		"per hour": {r.UnitsPerHour, 50}, "sd per hour": {r.SDPerHour, math.Sqrt(50 * variance)}, "score": {*r.Score, 1e6 / variance},
		"ruin": {r.RuinPct, 100 * math.Exp(-2*10/variance)}, "return at +9": {r.ByCount[2].EVPct, 50}, "error at +9": {r.ByCount[2].StderrPct, 50},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-9 {
			t.Errorf("%s is %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestSquaresOutgrow64Bits(t *testing.T) {
	var played batches
	for range 4 {
		played[0].add(0, 1<<31)
		played[0].add(0, -1<<31)
	}
	r := played.report(newStrategy(t, "stand", reference.Rules(t, "classic"), strategy.Options{}), Means{})
	if want := (1 << 31) / 100.0 * math.Sqrt(8.0/7); math.Abs(r.SD/want-1) > 1e-12 {
		t.Errorf("the sd is %v, want %v", r.SD, want)
	}
}

// endsAfter is a context that ends once some rounds have been played.
type endsAfter struct {
	context.Context
	played *atomic.Int64
	cancel context.CancelFunc
}

func (e endsAfter) Err() error {
	if e.played.Load() > 0 {
		e.cancel()
	}
	return e.Context.Err()
}

func TestACancelledRunReportsWhatItPlayed(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s := Simulation{Strategy: newStrategy(t, "stand", reference.Rules(t, "classic"), strategy.Options{}), Rounds: MaxRounds, Played: new(atomic.Int64)}
	r, err := s.Run(endsAfter{ctx, s.Played, cancel})
	if !errors.Is(err, context.Canceled) || r.Rounds == 0 || r.Rounds != s.Played.Load() {
		t.Errorf("%d rounds reported of %d played: %v", r.Rounds, s.Played.Load(), err)
	}
}
