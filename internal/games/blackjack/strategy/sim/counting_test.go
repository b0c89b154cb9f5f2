package sim

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/testkit/reference"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// The solver values each departure for the very cards left, so luck has no part in what the indexes gain.
func TestIndexesGainWhatTheyClaimAndLessThanBestPlay(t *testing.T) {
	t.Parallel()
	checkIndexes(t, "decks=2 surrender=late", 10_000, 0.15)
}

func TestIndexesGainWhatTheyClaimInTheVariants(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	for preset, rounds := range map[string]float64{"spanish-21": 3000, "free-bet": 3000, "double-exposure": 20_000} {
		checkIndexes(t, preset+" decks=2 max_hands=1", rounds, 0.3) // Splits would take most of the time.
	}
}

func checkIndexes(t *testing.T, text string, rounds, within float64) {
	t.Helper()
	rules, flat := reference.Rules(t, text), count.Spread{Least: 1, Most: 1}
	options := strategy.Options{System: &count.HiLo, Spread: flat}
	basic, counter := newStrategy(t, "basic", rules, options), newStrategy(t, "", rules, options)
	game, random := blackjack.NewGame(*rules, nil), source(1)
	indexed, perfect := 0.0, 0.0
	rounds *= float64(*effort)
	game.ShuffleWith(&random)
	for range int(rounds) {
		for game.Deal([]blackjack.Bet{{Amount: chips.One}}); game.Open(); {
			q, seen := game.Question(math.MaxInt64), game.Seen()
			advice, charted, counted := solver.Advise(rules, &q, &seen), basic.Decide(&q, &seen), counter.Decide(&q, &seen)
			indexed, perfect = indexed+advice.Loss(charted)-advice.Loss(counted), perfect+advice.Loss(charted)
			if err := game.Apply(charted); err != nil {
				t.Fatal(err)
			}
		}
		if game.Spent() {
			game.ShuffleWith(&random)
		}
	}
	claimed := 0.0
	for _, p := range counter.Indexes().Ranked(counter.Ramp(), math.MaxInt).Plays {
		claimed += p.Worth
	}
	t.Logf("%s: for 100 rounds, indexes claim %.3f bets and gain %.3f, and best play gains %.3f", text, claimed, 100*indexed/rounds, 100*perfect/rounds)
	if math.Abs(100*indexed/rounds/claimed-1) > within || indexed > 0.8*perfect {
		t.Fail()
	}
}

func TestEveryCountWins(t *testing.T) {
	t.Parallel()
	for _, system := range count.Systems {
		s := newStrategy(t, "", reference.Rules(t, "decks=2"), strategy.Options{System: &system, Indexes: &index.Set{}})
		if r := run(t, Simulation{Strategy: s, Rounds: 1_000_000, Seed: 1}); r.EVPct < 3*r.StderrPct {
			t.Errorf("%s returns %+.3f +- %.3f", system.Name, r.EVPct, r.StderrPct)
		}
	}
}

func TestTheTableAndThePlayersMoves(t *testing.T) {
	t.Parallel()
	played := func(rules string, others int, options strategy.Options) Report {
		return run(t, Simulation{Strategy: newStrategy(t, "basic", reference.Rules(t, rules), options), Others: others, Rounds: 60_000})
	}
	if r := played("classic", 0, strategy.Options{LeaveBelow: new(-1)}); r.ByCount[0].TrueCount != -1 {
		t.Errorf("one who leaves below -1 plays at %+v", r.ByCount[0])
	}
	// Seven seats pass half a deck in two rounds, and one seat in five or so. Only a first round is sure to be at 0.
	atZero := func(r Report) float64 {
		for _, c := range r.ByCount {
			if c.TrueCount == 0 {
				return float64(c.Rounds) / float64(r.Rounds)
			}
		}
		return 0
	}
	if alone, full := played("single-deck", 0, strategy.Options{}), played("single-deck", 6, strategy.Options{}); atZero(alone) > 0.4 || atZero(full) < 0.5 || math.Abs(full.SD/alone.SD-1) > 0.02 {
		t.Errorf("alone %+v, and at a full table %+v", alone, full)
	}
	// Two hands share a dealer, so their variance is more than twice one's, and well under four times.
	one, two := played("classic", 0, strategy.Options{}), played("classic", 0, strategy.Options{TwoHandsFrom: new(-count.MaxLevel)})
	if ratio := two.SD * two.SD / (one.SD * one.SD); two.MeanBet != 2 || ratio < 2.5 || ratio > 3 {
		t.Errorf("two hands bet %v, with %v times the variance", two.MeanBet, ratio)
	}
}

