// Package blackjack is blackjack as a games.Module: it joins the engine, the strategies and the wire conversions.
package blackjack

import (
	"cmp"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/blackjack/wording"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// Module is blackjack.
type Module struct{}

// Info describes the game.
func (Module) Info() games.Info {
	return games.Info{Name: "blackjack", Title: "blackjack", MaxSeats: engine.MaxSeats, ParseCards: cards.ParseRanks}
}

// Presets returns the named tables, classic first.
func (Module) Presets() (presets []games.Named) {
	for _, preset := range engine.Presets() {
		presets = append(presets, games.Named{Name: preset.Name, Rules: Message(preset.Rules)})
	}
	return presets
}

// Message returns rules as a table's.
func Message(rules engine.Rules) *dealerv1.Rules {
	return &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: blackjackwire.Rules(rules)}}
}

// Draft is blackjack's rules as a games.Draft.
type Draft struct{ engine.Rules }

// Message returns the rules as a table's.
func (d *Draft) Message() *dealerv1.Rules { return Message(d.Rules) }

// Draft returns a preset.
func (Module) Draft(preset string) (games.Draft, error) {
	rules, err := engine.Preset(cmp.Or(preset, "classic"))
	return &Draft{rules}, err
}

// Resolve checks rules. No rules at all are the classic ones.
func (m Module) Resolve(message *dealerv1.Rules) (games.Kind, error) {
	rules, err := blackjackwire.ParseRules(message.GetBlackjack())
	if err != nil {
		return games.Kind{}, err
	}
	key, judge := "blackjack "+rules.Canonical(), strategy.NewJudge(&rules)
	return games.Kind{
		Info: m.Info(), Rules: Message(rules), Key: key, Preset: rules.PresetName() != "", Scoring: scoring(&rules, key),
		Pairs: rules.Pairs, NewStrategy: func(name string, options any) (games.Strategy, error) { return newStrategy(&rules, name, options) },
		FavoursPlayer: func() bool { return favoursPlayer(&rules) },
		Phrases:       func() map[string]*dealerv1.Phrase { return wording.Phrases(&rules) },
		Form:          func() []*dealerv1.RuleSetting { return wording.Form(&rules) },
		SafeToStake:   safeToStake(&rules),
		New:           func(stacked []cards.Card) games.Game { return game{rules.NewGame(stacked), judge} },
	}, nil
}
