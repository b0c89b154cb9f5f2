package ladder

import (
	"cmp"
	"context"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/games/ladder/strategy"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/games/poker"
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

func parseRun(prompt *dealerv1.Prompt) (*engine.Rules, *engine.State, error) {
	rules, state, err := ladderwire.ParseQuestion(prompt.GetLadder())
	if err != nil {
		return nil, nil, games.BadRequest("prompt: %v", err)
	} else if !state.Open() {
		return nil, nil, games.BadRequest("prompt: the run is not open")
	}
	return &rules, &state, nil
}

// Preview scores a play without making it.
func (Module) Preview(prompt *dealerv1.Prompt, play *dealerv1.Command) (*dealerv1.PreviewResponse, error) {
	rules, state, err := parseRun(prompt)
	if err != nil {
		return nil, err
	} else if play.GetLadder().GetAction() != ladderv1.Action_ACTION_PLAY {
		return nil, games.IllegalMove("only a Ladder move that plays cards has a score")
	}
	move, err := check(state, play)
	if err != nil {
		return nil, err
	}
	held, _ := poker.Select(state.Hand, move.Cards) // in the hand's order, as a table scores them
	played := engine.Step{Kind: engine.Played, Cards: held.Of(state.Hand)}
	played.Scored = rules.Chips.Score(played.Cards)
	return &dealerv1.PreviewResponse{Game: &dealerv1.PreviewResponse_Ladder{Ladder: ladderwire.Steps([]engine.Step{played}).Steps[0].Scored}}, nil
}

// Hint gives the planner's move and, within a rung, the chance of clearing it.
func (Module) Hint(prompt *dealerv1.Prompt) (func() *dealerv1.HintResponse, error) {
	rules, state, err := parseRun(prompt)
	return func() *dealerv1.HintResponse {
		move := strategy.Advise(rules, state)
		hint := &dealerv1.HintResponse{Command: command(move)}
		if state.Stage == engine.Playing {
			hint.ClearChance = new(strategy.Chance(rules, state, move))
		}
		return hint
	}, err
}
