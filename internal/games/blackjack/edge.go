package blackjack

import (
	"slices"

	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
)

// favourablePresets spares each start the solver. A test holds it to solvedFavoursPlayer.
var favourablePresets = []string{"friendly", "low-ace", "high-roller"}

func favoursPlayer(rules *engine.Rules) bool {
	if name := rules.PresetName(); name != "" {
		return slices.Contains(favourablePresets, name)
	}
	return solvedFavoursPlayer(rules)
}

func solvedFavoursPlayer(rules *engine.Rules) bool {
	return solver.FavourableSides(rules) != nil || solver.Edge(rules) > solver.Tie
}
