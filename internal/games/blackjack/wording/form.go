package wording

import (
	"errors"
	"slices"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
)

// Form returns a setting for each key that has usual values and is not moot under these rules.
func Form(rules *engine.Rules) (form []*dealerv1.RuleSetting) {
	for _, key := range engine.Keys() {
		values := key.Usual()
		if len(values) == 0 || key.Moot(rules) {
			continue
		}
		isSwitch, current := len(values) == 2, key.Text(rules)
		if !slices.Contains(values, current) && isSwitch {
			values[1] = current // A pay table has other odds than the usual ones.
		} else if !slices.Contains(values, current) {
			values = append(values, current)
		}
		setting := &dealerv1.RuleSetting{Key: key.Name, Label: &phrase{Id: "rule." + key.Name}, Chosen: int32(slices.Index(values, current))}
		for _, text := range values {
			setting.Options = append(setting.Options, option(&key, *rules, text))
		}
		if isSwitch {
			setting.Label, setting.Options[0].Text, setting.Options[1].Text = setting.Options[1].Text, nil, nil
		}
		form = append(form, setting)
	}
	return form
}

func option(key *engine.Key, rules engine.Rules, text string) *dealerv1.RuleOption {
	_ = rules.Set(key.Name, text) // It is a usual value, or else the one that the key already has.
	change := &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: blackjackwire.OneRule(&rules, key)}}
	option := &dealerv1.RuleOption{Value: text, Text: value(key, &rules), Change: change}
	if key.Kind == engine.KindOdds {
		option.Text = literal(text) // The setting's label says the rest.
	}
	if conflict, found := errors.AsType[*engine.Conflict](rules.Validate()); found {
		for _, other := range engine.Keys() {
			if other.Name != key.Name && slices.Contains(conflict.Keys[:], other.Name) {
				option.Conflict = value(&other, &rules)
			}
		}
	}
	return option
}
