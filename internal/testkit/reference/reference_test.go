package reference

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// The cross-checks see only what RandomRules draws, so a rule that it leaves out would go unchecked.
func TestRandomRulesVaryEveryKeyThatAffectsPlay(t *testing.T) {
	limits := []string{"MinBet", "MaxBet", "Bankroll", "Goal", "SideMinBet", "SideMaxBet", "decksCutOff"}
	random, classic := rand.New(rand.NewPCG(1, 1)), reflect.ValueOf(blackjack.Classic())
	var drawn []reflect.Value
	for range 200 {
		drawn = append(drawn, reflect.ValueOf(*RandomRules(t, random)))
	}
	for side := range blackjack.Sides {
		if !slices.ContainsFunc(drawn, func(rules reflect.Value) bool { return rules.Interface().(blackjack.Rules).Pays[side].Offered }) {
			t.Errorf("RandomRules never offers %v", side)
		}
	}
	for i := range classic.NumField() {
		varies := slices.ContainsFunc(drawn, func(rules reflect.Value) bool { return !rules.Field(i).Equal(classic.Field(i)) })
		if name := classic.Type().Field(i).Name; !varies && !slices.Contains(limits, name) {
			t.Errorf("RandomRules never changes %s", name)
		}
	}
}
