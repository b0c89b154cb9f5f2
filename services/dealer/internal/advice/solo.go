package advice

import (
	"context"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

var notSolo = refusal.BadRequest("the prompt asks for no move in a solo game; for blackjack, call Advise or GetChart")

// Preview scores a play that answers a solo game's prompt.
func Preview(prompt *dealerv1.Prompt, command *dealerv1.Command) (*dealerv1.PreviewResponse, error) {
	planner, ok := all.Of(prompt).(games.Planner)
	if !ok {
		return nil, notSolo
	}
	return planner.Preview(prompt, command)
}

// Hint answers a solo game's prompt, or a match's prompt for a bet. A planner may think for a while, so it takes its turn
// at the solver.
func (a *Adviser) Hint(ctx context.Context, prompt *dealerv1.Prompt) (hint *dealerv1.HintResponse, err error) {
	if prompt.GetMatch() != nil && prompt.GetBet() != nil {
		return hintMatchBet(prompt)
	}
	planner, ok := all.Of(prompt).(games.Planner)
	if !ok {
		return nil, notSolo
	}
	think, err := planner.Hint(prompt)
	if err != nil {
		return nil, err
	}
	err = a.work(ctx, func() {
		hint = think()
		hint.Command.TurnId = prompt.GetTurnId()
	})
	return hint, err
}
