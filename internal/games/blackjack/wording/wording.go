// Package wording says which messages of the clients' catalogues describe a set of blackjack rules. The terminal calls
// it, and the browser gets its phrases from DescribeRules.
//
// The messages are named after the table of keys, in catalogues/rules.*.toml: "rule.KEY=VALUE" for a value, "rule.KEY=n"
// for a number, and "rule.KEY" for the label of a key that has more than two values.
package wording

import (
	"fmt"
	"slices"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/wire"
)

type (
	phrase = dealerv1.Phrase
	blanks = map[string]*phrase
)

func literal(value any) *phrase { return &phrase{Text: fmt.Sprint(value)} }

func list(parts []*phrase) *phrase { return &phrase{Id: "list.comma", Parts: parts} }

// leading keys come first on a placard, which a narrow screen cuts short. The others follow in the table's order.
var leading = []string{
	"natural_pays", "naturals", "aces_low", "ties", "both_bust", "dealer_22", "player_21_wins", "charlie", "dealer_max_draws",
	"dealer_hits_soft_17", "decks", "pack",
}

var placardKeys = slices.SortedStableFunc(slices.Values(engine.Keys()), func(a, b engine.Key) int { return rank(a) - rank(b) })

// Placard lists the rules that a player must know: the basics, and each other rule that is not as in classic.
func Placard(rules *engine.Rules) []*dealerv1.Phrase {
	// Reading the changes back puts every moot key as it is in classic.
	inEffect := engine.Classic()
	listed := map[string]bool{"natural_pays": rules.HasNaturals(), "dealer_hits_soft_17": true, "decks": true}
	for _, change := range rules.Changes() {
		_ = inEffect.Set(change[0], change[1]) // Changes are written for Set.
		listed[change[0]] = true
	}
	listed["penetration"], listed["naturals"], inEffect.Naturals = false, !rules.HasNaturals(), rules.HasNaturals()

	var placard []*phrase
	for i := range placardKeys {
		if key := &placardKeys[i]; listed[key.Name] && key.Kind != engine.KindAmount && key.Kind != engine.KindPayTable {
			placard = append(placard, value(key, &inEffect))
		}
	}
	if rules.OffersSides() {
		placard = append(placard, &phrase{Id: "side.title"})
	}
	if rules.Goal > 0 {
		placard = append(placard, &phrase{Id: "rules.challenge", Blanks: blanks{"bankroll": amount(rules.Bankroll), "goal": amount(rules.Goal)}})
	}
	return placard
}

func rank(key engine.Key) int {
	if i := slices.Index(leading, key.Name); i >= 0 {
		return i
	}
	return len(leading)
}

func amount(whole chips.Chips) *phrase { return literal(whole.Grouped()) }

// value words what a key is set to.
func value(key *engine.Key, rules *engine.Rules) *phrase {
	exact, anyNumber := "rule."+key.Name+"="+key.Text(rules), "rule."+key.Name+"=n"
	switch side, isSide := key.Side(); {
	case isSide:
		return &phrase{Id: "side." + side.String()}
	case key.Kind == engine.KindSwitch, key.Kind == engine.KindChoice, key.Number(rules) == 0, exact == "rule.max_hands=1":
		return &phrase{Id: exact}
	case key.Kind == engine.KindCount:
		return &phrase{Id: anyNumber, Count: int32(key.Number(rules))}
	case key.Kind == engine.KindShare:
		return literal(fmt.Sprintf("%.3g%%", 100*key.Number(rules)))
	}
	return &phrase{Id: anyNumber, Blanks: blanks{"n": literal(key.Text(rules))}}
}

// PayTable words what each prize of a side bet pays.
func PayTable(rules *engine.Rules, side engine.Side) *dealerv1.Phrase {
	var prizes []*phrase
	for _, prize := range side.Prizes() {
		name := &phrase{Id: "prize." + wire.Word(blackjackv1.Prize(prize))}
		prizes = append(prizes, &phrase{Id: "side.odds", Blanks: blanks{"prize": name, "odds": literal(float64(rules.OddsPct(side, prize)) / 100)}})
	}
	return &phrase{Id: "side.pays", Blanks: blanks{"name": {Id: "side." + side.String()}, "prizes": list(prizes)}}
}

// Bonuses words what the bonuses pay, or returns nil if there are none.
func Bonuses(rules *engine.Rules) *dealerv1.Phrase {
	if rules.Bonuses == engine.BonusesNone {
		return nil
	}
	return &phrase{Id: "rules.bonus_odds"}
}

// Phrases returns the placard and each pay table, as a RulesDescription holds them.
func Phrases(rules *engine.Rules) map[string]*dealerv1.Phrase {
	phrases := blanks{"placard": list(Placard(rules))}
	for side := range rules.Offered() {
		phrases["side/"+side.String()] = PayTable(rules, side)
	}
	if bonuses := Bonuses(rules); bonuses != nil {
		phrases["bonuses"] = bonuses
	}
	return phrases
}
