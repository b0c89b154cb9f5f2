package strategy_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/games/playout"
	"github.com/feltwire/feltwire/internal/games/runs"
	game "github.com/feltwire/feltwire/internal/games/summit/engine"
	summit "github.com/feltwire/feltwire/internal/games/summit/strategy"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
)

func simulate(t *testing.T, strategy string, count int64, threads int) summit.Report {
	report, err := summit.Simulate(t.Context(), game.Standard(), runs.Plan{Strategy: strategy, Runs: count, Threads: threads, Seed: 1})
	if err != nil || report.Rounds != count {
		t.Fatalf("%d runs gave %+v, %v", count, report, err)
	}
	return report
}

// docs/summit.md has the balance itself, from many more runs.
func TestEachStrategyClimbsFurtherThanTheLast(t *testing.T) {
	random, greedy, planner := simulate(t, "random", 500, 0), simulate(t, "greedy", 100, 0), simulate(t, "planner", 12, 0)
	if random.WinPct > 0 || random.Mean > 1 || greedy.WinPct > 15 || greedy.Mean < 2 || planner.WinPct == 0 || planner.Mean < 14 {
		t.Errorf("random %+v\ngreedy %+v\nplanner %+v", random.Report, greedy.Report, planner.Report)
	}
	if alone := simulate(t, "greedy", 100, 1); !reflect.DeepEqual(alone, greedy) {
		t.Errorf("one thread gives %+v, and many %+v", alone, greedy)
	}
}

// A strategy is given the run as it comes back from the contract, so it can use nothing that a player cannot see.
func TestEveryMoveIsLegalAndFollowsFromTheQuestionAlone(t *testing.T) {
	source, content := playout.NewSampler(5, 6), game.BuiltIn()
	for n := range 36 {
		rules := game.Standard()
		rules.Deck, rules.HandSize, rules.Plays, rules.Discards = content.Decks[n%len(content.Decks)].Name, 1+source.Below(11), 1+source.Below(5), source.Below(4)
		rules.Targets, rules.ReturnsPct, rules.Coins = []int64{100, 300}, []int{0, 0, 0}, source.Below(30)
		for i := range 3 {
			rules.StartJokers = append(rules.StartJokers, content.Jokers[(3*n+i)%len(content.Jokers)].Name)
		}
		only, boss := *content, *content.Bosses[n%len(content.Bosses)]
		boss.FromStage, only.Bosses, rules.Content = 1, []*game.Boss{&boss}, &only
		strategy, _ := summit.New([]string{"planner", "planner", "greedy", "random"}[n%4], 0)
		run := game.New(rules, nil)
		for run.Start(uint64(n), 0); run.State().Open(); {
			seen, err := summitwire.ParseQuestion(summitwire.Question(run.State()))
			if err != nil {
				t.Fatal(err)
			}
			before, move := run.Checkpoint(), strategy(seen)
			if own := strategy(run.State()); own.String() != move.String() || run.State().Check(move) != nil || !slices.Equal(before, run.Checkpoint()) {
				t.Fatalf("run %d: the question gives %v, and the state %v, which is refused with %v", n, move, own, run.State().Check(move))
			}
			run.Apply(move)
		}
	}
}

// followHints plays a rung out, and returns the chance that each hint stated.
func followHints(run *game.Game) (chances []float64) {
	for run.State().Phase == game.Playing {
		move, chance := summit.Advise(run.State())
		chances = append(chances, chance)
		run.Apply(move)
	}
	return chances
}

func TestTheHintCashesInTwoPairThatNearlyClearsTheRung(t *testing.T) {
	run := game.New(game.Standard(), nil)
	run.Start(9962573982785215765, 0)
	first, _ := game.ParseMove("play 9s 9c 6h 6s")
	run.Apply(first)
	if move, _ := summit.Advise(run.State()); !strings.HasPrefix(move.String(), "play Ks Kc") {
		t.Errorf("with %v, the hint is %v", run.State().Hand, move)
	}
	if followHints(run); run.State().Cleared != 1 {
		t.Error("the hints lost the rung")
	}
}

func TestThePlannerNearlyAlwaysClearsTheFirstRung(t *testing.T) {
	const rungs = 1000
	planner, _ := summit.New("planner", 0)
	run, cleared := game.New(game.Standard(), nil), 0
	for n := range uint64(rungs) {
		for run.Start(n, 0); run.State().Phase == game.Playing; {
			run.Apply(planner(run.State()))
		}
		cleared += run.State().Cleared
	}
	if t.Logf("it cleared %d of %d", cleared, rungs); cleared < rungs*99/100 {
		t.Fail()
	}
}

func TestStatedChancesMatchOutcomes(t *testing.T) {
	bands := []struct{ upTo, tolerance, hints, promised, cleared float64 }{
		{upTo: 0.3, tolerance: 0.06}, {upTo: 0.6, tolerance: 0.1}, {upTo: 0.9, tolerance: 0.08}, {upTo: 0.99, tolerance: 0.03}, {upTo: 1},
	}
	for n := range uint64(200) {
		rules := game.Standard()
		rules.Targets[0] = 400 + 200*int64(n%4)
		run := game.New(rules, nil)
		run.Start(n, 0)
		for _, chance := range followHints(run) {
			at := 0
			for chance > bands[at].upTo {
				at++
			}
			band := &bands[at]
			band.hints, band.promised, band.cleared = band.hints+1, band.promised+chance, band.cleared+float64(run.State().Cleared)
		}
	}
	for _, band := range bands {
		promised, cleared := band.promised/band.hints, band.cleared/band.hints
		t.Logf("%.0f hints promised %.3f, and %.3f of them cleared the rung", band.hints, promised, cleared)
		if band.hints < 30 || math.Abs(promised-cleared) > band.tolerance {
			t.Fail()
		}
	}
}

// A step is a move chosen and made, with its share of starting the next run.
func BenchmarkRandomPlay(b *testing.B) {
	rich := game.Standard()
	rich.Targets, rich.Coins = slices.Repeat([]int64{20}, 8), 50
	for name, rules := range map[string]game.Rules{"standard": game.Standard(), "long runs with shops": rich} {
		b.Run(name, func(b *testing.B) {
			run, source := game.New(rules, nil), playout.NewSampler(1, 1)
			for b.Loop() {
				if !run.State().Open() {
					run.Start(source.Uint64(), 0)
				}
				run.Apply(summit.Random(run.State(), source))
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "steps/s")
		})
	}
}

// Each hint of whole runs is timed, and the slowest is reported too.
func BenchmarkHint(b *testing.B) {
	run, seed, slowest := game.New(game.Standard(), nil), uint64(0), 0.0
	for b.Loop() {
		if s := run.State(); !s.Open() || s.Won() {
			seed++
			run.Start(seed, 0)
		}
		began := b.Elapsed()
		move, _ := summit.Advise(run.State())
		slowest = max(slowest, 1000*(b.Elapsed()-began).Seconds())
		run.Apply(move)
	}
	b.ReportMetric(slowest, "slowest-ms")
}
