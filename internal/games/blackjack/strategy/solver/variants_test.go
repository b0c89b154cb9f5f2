package solver

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

// randomWith draws rules until they can take these settings too.
func randomWith(t *testing.T, random *rand.Rand, settings ...string) *blackjack.Rules {
	t.Helper()
	for {
		rules := reference.RandomRules(t, random)
		for i := 0; i < len(settings); i += 2 {
			if err := rules.Set(settings[i], settings[i+1]); err != nil {
				t.Fatal(err)
			}
		}
		if rules.Validate() == nil {
			return rules
		}
	}
}

// Random deals seldom reach a suited draw or a rescue, so this deals them on purpose.
func TestTriosAndRescuesMatchBruteForce(t *testing.T) {
	t.Parallel()
	random, trios, rescues := rand.New(rand.NewPCG(10, 10)), map[blackjack.Trio]int{}, 0
	for i := range 40 * *effort {
		hand := [][2]int{{6, 7}, {8, 6}, {7, 8}, {7, 7}, {4, 6}}[i%5]
		rules := randomWith(t, random, "bonuses", "spanish", "rescue", "true", "double", "any", "max_hands", "1", "insurance", "false", "surrender", "none")
		e := endingFor(rules, random, 12, hand, 6, 7, 8, 10)
		b := bruteForce{rules: rules, discards: e.discards}
		first := b.only(e.start())
		if first == nil {
			continue
		}
		trios[first.question.Hand.Trio()]++
		_, doubled := b.follow(first.worlds, []blackjack.Action{blackjack.Double})
		questions := []*asked{first}
		for _, a := range doubled {
			questions, rescues = append(questions, a), rescues+1
		}
		for _, a := range questions {
			seen := e.seen()
			for _, drawn := range a.question.Cards[2:] {
				seen[drawn.Rank()-cards.Ace]++
			}
			advice := Advise(rules, &a.question, seen)
			for action := range advice.Actions.All() {
				if want := b.answer(a, action) / a.chance(); math.Abs(advice.Value[action]-want) > 1e-11 {
					t.Errorf("%v, holding %v: %v is worth %.12f, want %.12f", e, a.question.Cards, action, advice.Value[action], want)
				}
			}
		}
	}
	if trios[blackjack.MixedTrio] < 3 || trios[blackjack.SuitedTrio] < 3 || trios[blackjack.SpadeTrio] < 3 || rescues < 10 {
		t.Errorf("it compared only the draws %v, and %d rescues", trios, rescues)
	}
}

func TestSuitedAndFreeSplitsMatchBruteForce(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(11, 11))
	for i := range 6 * *effort {
		pair := 6 + i%3
		rules := randomWith(t, random, "bonuses", "spanish", "max_hands", "3", "free_split", []string{"none", "not-tens"}[i%2])
		e := endingFor(rules, random, 14, [2]int{pair, pair}, 10)
		for _, value := range []int{pair, 7, 14 - pair} { // Each of these multiplies the work by four.
			e.left[value]++
			e.discards[value]--
		}
		checkSplit(t, e)
	}
}

func TestTheDealsOfAllUpcardsAreTheWholeRound(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"spanish-21 decks=1", "spanish-21 hole_card=shown decks=2", "double-exposure", "hole_card=shown aces_low=true decks=1"} {
		rules, sum := reference.Rules(t, text), 0.0
		for _, upcard := range Upcards(rules) {
			for _, d := range NewOpening(rules, upcard).deals {
				sum += d.chance
			}
			if shown := slices.Collect(DealerCards(rules, upcard))[0]; len(shown) == 2 && UpcardOf(rules, DealerHand(upcard)) != upcard {
				t.Errorf("%s: the hand for %v has another total", text, shown)
			}
		}
		if math.Abs(sum-1) > 1e-12 {
			t.Errorf("%s: the deals have a chance of %.15f", text, sum)
		}
	}
}

func TestCacheTellsSuitsApartOnlyUnderBonuses(t *testing.T) {
	for text, shared := range map[string]bool{"classic": true, "spanish-21": false} {
		rules, cache := reference.Rules(t, text), NewCache(4)
		cache.Under(rules).Advise(NewPosition(reference.Question(t, rules, "6s 8s", "4"), nil))
		if _, known := cache.Under(rules).Known(NewPosition(reference.Question(t, rules, "6h 8d", "4"), nil)); known != shared {
			t.Errorf("%s: the advice on spades serves mixed suits: %v", text, known)
		}
	}
}
