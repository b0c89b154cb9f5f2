package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

// Tables are stored under these texts.
func TestPresetsAndTheirCanonicalTextsAreFrozen(t *testing.T) {
	want := map[string]string{
		"classic":     "classic",
		"vegas":       "classic dealer_hits_soft_17=true resplit_aces=true surrender=late",
		"european":    "classic hole_card=none double=9-11 max_hands=2",
		"single-deck": "classic decks=1 penetration=0.5 dealer_hits_soft_17=true double_after_split=false",
		"plain":       "classic decks=1 penetration=0 naturals=false double=none max_hands=1",
		"friendly":    "classic decks=1 penetration=0 naturals=false both_bust=push double=none max_hands=1",
		"low-ace":     "classic decks=1 penetration=0 dealer_max_draws=1 aces_low=true double=none max_hands=1",
		"endless":     "classic decks=infinite natural_pays=1:1 double=none max_hands=1 insurance=false",
		"high-roller": "classic decks=infinite natural_pays=2:1 double_then=play-on max_hands=1 insurance=false max_bet=10000 bankroll=1000 goal=10000",

		"atlantic-city": "classic decks=8 surrender=late",
		"macau":         "classic penetration=0 hole_card=none surrender=early-ten original_bets_only=true",
		"australian":    "classic hole_card=none double=9-11 original_bets_only=true",
		"side-bets":     "classic side_pairs=25,12,6 side_poker=100,40,30,10,5 side_twenty=1000,125,19,9,4 side_royal=25,2.5 side_match=11,4",

		"double-exposure": "classic decks=8 hole_card=shown natural_pays=1:1 double=9-11 max_hands=2 ties=lose natural_always_wins=true",
		"free-bet":        "classic dealer_hits_soft_17=true resplit_aces=true dealer_22=push free_double=9-11 free_split=not-tens",
		"spanish-21": "classic resplit_aces=true hit_split_aces=true surrender=late double_cards=any pack=spanish natural_always_wins=true " +
			"player_21_wins=true bonuses=spanish rescue=true double_split_aces=true",
	}
	if len(blackjack.Presets()) != len(want) {
		t.Errorf("there are %d presets", len(blackjack.Presets()))
	}
	for name, text := range want {
		if rules := reference.Rules(t, strings.ToUpper(name)); rules.Canonical() != text || rules.PresetName() != name {
			t.Errorf("%s is %q, and is named %q", name, rules.Canonical(), rules.PresetName())
		}
	}
}

func TestRulesThatPlayTheSameHaveOneName(t *testing.T) {
	for text, name := range map[string]string{
		"endless penetration=0.1":                                   "endless",
		"endless double_then=play-on double_after_split=false":      "endless",
		"plain natural_pays=6:5 insurance=true":                     "plain",
		"plain resplit_aces=true hit_split_aces=true":               "plain",
		"plain penetration=-0":                                      "plain",
		"low-ace naturals=true dealer_hits_soft_17=true":            "low-ace",
		"european resplit_aces=true":                                "european",
		"natural_pays=1.5:1 penetration=.750 max_bet=500.00":        "classic",
		"Dealer-Hits-Soft-17=TRUE surrender=Late resplit_aces=true": "vegas",
		"original_bets_only=true side_max_bet=5":                    "classic",
		"plain double_cards=any":                                    "plain",
		"penetration=75%":                                           "classic",
		"penetration=4.5/6 double_split_aces=true":                  "classic",
		"plain free_double=9-11 free_split=not-tens rescue=true":    "plain",
		"european hit_split_aces=true":                              "",
		"high-roller bankroll=none goal=none":                       "",
	} {
		if got := reference.Rules(t, text).PresetName(); got != name {
			t.Errorf("%q is named %q, want %q", text, got, name)
		}
	}
}

func TestAShownHoleCardMakesEverySurrenderLate(t *testing.T) {
	const want = "classic hole_card=shown surrender=late"
	if got := reference.Rules(t, "hole_card=shown surrender=early-ten insurance=false").Canonical(); got != want {
		t.Errorf("the rules are stored as %q, want %q", got, want)
	}
}

func TestPenetrationIsReadAsCountersWriteIt(t *testing.T) {
	for settings, want := range map[string]float64{
		"penetration=83.3%": 0.833, "penetration=80 %": 0.8, "penetration=1/2": 0.5,
		"penetration=1.5 decks cut off":                      0.75,
		"penetration=1 deck cut;decks=8":                     0.875,
		"decks=8;penetration=1 Deck Cut Off":                 0.875,
		"decks=1;penetration=2 decks cut off;decks=4":        0.5,
		"penetration=1 deck cut off;penetration=0.6;decks=8": 0.6,
	} {
		rules := blackjack.Classic()
		var err error
		for setting := range strings.SplitSeq(settings, ";") {
			key, value, _ := strings.Cut(setting, "=")
			err = errors.Join(err, rules.Set(key, value))
		}
		if err = errors.Join(err, rules.Validate()); err != nil || rules.Penetration != want {
			t.Errorf("%s gives %v, want %v: %v", settings, rules.Penetration, want, err)
		}
	}
}

