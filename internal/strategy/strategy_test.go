package strategy

import (
	"math"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/game/blackjack"
	"github.com/feltwire/feltwire/internal/game/cards"
	"github.com/feltwire/feltwire/internal/strategy/chart"
	"github.com/feltwire/feltwire/internal/strategy/solver"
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

func TestOnlyKOIsUnbalanced(t *testing.T) {
	var deck blackjack.Tally
	for rank := range deck {
		deck[rank] = 4
	}
	rules := reference.Rules(t, "classic")
	for title, want := range map[string]int{"Hi-Lo": 0, "KO": 4, "Hi-Opt II": 0, "Omega II": 0, "Zen": 0} {
		count := FindCount(title)
		if running, seen := count.Running(&deck); running != want || seen != cards.PackSize || count.Level(rules, &deck) != 0 {
			t.Errorf("%s counts a deck as %d, at level %d", title, running, count.Level(rules, &deck))
		}
	}
}

func TestHiLoLevelIsTheTrueCountRoundedDown(t *testing.T) {
	rules := reference.Rules(t, "decks=8")
	for seen := range 8 * cards.PackSize {
		gauge := FindCount("hilo").Gauge(rules, seen)
		for running := -100; running <= 100; running++ {
			want := int(math.Floor(float64(running*cards.PackSize) / float64(8*cards.PackSize-seen)))
			if got := gauge.Level(running); got != min(max(want, MinLevel), MaxLevel) {
				t.Fatalf("%d after %d cards is level %d, want %d", running, seen, got, want)
			}
		}
	}
}

func TestBetsFollowTheCount(t *testing.T) {
	rules := reference.Rules(t, "decks=1")
	s := mustNew(t, "hilo", rules, Options{Spread: Spread{2, 10}, SitOutBelow: new(0)})
	for seen, want := range map[string]int{"": 2, "5": 2, "5 5": 4, "5 5 6": 6, "2 3 4 5 6 2 3": 10, "T": 0} {
		if units, sitOut := s.Bet(reference.Tally(t, seen)); sitOut != (want == 0) || !sitOut && units != want {
			t.Errorf("after %q it bets %d, sitting out: %v", seen, units, sitOut)
		}
	}
	if units, _ := mustNew(t, "basic", rules, Options{}).BetAt(MaxLevel); units != 1 {
		t.Errorf("basic bets %d", units)
	}
}

func TestSpreadIsReadOrRefused(t *testing.T) {
	for text, want := range map[string]string{"1-12": "1-12", "8": "1-8", "2 – 5": "2-5", "1:4": "1-4", "0-4": "", "5-2": "", "1-10001": "", "x": "", "": ""} {
		var spread Spread
		if err := spread.Set(text); spread.String() != want || (err != nil) != (want == "") {
			t.Errorf("%q is read as %q: %v", text, &spread, err)
		}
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

// shoeAt returns a six-deck shoe that is about half dealt, at about this Hi-Lo true count.
func shoeAt(trueCount int) *blackjack.Tally {
	var seen blackjack.Tally
	for rank := range seen {
		seen[rank] = 12
	}
	lows, highs := []int{2, 4, 1, 5, 3}, []int{9, 10, 0, 11, 12}
	if trueCount < 0 {
		lows, highs = highs, lows
	}
	for i := range 3 * max(trueCount, -trueCount) {
		if i%2 == 0 {
			seen[lows[i/2%5]]++
		} else {
			seen[highs[i/2%5]]--
		}
	}
	return &seen
}

func TestIndexPlaysAgreeWithTheSolver(t *testing.T) {
	t.Parallel()
	const margin = 2 // an index is rounded, and stands for all the hands of a total and all depths of a shoe
	hands := map[int]string{9: "5 4", 10: "6 4", 11: "7 4", 12: "9 3", 13: "9 4", 14: "T 4", 15: "T 5", 16: "T 6"}
	for _, play := range indexPlays {
		for text, index := range map[string]int{"surrender=late": play.index, "vegas": play.ifH17} {
			rules, hand := reference.Rules(t, text), hands[play.row.Number]
			if play.row.Kind == chart.Pair {
				hand = "T T"
			}
			q := reference.Question(t, rules, hand, chart.Column(play.upcard))
			if play.action != blackjack.Surrender {
				q.Actions = q.Actions.Without(blackjack.Surrender)
			}
			below, above := solver.Advise(rules, q, shoeAt(index-margin)).Best(), solver.Advise(rules, q, shoeAt(index+margin)).Best()
			if below == play.action || above != play.action {
				t.Errorf("%s, %+v: the solver plays %v below the index, and %v above", text, play, below, above)
			}
		}
	}
}
