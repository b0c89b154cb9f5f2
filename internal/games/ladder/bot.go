package ladder

import (
	"cmp"
	"context"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/games/ladder/strategy"
	"github.com/feltwire/feltwire/internal/games/runs"
)

// Strategies names those that are built in.
func (Module) Strategies() []string { return []string{strategy.Default, "greedy"} }

func newStrategy(name string, _ any) (games.Strategy, error) {
	name = strings.ToLower(cmp.Or(name, strategy.Default))
	plays, err := strategy.New(name, 0)
	return games.FlatStrategy(name, func(prompt *dealerv1.Prompt) (*dealerv1.Command, error) {
		rules, state, err := parseRun(prompt)
		if err != nil {
			return nil, err
		}
		return command(plays(rules, state)), nil
	}), err
}

func climb(rules *engine.Rules) *games.Climb {
	return &games.Climb{
		Rungs: len(rules.Targets), Payout: rules.Payout,
		Simulate: func(ctx context.Context, plan runs.Plan) (games.Report, error) {
			return strategy.Simulate(ctx, *rules, plan)
		},
	}
}
