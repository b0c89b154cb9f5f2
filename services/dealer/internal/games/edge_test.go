package games

import (
	"testing"

	"github.com/feltwire/feltwire/internal/game/blackjack"
)

func TestThePresetsThatFavourThePlayerAreThoseThatTheSolverFinds(t *testing.T) {
	for _, preset := range blackjack.Presets() {
		if listed, solved := blackjackFavoursPlayer(&preset.Rules), solvedFavoursPlayer(&preset.Rules); listed != solved {
			t.Errorf("%s is listed as %v, and solved as %v", preset.Name, listed, solved)
		}
	}
}
