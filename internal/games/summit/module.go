// Package summit is Summit as a games.Module: it joins the engine, the strategies and the wire conversions.
package summit

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/games/summit/wording"
)

// Module is Summit.
type Module struct{}

// Info describes the game.
func (Module) Info() games.Info {
	return games.Info{Name: "summit", Title: "Summit", MaxSeats: 1, Renews: true, TellsSeeds: true, ParseCards: cards.ParseList}
}

// Presets returns the standard rules.
func (Module) Presets() []games.Named {
	return []games.Named{{Name: "summit", Rules: message(&summitv1.Rules{})}}
}

func message(rules *summitv1.Rules) *dealerv1.Rules {
	return &dealerv1.Rules{Game: &dealerv1.Rules_Summit{Summit: rules}}
}

// Draft is Summit's rules as a games.Draft.
type Draft struct{ engine.Rules }

// Message returns the rules without their content, which is the dealer's to add.
func (d *Draft) Message() *dealerv1.Rules { return message(summitwire.Rules(&d.Rules)) }

// Draft returns the standard rules, or those of the daily run.
func (Module) Draft(preset string) (games.Draft, error) {
	rules := engine.Standard()
	if rules.Daily = strings.EqualFold(preset, "daily"); !rules.Daily && preset != "" && !strings.EqualFold(preset, "standard") {
		return nil, fmt.Errorf("unknown preset %.40q: Summit's are standard and daily", preset)
	}
	return &Draft{rules}, nil
}

// Resolve lays rules over the standard ones, and checks the result.
func (m Module) Resolve(overrides *dealerv1.Rules) (games.Kind, error) {
	rules, err := summitwire.ParseRules(overrides.GetSummit())
	if err != nil {
		return games.Kind{}, err
	}
	if !rules.Daily {
		rules.Day = ""
	}
	whole := summitwire.Rules(&rules)
	whole.Content = summitwire.Content(rules.Content)
	kind := games.Kind{
		Info: m.Info(), Rules: message(whole), Key: key(&rules, whole), Daily: rules.Daily, Day: rules.Day,
		Pairs: rules.Pairs, NewStrategy: newStrategy, Climb: climb(&rules),
		Preset:        rules.Plain() && rules.Content == engine.BuiltIn(),
		FavoursPlayer: func() bool { return !rules.Daily && slices.Max(rules.ReturnsPct) > 100 },
		Phrases:       func() map[string]*dealerv1.Phrase { return wording.All(&rules) },
		New:           func(stacked []cards.Card) games.Game { return &game{Game: engine.New(rules, stacked)} },
	}
	kind.Scoring = scoring(&rules, kind.Preset)
	if kind.Preset {
		kind.Family = "summit"
	}
	return kind, nil
}

// key is frozen. It leaves out the day, and whatever is this release's standard, so that a player who asks for
// Summit finds their open run again after midnight, and after a release that changes the content or the targets.
func key(rules *engine.Rules, whole *summitv1.Rules) string {
	text, usual := "summit", new(engine.Standard()).Pairs()
	for _, pair := range rules.Pairs() {
		if !slices.Contains(usual, pair) {
			text += " " + pair[0] + "=" + pair[1]
		}
	}
	own := &summitv1.Rules{Jokers: whole.Jokers}
	if rules.Content != engine.BuiltIn() {
		own.Content = whole.Content
	}
	if encoded, _ := (proto.MarshalOptions{Deterministic: true}).Marshal(own); len(encoded) > 0 { // its names are valid text
		text += fmt.Sprintf(" %x", sha256.Sum256(encoded))
	}
	return text
}
