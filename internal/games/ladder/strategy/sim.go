package strategy

import (
	"context"

	game "github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/games/runs"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// Report is the result of a simulation.
type Report struct {
	runs.Report
	WonPct float64 `json:"won_pct"` // WinPct, under the name that released scripts read
}

// Simulate plays runs under valid rules. The nth has the cards of the nth run at a practice table with the same seed.
// If ctx ends first, it returns the cause, and a report of the runs that were finished.
func Simulate(ctx context.Context, rules game.Rules, plan runs.Plan) (Report, error) {
	strategy, err := New(plan.Strategy, plan.Seed)
	if err != nil {
		return Report{}, err
	}
	tally := plan.Play(ctx, func() func(uint64) int {
		run := game.New(rules, nil)
		return func(n uint64) int {
			for run.Start(shoe.Key{Secret: shoe.PracticeSecret(plan.Seed, n)}, rules.MinBet); run.State().Open(); {
				run.Apply(strategy(&rules, run.State()))
			}
			return run.State().Cleared()
		}
	})
	report := tally.Report(len(rules.Targets), func(cleared int) int { return rules.ReturnsPct[cleared] })
	return Report{report, report.WinPct}, context.Cause(ctx)
}