func TestTheCutCardIsPlacedInTheCardsThatTheShoeHolds(t *testing.T) {
	if rules := reference.Rules(t, "pack=spanish"); rules.ShoeSize() != 288 || rules.Cut() != 216 {
		t.Errorf("six Spanish decks have %d cards, cut at %d", rules.ShoeSize(), rules.Cut())
	}
}

func TestOddsAreReadAsAPlacardWritesThem(t *testing.T) {
	want := *reference.Rules(t, "side_royal=25,2.5 natural_pays=6:5")
	for _, table := range []string{"25:1,5:2", "25 to 1, 5 TO 2", "25;2.5"} {
		rules := blackjack.Classic()
		if err := errors.Join(rules.Set("side_royal", table), rules.Set("natural_pays", "6 to 5")); err != nil || rules != want {
			t.Errorf("%q is read as %s: %v", table, rules.Canonical(), err)
		}
	}
}

func TestSetNamesTheKeyAndWhatItTakes(t *testing.T) {
	for key, test := range map[string]struct{ values, allowed string }{
		"deck":             {"6", "the rules are decks, penetration"},
		"decks":            {"0,9,-1,2.5,,six,99999999999999999999", "1 to 8, or infinite"},
		"penetration":      {"0.951,-0.1,75,nan,inf,,96%,%,1/0,0/0,1/inf,7/6,1.5 decks,0 decks cut off", "0 to 0.95"},
		"naturals":         {"maybe,1,", "true or false"},
		"dealer_max_draws": {"-1,100", "0 to 99"},
		"natural_pays":     {"4:3,1:0,0:1,-3:2,-3:-2,1.5,3:2:1,1001:1,1:200,:,90000000000000000:1", "whole hundredths"},
		"double":           {"7-11,true", "any, none, 9-11, 10-11 or 8-11"},
		"charlie":          {"4,8,-5,true", "5, 6 or 7"},
		"side_royal":       {"25,25/2.5/1,25/2.555,25/-1,10001/2,25/x,25/4:3,25/5:0,true,,25/99999999999", "such as 25,2.5"},
		"side_max_bet":     {"0,1.5,100000001", "whole chips"},
		"max_hands":        {"0,5", "1 to 4"},
		"min_bet":          {"0,-5,1.5,1000000001,none", "whole chips"},
		"goal":             {"0,-5,1.5", "whole chips"},
	} {
		for value := range strings.SplitSeq(test.values, ",") {
			rules := blackjack.Classic()
			err := rules.Set(key, value)
			if err == nil || !strings.Contains(err.Error(), key) || !strings.Contains(err.Error(), test.allowed) {
				t.Errorf("%s=%s gave %v", key, value, err)
			}
			if rules != blackjack.Classic() {
				t.Errorf("%s=%s was refused, but changed the rules", key, value)
			}
		}
	}
}

func TestValidateFindsContradictions(t *testing.T) {
	for settings, want := range map[string]string{
		"surrender=late hole_card=none":       "contradicts hole_card",
		"rescue=true double_then=play-on":     "rescue follows a double that takes one card, so it contradicts double_then",
		"bonuses=spanish charlie=5":           "bonuses = spanish pays for long hands in its own way, so it contradicts charlie",
		"bonuses=spanish aces_low=true":       "bonuses = spanish needs aces that can count 11, so it contradicts aces_low",
		"penetration=2-decks-cut-off decks=1": "cuts off 2 decks, but with decks = 1",
		"min_bet=501":                         "above max_bet",
		"side_min_bet=101":                    "above side_max_bet",
		"bankroll=100":                        "go together",
		"goal=100":                            "go together",
		"bankroll=100 goal=100":               "higher than bankroll",
		"bankroll=5 goal=100 min_bet=10":      "below min_bet",
	} {
		rules := blackjack.Classic()
		for setting := range strings.FieldsSeq(settings) {
			key, value, _ := strings.Cut(setting, "=")
			if err := rules.Set(key, value); err != nil {
				t.Fatal(err)
			}
		}
		if err := rules.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", settings, err)
		}
	}
}

// Whatever Set accepts must come back from Pairs as the same rules.
func FuzzSet(f *testing.F) {
	for _, preset := range blackjack.Presets() {
		for _, pair := range preset.Rules.Pairs() {
			f.Add(pair[0], strings.Trim(pair[1], `"`))
		}
	}
	for _, value := range []string{"75%", "4.5/6", "1.5 decks cut off"} {
		f.Add("penetration", value)
	}
	f.Fuzz(func(t *testing.T, key, value string) {
		rules, again := blackjack.Classic(), blackjack.Classic()
		if rules.Set(key, value) != nil || rules.Validate() != nil {
			return
		}
		for _, pair := range rules.Pairs() {
			if err := again.Set(pair[0], strings.Trim(pair[1], `"`)); err != nil {
				t.Fatal(err)
			}
		}
		if !slices.Equal(again.Pairs(), rules.Pairs()) {
			t.Errorf("%+v came back as %+v", rules, again)
		}
	})
}
