package wire

import (
	"fmt"
	"math"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
)

// ParseTally returns nil for a tally that is not set, which strategies take for a fresh shoe.
func ParseTally(message *cardsv1.Tally) (*blackjack.Tally, error) {
	if message == nil {
		return nil, nil
	}
	var tally blackjack.Tally
	if len(message.GetByRank()) != len(tally) {
		return nil, fmt.Errorf("a tally has %d counts, from aces to kings, not %d", len(tally), len(message.GetByRank()))
	}
	for rank, count := range message.GetByRank() {
		tally[rank] = uint16(min(count, math.MaxUint16))
	}
	return &tally, nil
}

// Advice converts advice to protobuf, best first.
func Advice(advice solver.Advice) *blackjackv1.Advice {
	message := new(blackjackv1.Advice)
	for _, action := range advice.Ranked() {
		message.Values = append(message.Values, &blackjackv1.ActionValue{Action: Action(action), Ev: advice.Value[action]})
	}
	return message
}
