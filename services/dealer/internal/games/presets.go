package games

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
)

// Named is a set of rules that a dealer offers. Only a preset has a name.
type Named struct {
	Name  string
	Rules *dealerv1.Rules
}

// Presets returns the rules that ship, for every game, classic blackjack first.
func Presets() []Named {
	var presets []Named
	for _, preset := range blackjack.Presets() {
		presets = append(presets, Named{preset.Name, &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: blackjackwire.Rules(preset.Rules)}}})
	}
	return append(presets,
		Named{"ladder", &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: &ladderv1.Rules{}}}},
		Named{"summit", &dealerv1.Rules{Game: &dealerv1.Rules_Summit{Summit: &summitv1.Rules{}}}})
}
