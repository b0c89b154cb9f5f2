package blackjack

import (
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/chips"
)

var edges, _ = lru.New[engine.Rules, float64](1 << 14) // fails only for a size below 1

// edgeOf is solver.Edge, which is solved once for all the Kinds with the same rules.
func edgeOf(rules *engine.Rules) float64 {
	edge, known := edges.Get(*rules)
	if !known {
		edge = solver.Edge(rules)
		edges.Add(*rules, edge)
	}
	return edge
}

// favourablePresets spares each start the solver. A test holds it to solvedFavoursPlayer.
var favourablePresets = []string{"friendly", "low-ace", "high-roller"}

func favoursPlayer(rules *engine.Rules) bool {
	if name := rules.PresetName(); name != "" {
		return slices.Contains(favourablePresets, name)
	}
	return solvedFavoursPlayer(rules)
}

func solvedFavoursPlayer(rules *engine.Rules) bool {
	return solver.FavourableSides(rules) != nil || edgeOf(rules) > solver.Tie
}

// A deeper cut or a wider spread of bets would let a card counter earn chips quickly, whatever the edge off the top.
const (
	deepestStakedCut = 0.75
	largestStakedBet = 500 * chips.One
)

// safeToStake returns the games.Kind's SafeToStake. A challenge has a bankroll of its own, so it is never staked.
func safeToStake(rules *engine.Rules) func() bool {
	if rules.Penetration > deepestStakedCut || rules.MaxBet > largestStakedBet || rules.Bankroll > 0 {
		return nil
	}
	return func() bool {
		if name := rules.PresetName(); name != "" {
			return !slices.Contains(favourablePresets, name)
		}
		for side := range rules.Offered() {
			if solver.SideEdge(rules, side) >= -solver.Tie {
				return false
			}
		}
		return edgeOf(rules) < -solver.Tie
	}
}

// maxReturn returns the games.Terms' MaxReturn.
func maxReturn(rules *engine.Rules) int64 {
	const perSplitHand = 10 // A doubled hand returns 4 bets, and no bonus brings a hand up to 10.
	bestOddsPct := int64(rules.NaturalPaysPct)
	for side := range rules.Offered() {
		bestOddsPct = max(bestOddsPct, int64(slices.Max(rules.Pays[side].OddsPct[:])))
	}
	return int64(rules.MaxHands)*perSplitHand + bestOddsPct/100
}
