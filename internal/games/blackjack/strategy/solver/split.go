package solver

import (
	"math"
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// splitter values the hands of a split pair.
//
// When every hand's play is fixed, the cards that one hand draws leave the others' values unchanged on average.
// Only the second cards matter, each a pair card (which is split again) or not. And knowing that a card is not a pair
// card is knowing nothing, less knowing that it is one. So every case is a sum of single hands, with up to four more
// pair cards out of the shoe.
type splitter struct {
	*follower
	pair        int
	shoe, guide shoe // the shoe lacks both cards of the pair
	suited      bool // the hands may make trios for a bonus
	out         suitsOut
	// These are the two hands of this split, and any that a later split adds. They differ only by a free bet or a suit,
	// and are the same pointer where they do not.
	first, second, later *splitHand
}

// splitHand is a hand that has only the card that was split.
type splitHand struct {
	hand   blackjack.Hand
	card   cards.Card   // 0 if its suit is not known, or does not matter
	keeps  bool         // it is not split again, even where it may be
	single []singleHand // by the number of pair cards taken out, worked out as needed
}

// singleHand is one split hand's value, times the chance of the pair cards that were taken out first.
type singleHand struct {
	any, unpaired float64 // over all second cards; over those that make no pair
}

// splitter plays the split hands by a follower that is new, or that has only served this guide or a policy.
func (f *follower) splitter(s, guide *shoe, pair blackjack.Hand, suits *suiting) *splitter {
	sp := &splitter{follower: f, pair: pair.First(), shoe: *s, guide: *guide, out: suits.out}
	first, second := f.rules.SplitHands(pair)
	sp.later = &splitHand{hand: second}
	sp.first, sp.second = sp.later, sp.later
	if sp.suited = f.bonuses && suits.cards[0] != 0; sp.suited {
		sp.first, sp.second = &splitHand{hand: first, card: suits.cards[0]}, &splitHand{hand: second, card: suits.cards[1]}
	} else if first != second {
		sp.first = &splitHand{hand: first}
	}
	return sp
}

// alike reports whether all the hands are worth the same, which the short cuts assume.
func (sp *splitter) alike() bool { return sp.first == sp.later }

// mostHands returns how many hands the pair may become, if it is split now as one of so many.
func (sp *splitter) mostHands(hands int) int {
	if !sp.rules.Legal(sp.later.hand.Add(sp.pair), sp.upcard, 2).Has(blackjack.Split) {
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

// best values splitting a pair that is one of so many hands, with so many behind it still to get a second card.
func (sp *splitter) best(hands, behind int, kept float64) float64 {
	// Cards cannot be taken out in thought from a shoe that may run out. There, each hand is valued as if it were alone.
	if sp.shoe.mayRunOut(4 * sp.pair) {
		sp.guide = sp.shoe
		return sp.once()
	}
	// A pair that is clearly better kept is not split again. Otherwise try each limit on the hands.
	if once := sp.once(); sp.alike() && once+sp.leeway(&sp.shoe, sp.first.hand)/4 < kept {
		return once
	}
	waiting := append([]*splitHand{sp.first, sp.second}, slices.Repeat([]*splitHand{sp.later}, behind)...)
	most, with, without := sp.mostHands(hands), math.Inf(-1), math.Inf(-1)
	for limit := hands; limit <= most; limit++ {
		without = max(without, sp.total(waiting[2:], nil, nil, limit-hands, 0))
	}
	// The paid hand and the free ones may differ on whether to split again.
	ways := [][2]bool{{false, false}, {true, false}, {false, true}}
	if sp.first.hand == sp.later.hand {
		ways = ways[:1]
	}
	for _, keeps := range ways {
		sp.first.keeps, sp.second.keeps, sp.later.keeps = keeps[0], keeps[1], keeps[1]
		for limit := hands + 1; limit <= most; limit++ {
			with = max(with, sp.total(waiting, nil, nil, limit-hands-1, 0))
		}
	}
	return with - without
}

// followed values splitting a first hand, and splitting again where the policy does, which must not depend on suits.
func (sp *splitter) followed() float64 {
	for _, h := range []*splitHand{sp.first, sp.second, sp.later} {
		again := h.hand.Add(sp.pair)
		legal := sp.rules.Legal(again, sp.upcard, 2)
		h.keeps = !legal.Has(blackjack.Split) || sp.policy(again, sp.upcard, legal) != blackjack.Split
	}
	return sp.total([]*splitHand{sp.first, sp.second}, nil, nil, sp.rules.MaxHands-2, 0)
}

// once values the two hands if neither is split again.
func (sp *splitter) once() float64 {
	return sp.given(sp.first, 0, 0).any + sp.given(sp.second, 0, 0).any
}

// rough values one split of hands that are alike as if the guide were the shoe, from work that the unsplit hands need anyway.
func (sp *splitter) rough() float64 {
	sum := 0.0
	for value := blackjack.Ace; value <= blackjack.Ten; value++ {
		next, hand := sp.guide.without(value), sp.first.hand.Add(value)
		sum += sp.guide.chance(value) * sp.advise(&next, hand, sp.rules.Legal(hand, sp.upcard, blackjack.MaxHands).With(blackjack.Stand), 0).Worth()
	}
	return 2 * sum
}

// total values the hands of a split, times the chance of getting there. Some wait for a second card, some have had one
// that made no pair, and some take whichever came. So many second cards have been pair cards, and there is room for so
// many more splits.
func (sp *splitter) total(waiting, unpaired, taking []*splitHand, room, paired int) float64 {
	switch {
	case len(waiting) == 0:
	case room == 0 || waiting[0].keeps:
		return sp.total(waiting[1:], unpaired, append(slices.Clip(taking), waiting[0]), room, paired)
	default:
		return sp.total(slices.Insert(slices.Clone(waiting), 1, sp.later), unpaired, taking, room-1, paired+1) +
			sp.total(waiting[1:], append(slices.Clip(unpaired), waiting[0]), taking, room, paired)
	}
	var some, rest float64
	for _, h := range unpaired {
		some += sp.given(h, paired, len(unpaired)-1).unpaired
	}
	for _, h := range taking {
		rest += sp.given(h, paired, len(unpaired)).any
	}
	return some + rest
}

// given values one hand when so many other cards are pair cards and so many are not, times the chance of that.
func (sp *splitter) given(h *splitHand, paired, unpaired int) singleHand {
	if unpaired > 0 {
		either, pair := sp.given(h, paired, unpaired-1), sp.given(h, paired+1, unpaired-1)
		return singleHand{either.any - pair.any, either.unpaired - pair.unpaired}
	}
	for len(h.single) <= paired {
		h.single = append(h.single, sp.alone(h, len(h.single)))
	}
	return h.single[paired]
}

func (sp *splitter) alone(h *splitHand, taken int) singleHand {
	s, chance := sp.shoe, 1.0
	for range taken {
		if chance *= s.chance(sp.pair); chance == 0 {
			return singleHand{}
		}
		s.draw(sp.pair)
	}
	var single singleHand
	for value := blackjack.Ace; value <= blackjack.Ten; value++ {
		if s.left[value] == 0 {
			continue
		}
		part := chance * (s.chance(value) * sp.withSecond(h, value, &s))
		single.any += part
		if value != sp.pair {
			single.unpaired += part
		}
	}
	return single
}

// withSecond values a hand with a second card of this value from the shoe, over the suits that its cards may have.
func (sp *splitter) withSecond(h *splitHand, value int, s *shoe) float64 {
	hand, next, guide := h.hand.Add(value), s.without(value), sp.guide.without(value)
	if !sp.suited || hand.Trio() == 0 {
		return sp.play(next, guide, hand, 0)
	}
	sum, mixed := 0.0, 1.0
	for suit := range cards.Suit(suitCount) {
		first, second := cards.New(cards.Rank(sp.pair), suit), cards.New(cards.Rank(value), suit)
		out, chance := sp.out, 1.0
		if h.card == 0 {
			out, chance = out.with(first), out.share(sp.rules.Decks, first)
		} else if h.card != first {
			continue
		}
		chance *= out.share(sp.rules.Decks, second)
		suits, suited := suiting{[2]cards.Card{first, second}, out.with(second)}, hand.WithTrio(blackjack.HandOf(first, second).Trio())
		sum, mixed = sum+chance*sp.play(next, guide, suited, suits.match(sp.rules, suited)), mixed-chance
	}
	return sum + mixed*sp.play(next, guide, hand, 0)
}
