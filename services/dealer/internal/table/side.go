package table

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

func (t *Table) checkSideBets(asked []*dealerv1.SideBet) (kept []*dealerv1.SideBet, sum chips.Chips, err error) {
	if kept, sum, err = t.terms.CheckSides(asked); err != nil {
		return nil, 0, refusal.New(dealerv1.Reason_REASON_BAD_BET, "%v", err)
	}
	return kept, sum, nil
}

func (t *Table) sideBetOffer() *dealerv1.SideBetOffer {
	if t.terms.Sides == nil {
		return nil
	}
	return t.terms.Sides.Offer()
}
