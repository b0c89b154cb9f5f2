package solver

import (
	"math"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// Policy picks one of the legal actions from the hand and the upcard alone, as a chart does.
type Policy func(hand blackjack.Hand, upcard int, legal blackjack.Actions) blackjack.Action

// follower values hands whose play is fixed beforehand: by a policy, or else as is best in a second shoe, the guide,
// which differs from the real one only by some cards of the pair that was split.
type follower struct {
	*tree
	policy Policy
	known  handMemo[float64]
}

func (t *tree) follower(policy Policy) *follower {
	return &follower{tree: t, policy: policy}
}

// play values a hand that will not be split, for each chip of its stake.
func (f *follower) play(behind, guided shoe, hand blackjack.Hand) float64 {
	s, guide := &behind, &guided
	legal := f.rules.Legal(hand, f.upcard, blackjack.MaxHands)
	if legal == 0 {
		return f.stand(s, hand)
	}
	if hand.Size() == 2 {
		return f.take(f.choose(guide, hand, legal), s, guide, hand)
	}
	known, key := f.known.place(f.rules, s, hand)
	value, ok := known.get(key)
	if !ok {
		value = f.take(f.choose(guide, hand, legal), s, guide, hand)
		known.put(key, value)
	}
	return value
}

func (f *follower) choose(guide *shoe, hand blackjack.Hand, legal blackjack.Actions) blackjack.Action {
	if f.policy != nil {
		return f.policy(hand, f.upcard, legal)
	}
	if hand.Size() > 2 {
		return f.playOn(*guide, hand).action
	}
	return f.advise(guide, hand, legal).Best()
}

func (f *follower) take(action blackjack.Action, s, guide *shoe, hand blackjack.Hand) float64 {
	switch {
	case action == blackjack.Stand:
		return f.stand(s, hand)
	case action == blackjack.Surrender:
		return f.surrender(s, hand)
	case action == blackjack.Double && f.rules.DoubleThen == blackjack.DoublePlayOn:
		return 2 * f.play(*s, *guide, hand.AsDoubled())
	case action == blackjack.Double:
		return f.double(s, hand)
	}
	sum, last := f.busts(s, hand)
	for value := blackjack.Ace; value <= last; value++ {
		sum += f.deal(value, s, guide, hand)
	}
	return sum
}

// deal returns the chance of a card times the value of the hand with it.
func (f *follower) deal(value int, s, guide *shoe, hand blackjack.Hand) float64 {
	if s.left[value] == 0 {
		return 0
	}
	return s.chance(value) * f.play(s.without(value), guide.without(value), hand.Add(value))
}

// splitter values the hands of a split pair.
//
// When every hand's play is fixed, the cards that one hand draws leave the others' values unchanged on average.
// Only the second cards matter, each a pair card (which is split again) or not. And knowing that a card is not a pair
// card is knowing nothing, less knowing that it is one. So every case is a sum of single hands, with up to four more
// pair cards out of the shoe.
type splitter struct {
	*follower
	pair        int
	shoe, guide shoe         // the shoe lacks both cards of the pair
	single      []singleHand // by the number of pair cards taken out, worked out as needed
}

// singleHand is one split hand's value, times the chance of the pair cards that were taken out first.
type singleHand struct {
	any, unpaired float64 // over all second cards; over those that make no pair
}

func (t *tree) splitter(policy Policy, s, guide *shoe, pair blackjack.Hand) *splitter {
	return &splitter{follower: t.follower(policy), pair: pair.First(), shoe: *s, guide: *guide}
}

// mostHands returns how many hands the pair may become, if it is split now as one of so many.
func (sp *splitter) mostHands(hands int) int {
	if again := (blackjack.Hand{}).Add(sp.pair).Add(sp.pair).AsSplit(); !sp.rules.Legal(again, sp.upcard, 2).Has(blackjack.Split) {
		return hands + 1
	}
	return sp.rules.MaxHands
}

// kept returns what a pair is worth if a split makes it again and it is not split, given the advice on it now.
// A split hand may have lost the right to hit or to double.
func (t *tree) kept(advice Advice, pair blackjack.Hand) float64 {
	advice.Actions &= t.rules.Legal(pair.AsSplit(), t.upcard, blackjack.MaxHands).With(blackjack.Stand)
	return advice.Worth()
}

// always values splitting a first hand, and splitting again whenever the rules allow.
func (sp *splitter) always() float64 { return sp.total(2, 2, sp.mostHands(1), 0, 0) }

// best values splitting a pair that is one of so many hands, with so many behind it still to get a second card.
func (sp *splitter) best(hands, behind int, kept float64) float64 {
	// Cards cannot be taken out in thought from a shoe that may run out. There, each hand is valued as if it were alone.
	if sp.shoe.mayRunOut(4 * sp.pair) {
		sp.guide = sp.shoe
		return 2 * sp.given(0, 0).any
	}
	// A pair that is clearly better kept is not split again. Otherwise try each limit on the hands.
	if once := 2 * sp.given(0, 0).any; once+sp.leeway(&sp.shoe)/4 < kept {
		return once
	}
	most, with, without := sp.mostHands(hands), math.Inf(-1), math.Inf(-1)
	for limit := hands + 1; limit <= most; limit++ {
		with = max(with, sp.total(behind+2, hands+1, limit, 0, 0))
	}
	for limit := hands; limit <= most; limit++ {
		without = max(without, sp.total(behind, hands, limit, 0, 0))
	}
	return with - without
}

// rough values one split as if the guide were the shoe, from work that the unsplit hands need anyway.
func (sp *splitter) rough() float64 {
	sum := 0.0
	for value := blackjack.Ace; value <= blackjack.Ten; value++ {
		next, hand := sp.guide.without(value), blackjack.Hand{}.Add(sp.pair).Add(value).AsSplit()
		sum += sp.guide.chance(value) * sp.advise(&next, hand, sp.rules.Legal(hand, sp.upcard, blackjack.MaxHands).With(blackjack.Stand)).Worth()
	}
	return 2 * sum
}

// total values the hands, of which `waiting` lack a second card, once so many second cards have been pair cards and
// so many have not, times the chance of that.
func (sp *splitter) total(waiting, hands, limit, paired, unpaired int) float64 {
	if waiting > 0 && hands < limit {
		return sp.total(waiting+1, hands+1, limit, paired+1, unpaired) + sp.total(waiting-1, hands, limit, paired, unpaired+1)
	}
	sum := 0.0
	if unpaired > 0 {
		sum += float64(unpaired) * sp.given(paired, unpaired-1).unpaired
	}
	if waiting > 0 {
		sum += float64(waiting) * sp.given(paired, unpaired).any
	}
	return sum
}

// given values one hand when so many other cards are pair cards and so many are not, times the chance of that.
func (sp *splitter) given(paired, unpaired int) singleHand {
	if unpaired > 0 {
		either, pair := sp.given(paired, unpaired-1), sp.given(paired+1, unpaired-1)
		return singleHand{either.any - pair.any, either.unpaired - pair.unpaired}
	}
	for len(sp.single) <= paired {
		sp.single = append(sp.single, sp.alone(len(sp.single)))
	}
	return sp.single[paired]
}

func (sp *splitter) alone(taken int) singleHand {
	s, chance := sp.shoe, 1.0
	for range taken {
		if chance *= s.chance(sp.pair); chance == 0 {
			return singleHand{}
		}
		s.draw(sp.pair)
	}
	var single singleHand
	for value := blackjack.Ace; value <= blackjack.Ten; value++ {
		part := chance * sp.deal(value, &s, &sp.guide, blackjack.Hand{}.Add(sp.pair).AsSplit())
		single.any += part
		if value != sp.pair {
			single.unpaired += part
		}
	}
	return single
}
