package solver

import (
	"iter"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// Edge returns the player's expected result on the first round of a full shoe under best play, in opening bets.
func Edge(rules *blackjack.Rules) float64 {
	sum := 0.0
	for upcard := blackjack.Ace; upcard <= blackjack.Ten; upcard++ {
		sum += NewOpening(rules, upcard).Best()
	}
	return sum
}

// Opening is the first round of a full shoe, against one upcard. It keeps its work, so a second question is quick.
// Its returns are weighted by the chance of the upcard, so the ten add up to the game's. It serves one goroutine.
type Opening struct {
	tree  *tree
	deals []dealt
}

// dealt is a hand, the shoe behind it, and the chance of getting there.
type dealt struct {
	hand   blackjack.Hand
	shoe   shoe
	guide  shoe // for a pair, the shoe with one of its cards put back
	chance float64
}

// NewOpening prepares the round against an upcard of this value.
func NewOpening(rules *blackjack.Rules, upcard int) *Opening {
	return NewOpeningFrom(rules, upcard, Full(rules))
}

// Mix is the cards of a shoe, by blackjack.Value. For an infinite deck only their proportions matter.
type Mix [blackjack.Ten + 1]int16

// Full returns the shoe as it is shuffled.
func Full(rules *blackjack.Rules) Mix { return Mix(packs(max(rules.Decks, 1))) }

// NewOpeningFrom is NewOpening for any shoe of up to 4,000 cards that holds the upcard and that a round cannot empty.
func NewOpeningFrom(rules *blackjack.Rules, upcard int, mix Mix) *Opening {
	o := &Opening{tree: newTree(rules, upcard)}
	top := newShoe(rules, counts{}, counts{})
	top.fill(counts(mix))
	upcardChance := top.chance(upcard)
	top.draw(upcard)
	for first := blackjack.Ace; first <= blackjack.Ten; first++ {
		guide := top
		guide.draw(first)
		for second := first; second <= blackjack.Ten; second++ {
			d := dealt{blackjack.Hand{}.Add(first).Add(second), guide, guide, upcardChance * top.chance(first) * guide.chance(second)}
			d.shoe.draw(second)
			if second != first {
				d.chance *= 2
			}
			if top.left[first] > 0 && guide.left[second] > 0 {
				o.deals = append(o.deals, d)
			}
		}
	}
	return o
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
			return t.splitter(policy, &d.shoe, &d.guide, d.hand).always()
		}
		return f.take(action, &d.shoe, &d.guide, d.hand)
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
	t := o.tree
	advice := t.advise(&d.shoe, d.hand, t.rules.Legal(d.hand, t.upcard, 1).With(blackjack.Stand))
	if advice.Actions.Has(blackjack.Split) {
		sp, kept := t.splitter(nil, &d.shoe, &d.guide, d.hand), t.kept(advice, d.hand)
		if advice.Value[blackjack.Split] = sp.rough(); advice.Value[blackjack.Split]+2*t.leeway(&d.shoe) > kept {
			advice.Value[blackjack.Split] = sp.best(1, 0, kept)
		}
	}
	if d.hand.Size() == 2 && t.rules.OffersEarlySurrender(t.upcard) {
		advice.Actions = advice.Actions.With(blackjack.Surrender)
		advice.Value[blackjack.Surrender] = t.surrenderEarly(&d.shoe, d.hand)
	}
	return advice
}

// surrenderEarly is on the tree's scale, so it gains the bet that the other actions will lose at the peek.
func (t *tree) surrenderEarly(s *shoe, hand blackjack.Hand) float64 {
	return net(t.rules, hand.AsSurrendered(), t.dealer) + 1 - t.survives(s)
}

// Decision is an unsplit hand that has a choice. Its values compare with each other and with other Decisions',
// but under a peek they are not in bets.
type Decision struct {
	Hand   blackjack.Hand
	Left   Mix // the cards unseen
	Chance float64
	Advice
}

// Decisions yields each set of cards on which a player must decide who plays best but never surrenders.
// Where the number of cards matters, it yields every other set too, with almost no chance: split hands reach them.
func (o *Opening) Decisions() iter.Seq[Decision] {
	return func(yield func(Decision) bool) {
		for layer := o.deals; len(layer) > 0; {
			var next []dealt
			places := map[uint64]int{}
			for i := range layer {
				d := &layer[i]
				if o.tree.rules.Legal(d.hand, o.tree.upcard, 1) == 0 {
					continue
				}
				advice := o.advise(d)
				if !yield(Decision{d.hand, Mix(d.shoe.left), d.chance, advice}) {
					return
				}
				if advice.Without(blackjack.Surrender).Best() == blackjack.Hit {
					next = d.appendHits(next, places, d.chance)
				} else if !o.tree.byTotal {
					next = d.appendHits(next, places, d.chance*offPath)
				}
			}
			layer = next
		}
	}
}

const offPath = 1e-6

// appendHits adds the hands that one more card makes, each set of cards once.
func (d *dealt) appendHits(hands []dealt, places map[uint64]int, chance float64) []dealt {
	for value, n := range d.shoe.left {
		if n == 0 || d.hand.Add(value).IsBust() {
			continue
		}
		hit := dealt{hand: d.hand.Add(value), shoe: d.shoe}
		hit.shoe.draw(value)
		key := hit.shoe.keyWith(hit.hand, 0) // the hands of a layer are of one size
		if _, ok := places[key]; !ok {
			places[key], hands = len(hands), append(hands, hit)
		}
		hands[places[key]].chance += chance * d.shoe.chance(value)
	}
	return hands
}
