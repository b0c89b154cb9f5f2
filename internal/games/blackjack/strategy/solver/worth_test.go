package solver

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func TestSideEdgesMatchThePublishedOnes(t *testing.T) {
	t.Parallel()
	for _, row := range reference.Table(t, "side-bets.tsv") {
		for _, decks := range []string{"1", "2", "6", "8"} {
			rules := reference.Rules(t, "decks="+decks+" "+row["rule"])
			if got := -100 * SideEdge(rules, slices.Collect(rules.Offered())[0]); fmt.Sprintf("%.4f", got) != row[decks] {
				t.Errorf("%s: the house edge is %.6f, want %s", rules.Canonical(), got, row[decks])
			}
		}
	}
	// A separate enumeration gives this, and the published figure is 2.66.
	if got := 100 * SideEdge(reference.Rules(t, "side_lucky=200,100,50,30,15,3,2,2"), blackjack.SideLucky); math.Abs(got+2.655645) > 1e-6 {
		t.Errorf("lucky returns %.6f from six decks", got)
	}
	// Of 52 second cards drawn with replacement, one is the same card, one its colour's other suit, and two are mixed.
	if got, want := SideEdge(reference.Rules(t, "side-bets decks=infinite"), blackjack.SidePairs), (25+12+2*6-48)/52.0; math.Abs(got-want) > 1e-12 {
		t.Errorf("pairs returns %v from an infinite deck, want %v", got, want)
	}
}

func TestRulesAreWorthWhatOthersSay(t *testing.T) {
	t.Parallel()
	for _, row := range reference.Table(t, "worth.tsv") {
		from := "decks=" + row["decks"] + " " + row["from"]
		got := 100 * (Edge(reference.Rules(t, from+" "+row["rule"])) - Edge(reference.Rules(t, from)))
		if t.Logf("%s, %s: %+.4f", from, row["rule"], got); math.Abs(got-row.Number(t, "points")) > row.Number(t, "within") {
			t.Errorf("%v: got %+.4f", row, got)
		}
	}
}

// Hands reach a Charlie or a bonus for their length, and double late, only where the cards are low.
func TestLongHandsMatchBruteForce(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(9, 9))
	for i := range 24 * *effort {
		e := randomEnding(t, random, 13, false, 1+i%2, 3, 10, 10, 10)
		e.rules.MaxHands, e.rules.Insurance, e.rules.Surrender = 1, false, blackjack.SurrenderNone
		e.rules.Charlie, e.rules.DoubleCards = []int{5, 0, 6, 0}[i%4], blackjack.DoubleCards(1+min(i%3, 1))
		if e.rules.Charlie != 0 {
			e.rules.Bonuses = blackjack.BonusesNone
		} else if !e.rules.AcesLow {
			e.rules.Bonuses = blackjack.BonusesSpanish
		}
		b := bruteForce{rules: e.rules, discards: e.discards}
		a := b.only(e.start())
		if a == nil || e.pips() < roundPips {
			continue
		}
		advice := Advise(e.rules, &a.question, e.seen())
		for action := range advice.Actions.All() {
			if want := b.answer(a, action) / a.chance(); math.Abs(advice.Value[action]-want) > 1e-11 {
				t.Errorf("%v: %v is worth %.12f, want %.12f", e, action, advice.Value[action], want)
			}
		}
	}
}

func TestEveryDealerFitsTheProducts(t *testing.T) {
	for _, text := range []string{"dealer_hits_soft_17=true", "aces_low=true"} {
		for upcard := blackjack.Ace; upcard <= blackjack.Ten; upcard++ {
			if d := newTree(reference.Rules(t, "dealer_22=push "+text), upcard).draws; len(d.halves) >= maxHalves || d.longest > maxDrawn {
				t.Errorf("%s, upcard %d: %d halves, and %d cards", text, upcard, len(d.halves), d.longest)
			}
		}
	}
}

// BenchmarkEdgeOfLongHands solves six decks with every key at once that adds to the work.
func BenchmarkEdgeOfLongHands(b *testing.B) {
	const all = "dealer_22=push double_cards=any surrender=early-ten hole_card=none original_bets_only=true"
	for _, bench := range [][2]string{{"no Charlie", all}, {"Charlie", all + " charlie=7"}} {
		b.Run(bench[0], func(b *testing.B) {
			for rules := reference.Rules(b, bench[1]); b.Loop(); {
				Edge(rules)
			}
		})
	}
}
