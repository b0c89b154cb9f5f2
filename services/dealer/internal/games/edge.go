package games

import (
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
)

// favourablePresets spares each start the solver. A test holds it to solvedFavoursPlayer.
var favourablePresets = []string{"friendly", "low-ace", "high-roller"}

func blackjackFavoursPlayer(rules *blackjack.Rules) bool {
	if name := rules.PresetName(); name != "" {
		return slices.Contains(favourablePresets, name)
	}
	return solvedFavoursPlayer(rules)
}

func solvedFavoursPlayer(rules *blackjack.Rules) bool {
	return solver.FavourableSides(rules) != nil || solver.Edge(rules) > solver.Tie
}

// ladderFavoursPlayer errs on the house's side. Best play is not known, and good play beats the standard rules.
func ladderFavoursPlayer(rules ladder.Rules) bool { return slices.Max(rules.ReturnsPct) > 100 }
