package solver

import (
	"runtime"

	"golang.org/x/sync/errgroup"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// Edge returns the player's expected result on the first round of a full shoe under best play, in opening bets.
func Edge(rules *blackjack.Rules) float64 { return EdgeFrom(rules, Full(rules)) }

// EdgeFrom is Edge for any shoe that NewOpeningFrom takes.
func EdgeFrom(rules *blackjack.Rules, mix Mix) float64 {
	sum := 0.0
	for _, upcard := range Upcards(rules) {
		sum += NewOpeningFrom(rules, upcard, mix).Best()
	}
	return sum
}

// Edges returns edge(0) to edge(n-1), which it works out on every core. More at once would only take more memory.
func Edges(n int, edge func(i int) float64) []float64 {
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	edges := make([]float64, n)
	for i := range edges {
		workers.Go(func() error {
			edges[i] = edge(i)
			return nil
		})
	}
	_ = workers.Wait() // none fails
	return edges
}

// Opening is the first round of a full shoe, against one upcard. It keeps its work, so a second question is quick.
// Its returns are weighted by the chance of the upcard, so those of all the Upcards add up to the game's.
// It serves one goroutine.
type Opening struct {
	tree  *tree
	deals []dealt
	// The last split's follower is kept for the next deals, which may be the same pair in other suits.
	guided *follower
	guide  shoe
}

// dealt is a hand, the shoe behind it, and the chance of getting there.
type dealt struct {
	hand   blackjack.Hand
	suits  suiting
	shoe   shoe
	guide  shoe // for a pair, the shoe with one of its cards put back
	chance float64
}

// NewOpening prepares the round against one of the rules' Upcards.
func NewOpening(rules *blackjack.Rules, upcard int) *Opening {
	return NewOpeningFrom(rules, upcard, Full(rules))
}

// Mix is the cards of a shoe, by blackjack.Value. For an infinite deck only their proportions matter.
type Mix [blackjack.Ten + 1]int16

// Full returns the shoe as it is shuffled.
func Full(rules *blackjack.Rules) Mix { return Mix(packs(rules.Pack, max(rules.Decks, 1))) }

// NewOpeningFrom is NewOpening for any shoe of up to 4,000 cards that holds the upcard and that a round cannot empty.
func NewOpeningFrom(rules *blackjack.Rules, upcard int, mix Mix) *Opening {
	o, top := &Opening{tree: newTree(rules, upcard)}, newShoe(rules, counts{}, counts{})
	top.fill(counts(mix))
	for shown := range DealerCards(rules, upcard) {
		s, chance := top, top.chance(shown[0])
		if s.draw(shown[0]); len(shown) == 2 {
			chance *= orders(shown[0], shown[1]) * s.chance(shown[1])
			s.draw(shown[1])
		}
		if chance > 0 {
			o.deal(&s, shown, chance)
		}
	}
	return o
}

// orders returns in how many orders two values can be dealt.
func orders(a, b int) float64 {
	if a == b {
		return 1
	}
	return 2
}

// deal adds every hand of two cards, once the dealer has shown these values with this chance.
func (o *Opening) deal(top *shoe, shown []int, chance float64) {
	for first := blackjack.Ace; first <= blackjack.Ten; first++ {
		guide := top.without(first)
		for second := first; second <= blackjack.Ten; second++ {
			if top.left[first] == 0 || guide.left[second] == 0 {
				continue
			}
			d := dealt{
				hand: blackjack.Hand{}.Add(first).Add(second), shoe: guide.without(second), guide: guide,
				chance: chance * top.chance(first) * guide.chance(second) * orders(first, second),
			}
			if !o.tree.bonuses || !mayMakeTrios(d.hand) {
				o.deals = append(o.deals, d)
				continue
			}
			for suits, share := range suitings(o.tree.rules.Decks, append([]int{first, second}, shown...)) {
				o.deals = append(o.deals, dealt{blackjack.HandOf(suits.cards[:]...), suits, d.shoe, d.guide, d.chance * share})
			}
		}
	}
}

// Best returns this upcard's share of the return under best play.
func (o *Opening) Best() float64 {
	return o.sum(func(d *dealt) float64 {
		return o.advise(d).Worth()
	})
}

// Return returns this upcard's share of the return under a policy that never insures.
func (o *Opening) Return(policy Policy) float64 {
	t := o.tree
	f := t.follower(policy)
	return o.sum(func(d *dealt) float64 {
		if t.rules.OffersEarlySurrender(t.upcard) && policy(d.hand, t.upcard, blackjack.EarlySurrenderActions) == blackjack.Surrender {
			return t.surrenderEarly(&d.shoe, d.hand)
		}
		action := blackjack.Stand
		if legal := t.rules.Legal(d.hand, t.upcard, 1); legal != 0 {
			action = policy(d.hand, t.upcard, legal)
		}
		if action == blackjack.Split {
			return f.splitter(&d.shoe, &d.guide, d.hand, &d.suits).followed()
		}
		return f.take(action, &d.shoe, &d.guide, d.hand, d.suits.match(t.rules, d.hand))
	})
}

// sum weighs the value of each deal, and adds what the tree leaves out: naturals, and bets lost at the peek.
func (o *Opening) sum(value func(*dealt) float64) float64 {
	t, sum := o.tree, 0.0
	for i := range o.deals {
		if d := &o.deals[i]; t.rules.IsNatural(d.hand) {
			sum += d.chance * t.standOnNatural(&d.shoe, d.hand)
		} else {
			sum += d.chance * (value(d) - (1 - t.survives(&d.shoe)))
		}
	}
	return sum
}

// advise values a hand's actions, with an early surrender among them. A split that is clearly wrong is valued roughly.
func (o *Opening) advise(d *dealt) Advice {
	t, hands := o.tree, handsWith(d.hand)
	advice := t.advise(&d.shoe, d.hand, t.rules.Legal(d.hand, t.upcard, hands).With(blackjack.Stand), d.suits.match(t.rules, d.hand))
	if advice.Actions.Has(blackjack.Split) {
		if o.guided == nil || o.guide != d.guide {
			o.guided, o.guide = t.follower(nil), d.guide
		}
		sp, kept := o.guided.splitter(&d.shoe, &d.guide, d.hand, &d.suits), t.kept(advice, d.hand)
		if advice.Value[blackjack.Split] = sp.rough(); !sp.alike() || advice.Value[blackjack.Split]+2*t.leeway(&d.shoe, d.hand) > kept {
			advice.Value[blackjack.Split] = sp.best(hands, 0, kept)
		}
	}
	if d.hand.Size() == 2 && hands == 1 && !d.hand.IsDoubled() && t.rules.OffersEarlySurrender(t.upcard) {
		advice.Actions = advice.Actions.With(blackjack.Surrender)
		advice.Value[blackjack.Surrender] = t.surrenderEarly(&d.shoe, d.hand)
	}
	return advice
}

// surrenderEarly is on the tree's scale, so it gains the bet that the other actions will lose at the peek.
func (t *tree) surrenderEarly(s *shoe, hand blackjack.Hand) float64 {
	return net(t.rules, hand.AsSurrendered(), t.dealer) + 1 - t.survives(s)
}

// handsWith returns the fewest hands that a seat with this one has.
func handsWith(hand blackjack.Hand) int {
	if hand.IsSplit() {
		return 2
	}
	return 1
}
