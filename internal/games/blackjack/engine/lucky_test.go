package engine_test

import (
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func TestLuckyWinsItsBestPrize(t *testing.T) {
	for text, want := range map[string]blackjack.Prize{
		"7h 7h 7h": blackjack.SuitedSevens, "6s 8s 7s": blackjack.Suited678, "7h 7c 7h": blackjack.Sevens, "8h 6s 7h": blackjack.Any678,
		"5h 9h 7h": blackjack.SuitedTotal21, "As 5d 5s": blackjack.Total21, "Ts Kd Ah": blackjack.Total21, "7s 7d 6s": blackjack.Total20,
		"As Ad 7s": blackjack.Total19, "As Kd 8s": blackjack.Total19, "Ts 6d 2s": 0, "Ts Kd 2s": 0,
	} {
		three := reference.Cards(t, text)
		if got := blackjack.SideLucky.Judge(three[0], three[1], three[2]); got != (blackjack.Won{want}) {
			t.Errorf("%s wins prize %d, want %d", text, got, want)
		}
	}
}

// The published house edge of this table at six decks is 2.66%.
func TestLuckyHasItsPublishedEdge(t *testing.T) {
	rules, pack := reference.Rules(t, "side_lucky=200,100,50,30,15,3,2,2"), cards.Packs(1)
	var ways, net int64
	for _, a := range pack {
		for _, b := range pack {
			for _, c := range pack {
				drawn, n := map[cards.Card]int64{}, int64(1)
				for _, card := range []cards.Card{a, b, c} {
					n *= 6 - drawn[card]
					drawn[card]++
				}
				ways += n
				net += n * int64(rules.SidePayout(blackjack.SideLucky, chips.One, blackjack.SideLucky.Judge(a, b, c))-chips.One)
			}
		}
	}
	if pct := float64(net) / float64(ways); pct < -2.6556455 || pct > -2.6556445 {
		t.Errorf("lucky returns %.7f%%, want -2.655645%%", pct)
	}
}
