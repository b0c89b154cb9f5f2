package strategy_test

import (
	"math"
	"reflect"
	"slices"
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

func TestTheAdvisedChanceIsNearTheShareOfRungsThatTheAdviceClears(t *testing.T) {
	const rungs = 80
	rules := game.Standard()
	rules.Targets[0], rules.StartJokers = 2600, []string{"Two Boots"}
	planner, _ := summit.New("planner", 0)
	run, promised, cleared := game.New(rules, nil), 0.0, 0.0
	for n := range uint64(rungs) {
		run.Start(n, 0)
		_, chance := summit.Advise(run.State())
		for run.State().Phase == game.Playing {
			run.Apply(planner(run.State()))
		}
		promised, cleared = promised+chance/rungs, cleared+float64(run.State().Cleared)/rungs
	}
	t.Logf("it promised %.2f, and cleared %.2f", promised, cleared)
	if promised < 0.2 || promised > 0.9 || math.Abs(promised-cleared) > 0.15 {
		t.Fail()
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
