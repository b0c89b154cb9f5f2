package engine_test

import (
	"cmp"
	"reflect"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/games/chips"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
)

func TestStandardReturns(t *testing.T) {
	rules := ladder.Standard()
	for cleared, want := range []chips.Chips{0, 0, 0, 0, 350, 700, 2100} {
		if got := rules.Payout(chips.Whole(7), cleared); got != want {
			t.Errorf("7 chips and %d rungs return %v, want %v", cleared, got, want)
		}
	}
}

func TestABadRuleIsNamedWithWhatItTakes(t *testing.T) {
	for setting, want := range map[string]string{
		"decks=1":                "the keys are chips, hand_size",
		"chips=suit":             "chips: \"suit\" is not one of rank, face",
		"Hand-Size=17":           "hand_size: it must be from 1 to 16",
		"plays=0":                "plays: it must be from 1 to 99",
		"plays=2.5":              "plays: \"2.5\" is not a whole number",
		"discards=-1":            "discards: it must be from 0 to 99",
		"discards=4294967297":    "from 0 to 99",
		"targets=":               "targets: it needs 1 to 32",
		"targets=1,2,3,4,5,0":    "targets: it must be from 1",
		"targets=800, 1,000":     "write 1,000 as 1000",
		"targets=[300, 450]":     "returns_pct: it needs 3 values",
		"returns_pct=0,0,0,0,-1": "returns_pct: it must be from 0",
		"min_bet=0.5":            "min_bet: it must be whole chips",
		"min_bet=501":            "above max_bet",
	} {
		rules := ladder.Standard()
		key, value, _ := strings.Cut(setting, "=")
		if err := cmp.Or(rules.Set(key, value), rules.Validate()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", setting, err)
		}
	}
}

// Whatever is accepted must come back from Pairs as the same rules.
func FuzzSet(f *testing.F) {
	for _, pair := range new(ladder.Standard()).Pairs() {
		f.Add(pair[0], pair[1])
	}
	f.Fuzz(func(t *testing.T, key, value string) {
		rules, again := ladder.Standard(), ladder.Rules{}
		if rules.Set(key, value) != nil || rules.Validate() != nil {
			return
		}
		for _, pair := range rules.Pairs() {
			if err := again.Set(pair[0], pair[1]); err != nil {
				t.Fatal(err)
			}
		}
		if !reflect.DeepEqual(again, rules) {
			t.Errorf("%+v came back as %+v", rules, again)
		}
	})
}
