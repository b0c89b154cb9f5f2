package sim

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func newStrategy(t testing.TB, name string, rules *blackjack.Rules, options strategy.Options) *strategy.Strategy {
	t.Helper()
	s, err := strategy.New(name, rules, options)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// chartFile saves a chart with the cells that pick chooses.
func chartFile(t testing.TB, rules *blackjack.Rules, pick func(chart.Row) string) string {
	t.Helper()
	text := "hand,2,3,4,5,6,7,8,9,T,A"
	for row := range chart.Rows(rules) {
		text += "\n" + row.String()
		for range chart.Upcards {
			text += "," + pick(row)
		}
	}
	path := filepath.Join(t.TempDir(), "chart.csv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// wildChart goes where no sane chart does: it splits tens again and again, doubles 20 and hits to the end.
func wildChart(t testing.TB, rules *blackjack.Rules, random *rand.Rand) string {
	t.Helper()
	totals, pairs := strings.Fields("H H H S S Dh Ds Rh Rs"), strings.Fields("P P P P Rp Dh S H -")
	return chartFile(t, rules, func(row chart.Row) string {
		if row.Kind == chart.Pair {
			return pairs[random.IntN(len(pairs))]
		}
		return totals[random.IntN(len(totals))]
	})
}

// compare plays the same shoes on both. Each must have as many rounds, at the same counts, with the same results.
func compare(t *testing.T, s *strategy.Strategy, rounds int64) {
	t.Helper()
	fast, engine, seeds := newKernel(newTables(s), s), newEngine(s, 0), rand.NewPCG(1, 2)
	for rounds > 0 {
		var got, want tally
		seed := seeds.Uint64()
		played := fast.playShoe(seed, rounds, &got)
		if engine.playShoe(seed, rounds, &want) != played || got != want {
			t.Fatalf("%s under %s, shoe %d:\nkernel %v\nengine %v", s.Name(), s.Rules().Canonical(), seed, got, want)
		}
		rounds -= played
	}
}

func TestKernelPlaysAsTheEngineUnderEveryKey(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(4, 4))
	for range 150 {
		rules := reference.RandomRules(t, random)
		for !kernelPlays(rules) {
			rules = reference.RandomRules(t, random)
		}
		compare(t, newStrategy(t, wildChart(t, rules, random), rules, strategy.Options{}), 1500)
	}
}

func TestKernelCountsAsTheEngineDoes(t *testing.T) {
	t.Parallel()
	// Indexes that no rules call for cost nothing to work out, and depart from the chart more often.
	indexes, err := index.Read(strings.NewReader("hand,upcard,index,at_or_above,below\ninsurance,A,1,,\n16,10,0,S,H\n12,3,-1,H,S\n13,2,2,S,H\n" +
		"soft 18,2,1,D,S\n11,A,0,D,H\npair 10,6,1,P,S\npair 8,10,0,S,P\n15,A,0,R,H\n14,10,1,R,H\n"))
	if err != nil {
		t.Fatal(err)
	}
	methods := []count.Method{{}, {Estimate: count.HalfDeck, Rounding: count.Truncate}, {Estimate: count.NoEstimate}, {AceSide: true, Rounding: count.Nearest}}
	for i, text := range []string{
		"classic", "vegas", "european", "single-deck penetration=0.9", "endless",
		"decks=1 penetration=0.9 hole_card=none surrender=early", "decks=1 surrender=early double_then=play-on hit_split_aces=true",
	} {
		rules := reference.Rules(t, text)
		for j, method := range methods {
			options := strategy.Options{System: &count.Systems[(i+j)%len(count.Systems)], Method: method, Indexes: indexes}
			if method.AceSide {
				options.System, options.LeaveBelow = &count.Systems[3+i%4], new(-2)
			}
			compare(t, newStrategy(t, "", rules, options), 8000)
		}
	}
}

func TestKernelPlaysTheLongestRounds(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"decks=1 penetration=0.9", "decks=infinite", "decks=8 penetration=0.9 dealer_max_draws=10"} {
		rules := reference.Rules(t, text+" aces_low=true both_bust=push hit_split_aces=true resplit_aces=true")
		greedy := chartFile(t, rules, func(row chart.Row) string { return [...]string{"H", "H", "P"}[row.Kind] })
		compare(t, newStrategy(t, greedy, rules, strategy.Options{}), 15_000)
	}
}
