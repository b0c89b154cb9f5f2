// Package games fits each game's engine to a table: one adapter for each.
package games

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// Replayer is a game whose rounds have seeds that a player is told.
type Replayer interface {
	// Replay gives the first round a seed, in place of the one from its shoe.
	Replay(seed uint64)
}

// Kind is a game under one set of checked rules.
type Kind struct {
	// Rules has every rule set.
	Rules *dealerv1.Rules
	// Key is the same text for the same rules, and stays so in later releases: solo tables are stored under it.
	Key string
	// Family is the Key of the rules that these are a player's choice within, such as a deck. It may be empty.
	Family string
	// Day is set for rules that deal everybody the same cards on that day, and take no bet.
	Day string
	// Renews is true if what the House adds to the rules changes over time.
	Renews bool
	// Preset is true if the rules are one of those that ship.
	Preset bool
	// FavoursPlayer reports whether some bet, well played and without counting, may return more than it costs.
	// It is asked when a dealer starts, so for a preset it must be quick.
	FavoursPlayer func() bool
	MaxSeats      int
	// New returns a game with no shoe yet, that deals the stacked cards first.
	New func(stacked []cards.Card) table.Game
}
