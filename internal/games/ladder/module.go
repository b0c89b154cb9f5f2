// Package ladder is Ladder as a games.Module: it joins the engine, the strategies and the wire conversions.
package ladder

import (
	"fmt"
	"slices"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
)

// Module is Ladder.
type Module struct{}

// Info describes the game.
func (Module) Info() games.Info {
	return games.Info{Name: "ladder", Title: "Ladder", MaxSeats: 1, ParseCards: cards.ParseList}
}

// Presets returns the standard rules.
func (Module) Presets() []games.Named {
	return []games.Named{{Name: "ladder", Rules: message(engine.Standard())}}
}

func message(rules engine.Rules) *dealerv1.Rules {
	return &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: ladderwire.Rules(rules)}}
}

// Draft is Ladder's rules as a games.Draft.
type Draft struct{ engine.Rules }

// Message returns the rules as a table's.
func (d *Draft) Message() *dealerv1.Rules { return message(d.Rules) }

// Draft returns the standard rules.
func (Module) Draft(preset string) (games.Draft, error) {
	if preset != "" && !strings.EqualFold(preset, "standard") {
		return nil, fmt.Errorf("unknown preset %.40q: Ladder's one preset is standard", preset)
	}
	return &Draft{engine.Standard()}, nil
}

// Resolve lays rules over the standard ones, and checks the result.
func (m Module) Resolve(overrides *dealerv1.Rules) (games.Kind, error) {
	rules, err := ladderwire.ParseRules(overrides.GetLadder())
	if err != nil {
		return games.Kind{}, err
	}
	return games.Kind{
		Info: m.Info(), Rules: message(rules), Key: key(rules), Preset: key(rules) == key(engine.Standard()), Scoring: scoring(rules),
		Pairs: rules.Pairs, NewStrategy: newStrategy, Climb: climb(&rules),
		// This errs on the house's side, since best play is not known and good play beats the standard rules.
		FavoursPlayer: func() bool { return slices.Max(rules.ReturnsPct) > 100 },
		New:           func(stacked []cards.Card) games.Game { return &game{rules: &rules, Game: engine.New(rules, stacked)} },
	}, nil
}

// key is frozen. A later rule may add to it only where it differs from its default.
func key(r engine.Rules) string {
	return fmt.Sprintf("ladder %d %d %d %d %v %v %d %d", r.Chips, r.HandSize, r.Plays, r.Discards, r.Targets, r.ReturnsPct, r.MinBet, r.MaxBet)
}
