package sim

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/games/chips"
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

// chartFile saves a chart with the cells that pick chooses. It has the narrow rows that the basic chart has.
func chartFile(t testing.TB, rules *blackjack.Rules, pick func(chart.Row) string) string {
	t.Helper()
	endless := *rules
	endless.Decks = blackjack.Infinite // which is quick to solve
	text := strings.Join(chart.Basic(&endless).Table()[0], ",")
	for row := range chart.Basic(&endless).Rows() {
		text += "\n" + row.String()
		for range chart.Columns(rules) {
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
func compare(t *testing.T, s *strategy.Strategy, others int, rounds int64) {
	t.Helper()
	var sides blackjack.SideStakes
	for side := range s.Rules().Offered() {
		sides[side] = chips.One
	}
	if !kernelPlays(s.Rules()) {
		t.Fatalf("the kernel does not play %s", s.Rules().Canonical())
	}
	fast, engine, seeds := newKernel(newTables(s, others, sides), s), newEngine(s, others, sides), rand.NewPCG(1, 2)
	for rounds > 0 {
		var got, want tally
		seed := seeds.Uint64()
		played := fast.playShoe(seed, rounds, &got)
		if engine.playShoe(seed, rounds, &want) != played || got != want {
			t.Fatalf("%s beside %d under %s, shoe %d:\nkernel %v\nengine %v", s.Name(), others, s.Rules().Canonical(), seed, got, want)
		}
		rounds -= played
	}
	if *fast.sideResults() != *engine.sideResults() {
		t.Errorf("under %s, the side bets fare otherwise on the kernel", s.Rules().Canonical())
	}
}

func TestKernelPlaysAsTheEngineUnderEveryKey(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(4, 4))
	for range 40 * *effort {
		rules := reference.RandomRules(t, random)
		wild := newStrategy(t, wildChart(t, rules, random), rules, strategy.Options{})
		compare(t, wild, 0, 1500)
		compare(t, wild, 1+random.IntN(blackjack.MaxSeats-1), 500)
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
		"classic", "vegas", "european", "single-deck penetration=0.9", "endless", "spanish-21", "free-bet side_lucky=200,100,50,30,15,3,2,2",
		"decks=1 penetration=0.9 hole_card=none surrender=early", "decks=1 surrender=early double_then=play-on hit_split_aces=true",
	} {
		rules := reference.Rules(t, text)
		for j, method := range methods {
			options := strategy.Options{System: &count.Systems[(i+j)%len(count.Systems)], Method: method, Indexes: indexes}
			if method.AceSide {
				options.System, options.LeaveBelow = &count.Systems[3+i%4], new(-2)
			}
			compare(t, newStrategy(t, "", rules, options), 0, 8000)
			options.TwoHandsFrom = new(1)
			compare(t, newStrategy(t, "", rules, options), (i+j)%(blackjack.MaxSeats-1), 4000)
		}
	}
}

func TestKernelPlaysTheLongestRounds(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"decks=1 penetration=0.9", "decks=infinite", "decks=8 penetration=0.9 dealer_max_draws=10"} {
		rules := reference.Rules(t, text+" aces_low=true both_bust=push hit_split_aces=true resplit_aces=true")
		greedy := chartFile(t, rules, func(row chart.Row) string { return [...]string{"H", "H", "P"}[row.Kind] })
		compare(t, newStrategy(t, greedy, rules, strategy.Options{}), 0, 15_000)
		compare(t, newStrategy(t, greedy, rules, strategy.Options{TwoHandsFrom: new(-count.MaxLevel)}), blackjack.MaxSeats-2, 3000)
	}
}

func TestKernelPlaysTheVariantsAsTheEngineDoes(t *testing.T) {
	t.Parallel()
	compare(t, newStrategy(t, "hilo", reference.Rules(t, "double-exposure decks=1"), strategy.Options{}), 0, 10_000)
	compare(t, newStrategy(t, "hilo", reference.Rules(t, "double-exposure decks=1"), strategy.Options{}), 3, 5000)
	// Suited trios come once in some thousands of rounds, and queens of hearts against a natural once in 60,000.
	compare(t, newStrategy(t, "basic", reference.Rules(t, "spanish-21 decks=infinite side_twenty=1000,125,19,9,4"), strategy.Options{}), 0, 200_000)
}

func TestKernelDrawsForQueensOfHeartsWithNoHoleCard(t *testing.T) {
	t.Parallel()
	// A hand that hits until it busts leaves the side bet as the dealer's only reason to draw.
	rules := reference.Rules(t, "decks=8 hole_card=none side_twenty=1000,125,19,9,4")
	busting := newStrategy(t, chartFile(t, rules, func(chart.Row) string { return "H" }), rules, strategy.Options{})
	for _, s := range []*strategy.Strategy{busting, newStrategy(t, "stand", rules, strategy.Options{})} {
		compare(t, s, 0, 300_000)
		compare(t, s, 1, 200_000)
	}
}

func TestARuleThatTheKernelDoesNotListFallsBackToTheEngine(t *testing.T) {
	s := Simulation{Strategy: newStrategy(t, "stand", reference.Rules(t, "ties=lose"), strategy.Options{})}
	listed := kernelRules
	defer func() { kernelRules = listed }()
	onKernel := s.OnKernel()
	kernelRules = slices.DeleteFunc(slices.Clone(listed), func(rule string) bool { return rule == "ties=lose" })
	if !onKernel || s.OnKernel() {
		t.Errorf("on the kernel: %v while the rule is listed, and %v once it is not", onKernel, s.OnKernel())
	}
}

func TestEveryHandHasAState(t *testing.T) {
	t.Parallel()
	const most = "spanish-21 free_double=9-11 free_split=not-tens hole_card=none surrender=early original_bets_only=true "
	for _, text := range []string{most, most + "rescue=false double_then=play-on", most + "bonuses=none charlie=7 rescue=false double_then=play-on"} {
		if n := len(newHandGraph(reference.Rules(t, text)).hands); n > maxStates {
			t.Errorf("%s: %d states do not fit in a move", text, n)
		}
	}
}
