package sim

import (
	"sync"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// SideReturn is how a side bet fared, in percent of its own stakes.
type SideReturn struct {
	Rounds int64       `json:"rounds"`
	Stake  chips.Chips `json:"stake"` // on each
	Net    float64     `json:"net"`   // in chips
	Return
}

// sideTally sums what one chip on each side bet won. The zero sideTally is empty, and threads may share one.
type sideTally struct {
	mu     sync.Mutex
	shares []*[blackjack.Sides]sums
}

// share returns sums for one thread to fill.
func (t *sideTally) share() *[blackjack.Sides]sums {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.shares = append(t.shares, new([blackjack.Sides]sums))
	return t.shares[len(t.shares)-1]
}

func (t *sideTally) report(stakes blackjack.SideStakes) map[string]SideReturn {
	returns := map[string]SideReturn{}
	for side := range blackjack.Sides {
		if stakes[side] == 0 {
			continue
		}
		var total sums
		for _, share := range t.shares {
			total.add(share[side])
		}
		var m moments
		m.add(total, 1, 1)
		returns[side.String()] = SideReturn{total.rounds, stakes[side], float64(total.net) * float64(stakes[side]/chips.One) / float64(chips.One), m.ratio()}
	}
	return returns
}

// betSides has the strategy's first seat put one chip on each of these side bets.
func (e *engine) betSides(stakes blackjack.SideStakes, won *[blackjack.Sides]sums) {
	for side, stake := range stakes {
		e.bets[e.others].Sides[side] = min(stake, chips.One)
	}
	e.sides = won
}

// sideNet returns what one side bet of the round just played won.
func (e *engine) sideNet(side blackjack.Side) chips.Chips {
	seat := &e.game.Seats()[e.others]
	return e.game.SidePayout(seat, side) - seat.Sides[side].Stake
}

func (e *engine) tallySides() {
	for side := range blackjack.Sides {
		net := e.sideNet(side)
		e.sides[side].add(sums{rounds: 1, net: int64(net), squares: uint64(net * net)})
	}
}
