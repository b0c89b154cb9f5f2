package strategy

import (
	"fmt"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func mustNew(t *testing.T, name string, rules *blackjack.Rules, options Options) *Strategy {
	t.Helper()
	s, err := New(name, rules, options)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestBetsFollowTheCount(t *testing.T) {
	rules := reference.Rules(t, "decks=1")
	s := mustNew(t, "stand", rules, Options{Spread: count.Spread{Least: 2, Most: 10}, SitOutBelow: new(0)})
	for seen, want := range map[string]int{"": 2, "5": 2, "5 5": 4, "5 5 6": 6, "2 3 4 5 6 2 3": 10, "T": 0} {
		if units, sitOut := s.Bet(reference.Tally(t, seen)); sitOut != (want == 0) || !sitOut && units != want {
			t.Errorf("after %q it bets %d, sitting out: %v", seen, units, sitOut)
		}
	}
	if units, _ := mustNew(t, "basic", rules, Options{}).BetAt(count.MaxLevel); units != 1 {
		t.Errorf("basic bets %d", units)
	}
}

func TestStrategiesDecide(t *testing.T) {
	t.Parallel()
	lows := strings.Repeat("2 3 4 5 6 ", 6)
	for _, c := range []struct {
		name, rules, hand, upcard, seen string
		want                            blackjack.Action
	}{
		{"basic", "classic", "6 5", "T", "", blackjack.Double},
		{"basic", "european", "6 5", "T", "", blackjack.Hit},
		{"basic", "classic", "T 2", "3", lows, blackjack.Hit},
		{"hilo", "classic", "T 2", "3", lows, blackjack.Stand},
		{"zen", "classic", "T T", "6", lows, blackjack.Split},
		{"hilo", "classic", "T 3", "2", strings.Repeat("T ", 20), blackjack.Hit},
		{"hilo", "european", "6 4", "T", lows, blackjack.Hit},
		{"perfect", "decks=1", "T 2", "4", "", blackjack.Hit},
		{"perfect", "decks=1", "T 2", "4", "5 5 6 6 3", blackjack.Stand},
		{"dealer", "classic", "T 6", "6", "", blackjack.Hit},
		{"stand", "classic", "2 3", "6", "", blackjack.Stand},
	} {
		rules := reference.Rules(t, c.rules)
		seen := reference.Tally(t, c.hand+" "+c.upcard+" "+c.seen)
		if got := mustNew(t, c.name, rules, Options{}).Decide(reference.Question(t, rules, c.hand, c.upcard), seen); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
	rules := reference.Rules(t, "classic")
	q := reference.Question(t, rules, "9 8", "A")
	q.Actions = blackjack.InsuranceActions
	for name, want := range map[string]blackjack.Action{"basic": blackjack.Decline, "hilo": blackjack.Insure, "perfect": blackjack.Insure} {
		s := mustNew(t, name, rules, Options{})
		if s.Decide(q, reference.Tally(t, lows)) != want || s.Decide(q, nil) != blackjack.Decline {
			t.Errorf("%s should %v in a rich shoe, and decline in a fresh one", name, want)
		}
	}
}

func TestOptionsSettleOnOneCount(t *testing.T) {
	zen, _ := count.Find("zen")
	running := zen
	running.Estimate = count.NoEstimate
	for want, c := range map[string]struct {
		name    string
		options Options
	}{
		"hilo exact false": {"basic", Options{}},
		"zen exact true":   {"Zen", Options{Spread: count.UsualSpread, SitOutBelow: new(0)}},
		"zen exact false":  {"zen", Options{Ramp: count.Ramp{1}}},
		"zen none false":   {"", Options{Indexes: &index.Set{System: &running}}},
		"another count":    {"hilo", Options{System: &zen}},
		`indexes are for "zen", and the count is "hilo"`: {"hilo", Options{Indexes: &index.Set{System: &zen}}},
		"adds nothing": {"ko", Options{Method: count.Method{AceSide: true}}},
	} {
		system, err := c.options.SystemFor(c.name)
		got := fmt.Sprint(system.Name, " ", system.Estimate, " ", system.HiLoScale)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSaysWhenTheLimitsCutItsBets(t *testing.T) {
	rules := reference.Rules(t, "min_bet=25")
	for spread, want := range map[count.Spread]string{
		{Least: 1, Most: 20}: "", {Least: 30, Most: 30}: "",
		{Least: 1, Most: 40}:   "bets of 1-40 are multiples of 25 chips, so max_bet (500) cuts them to 1-20",
		{Least: 25, Most: 300}: "refused: bets of 25-300 are multiples of 25 chips, so max_bet (500) makes every bet the same: give multiples from 1 to 20, not chips",
	} {
		got, err := mustNew(t, "stand", rules, Options{Spread: spread}).CheckBets(rules.MinBet)
		if err != nil {
			got = "refused: " + err.Error()
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
