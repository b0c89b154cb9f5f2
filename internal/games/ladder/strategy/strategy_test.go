package strategy_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	game "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/strategy"
	"github.com/feltwire/feltwire/internal/games/runs"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func simulate(t testing.TB, strategy string, count int64, threads int) ladder.Report {
	report, err := ladder.Simulate(t.Context(), game.Standard(), runs.Plan{Strategy: strategy, Runs: count, Threads: threads, Seed: 1})
	if err != nil || report.Rounds != count {
		t.Fatalf("%d runs gave %+v, %v", count, report, err)
	}
	return report
}

func planner(t testing.TB) ladder.Strategy {
	strategy, err := ladder.New("Planner", 1)
	if err != nil {
		t.Fatal(err)
	}
	return strategy
}

func TestPlannerClearsFarMoreRungsThanGreedy(t *testing.T) {
	greedy, planner := simulate(t, "greedy", 1000, 0), simulate(t, "planner", 40, 0)
	if gap := planner.Mean - greedy.Mean - 4*math.Hypot(greedy.Stderr, planner.Stderr); gap < 1.5 {
		t.Errorf("the planner clears %v rungs, and greedy %v", planner.Rungs, greedy.Rungs)
	}
}

func TestThreadsDoNotChangeTheResult(t *testing.T) {
	if one, two := simulate(t, "planner", 6, 1), simulate(t, "planner", 6, 2); !reflect.DeepEqual(one, two) {
		t.Errorf("one thread gives %+v, and two give %+v", one, two)
	}
}

func TestPlannerMovesLegallyUnderAnyRules(t *testing.T) {
	plan := planner(t)
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 5))
		rules := reference.RandomLadderRules(t, random)
		run := game.New(rules, reference.Cards(t, strings.Repeat("Ks ", random.IntN(2)*20)))
		for run.Start(shoe.Key{Secret: shoe.PracticeSecret(seed, 1)}, chips.One); run.State().Open(); {
			move := reference.RandomLadderMove(random, run.State()) // leads it to places that it would avoid
			if random.IntN(3) == 0 {
				move = plan(&rules, run.State())
			}
			if refused := run.State().Check(move); refused != nil {
				t.Fatalf("seed %d: %v: %v", seed, move, refused)
			}
			run.Apply(move)
		}
	}
}

func TestPlannerWeighsADiscardAgainstTheTarget(t *testing.T) {
	for target, want := range map[string]string{"15": "play Ks", "250": "discard 8d 4h 3d 2c"} {
		rules := reference.LadderRules(t, "plays=1 discards=1 returns_pct=0,1 targets="+target)
		run := game.New(rules, reference.Cards(t, "Ks Qs 9s 6s 8d 4h 3d 2c"))
		run.Start(shoe.Key{}, chips.One)
		if got := planner(t)(&rules, run.State()).String(); got != want {
			t.Errorf("for %s points it would %s, want %s", target, got, want)
		}
	}
}

// The best play in this hand is a pair of twos, which leaves little hope.
func TestTheAdviceDrawsToAFlushAndKnowsItsChance(t *testing.T) {
	rules := game.Standard()
	run := game.New(rules, reference.Cards(t, "Ad Kd Qd 2d 8c 4c 3s 2h"))
	run.Start(shoe.Key{}, chips.One)
	move := ladder.Advise(&rules, run.State())
	if move.Action != game.Discard || strings.Contains(cards.Format(move.Cards), "d") || ladder.Chance(&rules, run.State(), move) < 0.9 {
		t.Errorf("it advises %v, with the chance %v", move, ladder.Chance(&rules, run.State(), move))
	}

	// With one discard and one play, four new cards must bring one of 13 spades in 52: the stacked cards are extra.
	rules = reference.LadderRules(t, "plays=1 discards=1 returns_pct=0,1 targets=290")
	run = game.New(rules, reference.Cards(t, "Ks Qs Js 8s 7d 4h 3d 2c"))
	run.Start(shoe.Key{}, chips.One)
	const exact = 1 - 39.0*38*37*36/(52*51*50*49)
	if got := ladder.Chance(&rules, run.State(), ladder.Advise(&rules, run.State())); math.Abs(got-exact) > 0.06 {
		t.Errorf("the chance of a flush is given as %v, and is %v", got, exact)
	}
}

func TestTallyGivesAMeanAndItsStandardError(t *testing.T) {
	var tally runs.Tally
	for _, cleared := range []int{0, 2, 2, 4} {
		tally.Add(cleared)
	}
	if got := tally.Rungs(); got.String() != "2.000 +- 0.816" || !reflect.DeepEqual(got.Runs, []int64{1, 0, 2, 0, 1}) {
		t.Errorf("got %v from %v", got, got.Runs)
	}
}

func TestSimulateSaysWhyItStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	sim := runs.Plan{Strategy: "greedy", Runs: math.MaxInt64}
	if report, err := ladder.Simulate(ctx, game.Standard(), sim); !errors.Is(err, context.Canceled) || report.Rounds != 0 {
		t.Errorf("a cancelled run gave %+v, %v", report, err)
	}
	sim.Strategy = "basic"
	if _, err := ladder.Simulate(t.Context(), game.Standard(), sim); err == nil || !strings.Contains(err.Error(), "greedy and planner") {
		t.Errorf("an unknown strategy gave %v", err)
	}
}

func BenchmarkPlannerRun(b *testing.B) { simulate(b, "planner", int64(b.N), 1) }
