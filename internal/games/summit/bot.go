package summit

import (
	"cmp"
	"context"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/runs"
	"github.com/feltwire/feltwire/internal/games/summit/engine"
	"github.com/feltwire/feltwire/internal/games/summit/strategy"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
)

// Strategies names those that are built in.
func (Module) Strategies() []string { return []string{strategy.Default, "greedy", "random"} }

func newStrategy(name string, _ any) (games.Strategy, error) {
	name = strings.ToLower(cmp.Or(name, strategy.Default))
	plays, err := strategy.New(name, 0)
	return games.FlatStrategy(name, func(prompt *dealerv1.Prompt) (*dealerv1.Command, error) {
		state, err := parseRun(prompt)
		if err != nil {
			return nil, err
		}
		return command(plays(state)), nil
	}), err
}

func climb(rules *engine.Rules) *games.Climb {
	return &games.Climb{
		Rungs: rules.Rungs(), Payout: rules.Payout,
		Simulate: func(ctx context.Context, plan runs.Plan) (games.Report, error) {
			return strategy.Simulate(ctx, *rules, plan)
		},
		Decks: func(round *dealerv1.Round) []string { return decks(rules, round) },
	}
}

func parseRun(prompt *dealerv1.Prompt) (*engine.State, error) {
	state, err := summitwire.ParseQuestion(prompt.GetSummit())
	if err != nil {
		return nil, games.BadRequest("prompt: %v", err)
	}
	return state, nil
}

// Hint gives the planner's move, and the chance of clearing the rung.
func (Module) Hint(prompt *dealerv1.Prompt) (func() *dealerv1.HintResponse, error) {
	state, err := parseRun(prompt)
	if err != nil {
		return nil, err
	}
	if effort := planningEffort(state); effort > maxPlanningEffort {
		return nil, games.Refuse(dealerv1.Reason_REASON_LIMIT_REACHED,
			"this run is too large for a hint: its turns, times its hand size, times a card's repeats come to %d, and the limit is %d", effort, maxPlanningEffort)
	}
	return func() *dealerv1.HintResponse {
		move, chance := strategy.Advise(state)
		return &dealerv1.HintResponse{Command: command(move), ClearChance: &chance}
	}, nil
}

// maxPlanningEffort is several times what the standard rules can reach. The planner cannot be interrupted, and under a
// table's own rules and jokers it could hold the solver for many seconds.
const maxPlanningEffort = 8000

// planningEffort bounds how often cards are scored in playing a rung out.
func planningEffort(state *engine.State) int {
	var jokers []*engine.Joker
	for _, slot := range state.Jokers {
		jokers = append(jokers, slot.Joker)
	}
	for _, offer := range state.Offers {
		if offer.Joker != nil {
			jokers = append(jokers, offer.Joker)
		}
	}
	allowed, repeats, copiers, most := state.Allowance(), 1, 0, 0
	for _, joker := range jokers {
		repeats, most = repeats+joker.Again, max(most, joker.Again)
		if joker.Copies {
			copiers++
		}
	}
	turns := max(allowed.Plays+allowed.Discards, state.Plays+state.Discards)
	return turns * max(allowed.HandSize, len(state.Hand)) * (repeats + copiers*most)
}

// Preview scores a play, step by step, without making it.
func (Module) Preview(prompt *dealerv1.Prompt, play *dealerv1.Command) (*dealerv1.PreviewResponse, error) {
	state, err := parseRun(prompt)
	if err != nil {
		return nil, err
	}
	move, err := check(state, play)
	if err != nil {
		return nil, err
	}
	if move.Action != engine.Play {
		return nil, games.IllegalMove("only a Summit move that plays cards has a score")
	}
	return &dealerv1.PreviewResponse{Game: &dealerv1.PreviewResponse_Summit{Summit: summitwire.Scored(state.Preview(move.Cards))}}, nil
}
