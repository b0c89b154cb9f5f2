package games

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/wire"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

// Resolve checks rules, and returns their game. No rules at all are classic blackjack.
func Resolve(rules *dealerv1.Rules) (kind Kind, err error) {
	if err := wire.CheckKnown(rules); err != nil {
		return Kind{}, refusal.New(dealerv1.Reason_REASON_BAD_RULES, "for this dealer, %v", err)
	}
	if ladder := rules.GetLadder(); ladder != nil {
		kind, err = newLadder(ladder)
	} else {
		kind, err = newBlackjack(rules.GetBlackjack())
	}
	if err != nil {
		return Kind{}, refusal.New(dealerv1.Reason_REASON_BAD_RULES, "%v", err)
	}
	return kind, nil
}
