package blackjack

import (
	"testing"

	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

func TestThePresetsThatFavourThePlayerAreThoseThatTheSolverFinds(t *testing.T) {
	for _, preset := range engine.Presets() {
		if listed, solved := favoursPlayer(&preset.Rules), solvedFavoursPlayer(&preset.Rules); listed != solved {
			t.Errorf("%s is listed as %v, and solved as %v", preset.Name, listed, solved)
		}
	}
}
