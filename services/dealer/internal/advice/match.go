package advice

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	module "github.com/feltwire/feltwire/internal/games/blackjack"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

// hintMatchBet answers a match's prompt for a bet. That takes microseconds, so it needs no turn at the solver.
func hintMatchBet(prompt *dealerv1.Prompt) (*dealerv1.HintResponse, error) {
	bet, err := module.MatchBet(prompt)
	if err != nil {
		return nil, refusal.BadRequest("prompt: %v", err)
	}
	return &dealerv1.HintResponse{Command: &dealerv1.Command{
		TurnId: prompt.GetTurnId(), Kind: &dealerv1.Command_Bet{Bet: &dealerv1.PlaceBet{AmountCents: int64(bet)}},
	}}, nil
}
