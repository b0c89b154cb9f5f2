// Package blackjack is Feltwire's blackjack engine and exact solver, for use in any Go program. It gives the return of
// a set of rules, their basic strategy and the value of each action, and it deals a game in process. It needs no server.
//
// Start from a [Preset], and change it [Rules.With] any key in docs/rules.md.
package blackjack

import (
	"cmp"

	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
)

// Rules are a table's rules. They are a value that never changes, and the zero Rules are the preset "classic".
type Rules struct {
	changed engine.Rules
}

// Preset returns the rules of this name, such as "classic", "vegas" or "european".
func Preset(name string) (Rules, error) {
	rules, err := engine.Preset(name)
	return Rules{rules}, err
}

// Presets returns the names that [Preset] takes. Later versions may have more.
func Presets() []string {
	var names []string
	for _, preset := range engine.Presets() {
		names = append(names, preset.Name)
	}
	return names
}

// With returns the rules with one key changed, as in With("decks", "2"). It refuses an unknown key, or a value that the
// key never takes. Keys may contradict each other on the way to the rules that you want: see [Rules.Validate].
func (r Rules) With(key, value string) (Rules, error) {
	rules := r.inner()
	if err := rules.Set(key, value); err != nil {
		return r, err
	}
	return Rules{*rules}, nil
}

// Validate names the keys that contradict each other. Every function that takes Rules calls it.
func (r Rules) Validate() error { return r.inner().Validate() }

// String returns a preset's name, or else "classic" and each key=value that differs from it.
func (r Rules) String() string { return cmp.Or(r.inner().PresetName(), r.inner().Canonical()) }

func (r Rules) inner() *engine.Rules { return new(cmp.Or(r.changed, engine.Classic())) }

// Edge returns the player's expected result under best play, on the first round of a full shoe, in opening bets:
// -0.004 is a house edge of 0.4%. It is exact, and takes a fraction of a second. Side bets are no part of it.
func Edge(rules Rules) (float64, error) {
	if err := rules.Validate(); err != nil {
		return 0, err
	}
	return solver.Edge(rules.inner()), nil
}
