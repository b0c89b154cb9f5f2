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
	switch game := rules.GetGame().(type) {
	case *dealerv1.Rules_Ladder:
		kind, err = newLadder(game.Ladder)
	case *dealerv1.Rules_Summit:
		kind, err = newSummit(game.Summit)
	default:
		kind, err = newBlackjack(rules.GetBlackjack())
	}
	if err != nil {
		return Kind{}, refusal.New(dealerv1.Reason_REASON_BAD_RULES, "%v", err)
	}
	return kind, nil
}
