package wording_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/blackjack/wording"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func TestThePlacardLeavesOutWhatIsMoot(t *testing.T) {
	var got []string
	for _, phrase := range wording.Placard(reference.Rules(t, "aces_low=true dealer_hits_soft_17=true double=none rescue=true hole_card=shown surrender=early")) {
		got = append(got, phrase.GetId())
	}
	want := []string{
		"rule.naturals=false", "rule.aces_low=true", "rule.dealer_hits_soft_17=false", "rule.decks=n", "rule.hole_card=shown",
		"rule.double=none", "rule.surrender=late",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the placard is %v, want %v", got, want)
	}
}

func TestAFormsOptionSetsItsValueOrElseNamesAConflict(t *testing.T) {
	random, conflicts := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for range 40 {
		rules := reference.RandomRules(t, random)
		for _, setting := range wording.Form(rules) {
			key := engine.Keys()[slices.IndexFunc(engine.Keys(), func(key engine.Key) bool { return key.Name == setting.GetKey() })]
			for i, option := range setting.GetOptions() {
				message := blackjackwire.Rules(*rules)
				proto.Merge(message, option.GetChange().GetBlackjack())
				changed, err := blackjackwire.ParseRules(message)
				switch {
				case (err != nil) != (option.GetConflict() != nil):
					t.Fatalf("%s=%s on %s has the conflict %v, and gives %v", key.Name, option.GetValue(), rules.Canonical(), option.GetConflict(), err)
				case err != nil:
					conflicts[key.Name] = true
				case key.Text(&changed) != option.GetValue() || (changed == *rules) != (i == int(setting.GetChosen())):
					t.Fatalf("%s=%s on %s gives %s", key.Name, option.GetValue(), rules.Canonical(), changed.Canonical())
				}
			}
		}
	}
	for _, name := range []string{"surrender", "hole_card", "rescue", "double_then", "bonuses", "charlie", "aces_low"} {
		if !conflicts[name] {
			t.Errorf("no option of %s had a conflict", name)
		}
	}
}
