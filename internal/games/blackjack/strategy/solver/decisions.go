package solver

import (
	"iter"
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// Decision is a hand that has a choice. Its values compare with each other and with other Decisions', but under a peek
// they are not in bets.
type Decision struct {
	Hand   blackjack.Hand
	Left   Mix // the cards unseen
	Chance float64
	Advice
}

// offPath scales the chance of a hand that best play does not reach.
const offPath = 1e-6

// Decisions yields each set of cards on which a player must decide who plays best but never surrenders.
// Where the number of cards matters, it yields every other set too, with almost no chance: split hands reach them.
//
// Split and doubled hands play as the others do, and are left out, unless they have a free bet, have lost their
// bonuses or may be rescued.
// A hand with a free bet is given the chance of the same cards unsplit.
func (o *Opening) Decisions() iter.Seq[Decision] {
	t := o.tree
	return func(yield func(Decision) bool) {
		for hands := slices.Concat(o.deals, o.freeHands()); len(hands) > 0; {
			next := layer{tree: t}
			for i := range hands {
				d := &hands[i]
				if t.rules.Legal(d.hand, t.upcard, handsWith(d.hand)) == 0 {
					continue
				}
				advice := o.advise(d)
				if !yield(Decision{d.hand, Mix(d.shoe.left), d.chance, advice}) {
					return
				}
				next.follow(d, advice.Without(blackjack.Surrender))
			}
			hands = next.hands
		}
	}
}

// freeHands returns each deal as it would be in the new hand of a free split.
func (o *Opening) freeHands() (free []dealt) {
	for _, d := range o.deals {
		first, second := d.hand.First(), d.hand.Hard()-d.hand.First()
		if first == blackjack.Ace { // split aces have fewer choices than other hands with an ace
			first, second = second, first
		}
		if _, hand := o.tree.rules.SplitHands(blackjack.Hand{}.Add(first).Add(first)); hand.IsFreeBet() {
			d.hand = hand.Add(second).WithTrio(d.hand.Trio())
			free = append(free, d)
		}
	}
	return free
}

// layer gathers the hands that are one action further on, each set of cards once.
type layer struct {
	*tree
	hands  []dealt
	places handMemo[int]
}

// follow adds the hands that a hit or a double leads to.
func (l *layer) follow(d *dealt, advice Advice) {
	best := advice.Best()
	chanceOf := func(action blackjack.Action) float64 {
		if action == best {
			return d.chance
		}
		return d.chance * offPath
	}
	if best == blackjack.Hit || advice.Actions.Has(blackjack.Hit) && (!l.byTotal || stakeKind(d.hand) != 0) {
		l.draw(&d.shoe, d.hand, chanceOf(blackjack.Hit))
	}
	switch doubled := l.rules.Doubled(d.hand); {
	case !advice.Actions.Has(blackjack.Double):
	case l.rules.DoubleThen == blackjack.DoublePlayOn:
		if doubled.FreeBets(1) > 0 || l.bonuses {
			l.add(&d.shoe, doubled, chanceOf(blackjack.Double))
		}
	case l.rules.Rescue:
		l.draw(&d.shoe, doubled, chanceOf(blackjack.Double))
	}
}

func (l *layer) draw(s *shoe, hand blackjack.Hand, chance float64) {
	for value, n := range s.left {
		if n > 0 && !hand.Add(value).IsBust() {
			next := s.without(value)
			l.add(&next, hand.Add(value), chance*s.chance(value))
		}
	}
}

func (l *layer) add(s *shoe, hand blackjack.Hand, chance float64) {
	places, key := l.places.place(l.tree, s, hand)
	at, known := places.get(key)
	if !known {
		at, l.hands = len(l.hands), append(l.hands, dealt{hand: hand, shoe: *s})
		places.put(key, at)
	}
	l.hands[at].chance += chance
}