func TestRisksAreThoseOfAWalk(t *testing.T) {
	t.Parallel()
	const walks, rounds, bankroll = 4000, 1000, 25.0
	random := rand.New(rand.NewPCG(1, 1))
	for _, w := range []walk{{0.02, 1}, {-0.02, 1}} {
		ruined := 0.0
		for range walks {
			left := bankroll
			for round := 0; round < rounds && left > 0; round++ {
				left += w.mean + w.sd*random.NormFloat64()
			}
			if left <= 0 {
				ruined++
			}
		}
		if got := w.ruinWithin(bankroll, rounds); math.Abs(got-ruined/walks) > 0.03 || math.Abs(w.ruinWithin(bankroll, 1e9)-w.ruin(bankroll)) > 1e-9 {
			t.Errorf("%+v: the risk is %v, and %v of the walks are ruined", w, got, ruined/walks)
		}
		if rich := w.ruinWithin(1e12, rounds); rich != 0 {
			t.Errorf("%+v: the risk to a vast bankroll is %v", w, rich)
		}
	}
	if f, _ := (Means{}).figures(walk{-0.01, 1}, walk{}); f.N0 != nil || f.Score != nil || f.RuinPct != 100 {
		t.Errorf("a losing game has %+v", f)
	}
}

func TestEveryErrorIsTheScatterOfRuns(t *testing.T) {
	t.Parallel()
	const runs = 150
	s := Simulation{Strategy: newStrategy(t, "basic", reference.Rules(t, "natural_pays=3:1"), strategy.Options{Spread: count.UsualSpread}), Rounds: 40_000}
	shared, seen := newTables(s.Strategy, s.Others, s.Sides), map[string][3]float64{}
	for s.Seed = range runs {
		played, _ := s.play(t.Context(), func() shoePlayer { return newKernel(shared, s.Strategy) })
		r := played.report(s.Strategy, Means{60, 100, 30, 2})
		for name, f := range map[string][2]float64{
			"win": {r.UnitsPerHour, r.Stderr.UnitsPerHour}, "score": {*r.Score, *r.Stderr.Score}, "N0": {*r.N0, *r.Stderr.N0},
			"ruin": {r.RuinPct, r.Stderr.RuinPct}, "trip": {r.TripRuinPct, r.Stderr.TripRuinPct}, "sd": {r.SD, r.Stderr.SD},
		} {
			seen[name] = [3]float64{seen[name][0] + f[0]/runs, seen[name][1] + f[0]*f[0]/runs, seen[name][2] + f[1]/runs}
		}
	}
	for name, sums := range seen {
		if scatter := math.Sqrt(sums[1] - sums[0]*sums[0]); math.Abs(scatter/sums[2]-1) > 0.25 {
			t.Errorf("%s scatters by %.4f, and claims %.4f", name, scatter, sums[2])
		}
	}
}

func TestBestRampKeepsToItsBoundsAndBeatsTheUsualOne(t *testing.T) {
	t.Parallel()
	s := Simulation{Strategy: newStrategy(t, "basic", reference.Rules(t, "decks=2 min_bet=5 max_bet=1000"), strategy.Options{Spread: count.UsualSpread}), Rounds: 3_000_000}
	played := s.tally(t.Context())
	for _, c := range []struct{ bankroll, kelly float64 }{{4000, 1}, {4000, 0.25}, {1e6, 0.5}} {
		ramp := played.total().bestRamp(s.Strategy, 12, c.bankroll, c.kelly)
		r, usual, bets := played.report(s.Strategy.WithRamp(ramp), Means{Bankroll: c.bankroll}), played.report(s.Strategy, Means{}), ramp.Spread()
		if riskPct := 100 * math.Exp(-2/c.kelly); r.RuinPct > riskPct || bets.Most > min(12*bets.Least, 200) || !slices.IsSorted(ramp[:]) {
			t.Errorf("%+v: %v has a risk of %v", c, &ramp, r.RuinPct)
		} else if c.bankroll < 1e6 && (r.RuinPct < riskPct/10 || *r.Score < 0.97**usual.Score) || c.bankroll == 1e6 && bets.Most != 200 {
			t.Errorf("%+v: %v has a risk of %v, and scores %v against %v", c, &ramp, r.RuinPct, *r.Score, *usual.Score)
		}
	}
}

// BenchmarkRamp is `feltwire bets`, less the indexes.
func BenchmarkRamp(b *testing.B) {
	s := Simulation{Strategy: newStrategy(b, "hilo", reference.Rules(b, "classic"), strategy.Options{}), Rounds: 100_000_000, Seed: RampSeed, Means: Means{Bankroll: 10_000}}
	for b.Loop() {
		if _, err := s.BestRamp(b.Context(), 12, 0.5); err != nil {
			b.Fatal(err)
		}
	}
}

// A Spanish pack lacks four tens, so Hi-Lo's running count climbs by 4 a deck, which says nothing of the cards left.
func TestASpanishShoeIsNeutralOnAverage(t *testing.T) {
	t.Parallel()
	r := run(t, Simulation{Strategy: newStrategy(t, "stand", reference.Rules(t, "pack=spanish"), strategy.Options{}), Rounds: 1_000_000})
	mean := 0.0
	for _, c := range r.ByCount {
		mean += (float64(c.TrueCount) + 0.5) * float64(c.Rounds) / float64(r.Rounds) // Counts are rounded down.
	}
	if math.Abs(mean) > 0.1 {
		t.Errorf("the mean true count is %+.2f", mean)
	}
}
