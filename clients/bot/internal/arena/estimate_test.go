package arena

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/paired"
)

func run(t testing.TB, cfg Config) *Arena {
	t.Helper()
	cfg.Timeout = time.Minute
	a, err := New(cfg)
	if err != nil {
		t.Fatal(err)
	}
	if err := a.Run(t.Context(), t.Output()); err != nil {
		t.Fatal(err)
	}
	return a
}

// spreadOverError is about 1 if the estimates of independent runs scatter as much as their errors claim.
func spreadOverError(runs []estimate) float64 {
	n := float64(len(runs))
	var mean, scatter, claimed float64
	for _, run := range runs {
		mean += run.Value / n
	}
	for _, run := range runs {
		scatter += (run.Value - mean) * (run.Value - mean) / (n - 1)
		claimed += run.Stderr * run.Stderr / n
	}
	return math.Sqrt(scatter / claimed)
}

func TestErrorsMatchTheScatterBetweenSeeds(t *testing.T) {
	rules := rulesflag.Flags{Set: []string{"decks=1", "max_hands=1"}}
	// Against a flat basic, one varies its bets and one gets more rounds from a shoe.
	names := []string{"basic", "hilo", "stand"}
	returns, leads := make([][]estimate, len(names)), make([][]estimate, len(names))
	for seed := range uint64(200) {
		for i, e := range run(t, Config{Rules: rules, Entrants: names, Rounds: 500, Seed: seed}).entrants {
			returns[i], leads[i] = append(returns[i], e.Mean), append(leads[i], e.Lead)
		}
	}
	for i, name := range names {
		// The scatter of 200 runs is itself uncertain by 5%.
		if got := spreadOverError(returns[i]); !(math.Abs(got-1) < 0.15) {
			t.Errorf("%s: returns scatter %.2f times their error", name, got)
		}
		if got := spreadOverError(leads[i]); i > 0 && !(math.Abs(got-1) < 0.15) {
			t.Errorf("%s: leads scatter %.2f times their error", name, got)
		}
	}
}

func TestUnevenBetsAreNotMistakenForLuck(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var losesHalf paired.Series
	for range 100 {
		bet := chips.Whole(1 + random.Int64N(500))
		losesHalf = append(losesHalf, paired.Block{Totals: paired.Totals{Rounds: 1, Bet: bet, Net: -bet / 2}})
	}
	if got := losesHalf.Mean(paired.ReturnPct); got != (paired.Estimate{Value: -50}) {
		t.Errorf("a return that never varies is %v", got)
	}
}

func TestEveryEntrantPlaysTheSameWholeShoes(t *testing.T) {
	const rounds = 100_000 // more than the pilot plays
	a := run(t, Config{Entrants: []string{"basic", "stand", "random", "random"}, Rounds: rounds, Seed: 1})
	results := a.Summary().Results
	if got := results[0].Rounds; math.Abs(float64(got)/rounds-1) > 0.005 {
		t.Errorf("basic played %d rounds, want about %d", got, rounds)
	}
	if results[1].Rounds < rounds*1.05 {
		t.Errorf("stand draws no cards, yet got only %d rounds from the shoes", results[1].Rounds)
	}
	if *results[2].figures != *results[3].figures {
		t.Errorf("one strategy entered twice got %+v and %+v", results[2].figures, results[3].figures)
	}
}

func BenchmarkArena(b *testing.B) {
	for name, penetration := range map[string]string{"by-round": "0", "by-shoe": "0.75"} {
		b.Run(name, func(b *testing.B) {
			cfg := Config{Entrants: []string{"basic"}, Rounds: 1_000_000}
			cfg.Rules.Set = []string{"penetration=" + penetration}
			run(b, cfg) // derives the chart
			for b.Loop() {
				run(b, cfg)
			}
			b.ReportMetric(float64(cfg.Rounds)*float64(b.N)/b.Elapsed().Seconds(), "rounds/s")
		})
	}
}
