// Package games fits each game's engine to a table: one adapter for each.
package games

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/game/cards"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// Kind is a game under one set of checked rules.
type Kind struct {
	// Rules has every rule set.
	Rules *dealerv1.Rules
	// Key is the same text for the same rules, and stays so in later releases: solo tables are stored under it.
	Key string
	// Preset is true if the rules are one of those that ship.
	Preset bool
	// FavoursPlayer reports whether some bet, well played and without counting, may return more than it costs.
	// It is asked when a dealer starts, so for a preset it must be quick.
	FavoursPlayer func() bool
	MaxSeats      int
	// New returns a game with no shoe yet, that deals the stacked cards first.
	New func(stacked []cards.Card) table.Game
}
