// Package engine is the solo game of poker hands against rising targets: its rules and its runs.
// It has no I/O, clock or randomness of its own. A Game turns moves into Steps, and a State follows those steps, for
// the dealer and for every client alike.
package engine

import (
	"errors"
	"fmt"

	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/keys"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// The bounds on the rules.
const (
	MaxRungs = 32

	maxTurns     = 99
	maxTarget    = 1_000_000
	maxReturnPct = 100_000
)

// Rules are plain data. Their lists are never changed in place, so copies may share them.
type Rules struct {
	Chips          poker.ChipTable
	HandSize       int
	Plays          int   // in each rung
	Discards       int   // in each rung
	Targets        []int // one for each rung
	ReturnsPct     []int // by rungs cleared, from none
	MinBet, MaxBet chips.Chips
}

// Standard returns the rules that apply unless others are set.
func Standard() Rules {
	return Rules{
		Chips: poker.ByRank, HandSize: 8, Plays: 4, Discards: 3,
		Targets:    []int{300, 450, 600, 800, 1000, 1200},
		ReturnsPct: []int{0, 0, 0, 0, 50, 100, 300},
		MinBet:     chips.One, MaxBet: chips.Whole(500),
	}
}

// Payout returns what a bet of whole chips gives back, its stake included.
func (r *Rules) Payout(bet chips.Chips, cleared int) chips.Chips {
	return bet / chips.One * chips.Chips(r.ReturnsPct[cleared])
}

var ruleKeys = keys.Table[Rules]{
	keys.Choice("chips", []string{"", "rank", "face"}, func(r *Rules) *poker.ChipTable { return &r.Chips }),
	keys.Number("hand_size", 1, poker.MaxHandSize, func(r *Rules) *int { return &r.HandSize }),
	keys.Number("plays", 1, maxTurns, func(r *Rules) *int { return &r.Plays }),
	keys.Number("discards", 0, maxTurns, func(r *Rules) *int { return &r.Discards }),
	keys.Numbers("targets", 1, maxTarget, MaxRungs, func(r *Rules) *[]int { return &r.Targets }),
	keys.Numbers("returns_pct", 0, maxReturnPct, MaxRungs+1, func(r *Rules) *[]int { return &r.ReturnsPct }),
	keys.Bet("min_bet", func(r *Rules) *chips.Chips { return &r.MinBet }),
	keys.Bet("max_bet", func(r *Rules) *chips.Chips { return &r.MaxBet }),
}

// Set changes one rule. Call Validate once all are set.
func (r *Rules) Set(key, value string) error { return ruleKeys.Set(r, key, value) }

// Pairs returns every key with its value written as TOML, in the order of the manual.
func (r *Rules) Pairs() [][2]string { return ruleKeys.Pairs(r) }

// Validate reports a rule that is out of bounds, or contradicts another.
func (r *Rules) Validate() error {
	switch err, rungs := ruleKeys.Check(r), len(r.Targets); {
	case err != nil:
		return err
	case r.Chips != poker.ByRank && r.Chips != poker.ByFace:
		return errors.New("chips: it must be rank or face")
	case len(r.ReturnsPct) != rungs+1:
		return fmt.Errorf("returns_pct: it needs %d values to match targets, one for each of 0 to %d rungs cleared, but has %d",
			rungs+1, rungs, len(r.ReturnsPct))
	case r.MinBet > r.MaxBet:
		return fmt.Errorf("min_bet: %s is above max_bet, which is %s", r.MinBet, r.MaxBet)
	}
	return nil
}
