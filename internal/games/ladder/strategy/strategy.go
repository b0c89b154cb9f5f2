// Package strategy holds the strategies that play Ladder, and a simulator that measures them.
//
// The planner lists the plays and discards worth trying, and plays each to the end of the rung on sampled orders
// of the draw pile. It drops the worse half and samples again until one is left. Between rungs it copies the same
// high card each time. It was tuned under the standard rules. Its stated chance comes from samples that are
// finished by rule of thumb, so it errs a little low.
package strategy

import (
	"fmt"
	"strings"

	game "github.com/feltwire/feltwire/internal/games/ladder/engine"
)

// Default names the strategy that plays unless another is asked for.
const Default = "planner"

// Strategy chooses a legal move in an open run. It sees only what a player may, keeps nothing between calls, and is
// safe for concurrent use.
type Strategy func(rules *game.Rules, state *game.State) game.Move

// New returns a strategy by name. The same seed and state always give the same move.
func New(name string, seed uint64) (Strategy, error) {
	switch strings.ToLower(name) {
	case "greedy":
		return func(rules *game.Rules, state *game.State) game.Move { return state.Hint(rules) }, nil
	case "planner":
		return func(rules *game.Rules, state *game.State) game.Move { return plan(rules, state, seed) }, nil
	}
	return nil, fmt.Errorf("unknown strategy %.40q: Ladder's are greedy and planner", name)
}
