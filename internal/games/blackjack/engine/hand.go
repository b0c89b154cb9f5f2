package engine

import (
	"slices"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// The values of the cards that the rules single out, and the best total.
const (
	Ace       = 1
	Ten       = 10
	TwentyOne = 21
)

// Value returns 1 for an ace, 10 for a ten or a picture, and otherwise the rank.
func Value(card cards.Card) int { return min(int(card.Rank()), Ten) }

// Hand is all that the rules need to know of a player's or the dealer's cards. It is four bytes and comparable,
// so that the solver and the simulator can share these functions with the engine. The zero Hand is empty.
type Hand struct {
	hard, size, first uint8
	marks             marks
}

type marks uint8

const (
	hasAce marks = 1 << iota
	fromSplit
	doubled
	surrendered // a doubled hand with this mark was rescued
	freeBet     // a free split made the hand
	freeDouble

	trioShift       = 6 // the top two bits hold a Trio
	trioMarks marks = 3 << trioShift
)

// Trio says how the suits agree in a 6-7-8 or a 7-7-7, or in two cards of one. Zero is any other hand.
type Trio uint8

// The trios, from the least to the best.
const (
	MixedTrio Trio = iota + 1
	SuitedTrio
	SpadeTrio
)

// HandOf returns the hand that holds these cards.
func HandOf(list ...cards.Card) Hand {
	var hand Hand
	for _, card := range list {
		hand = hand.Add(Value(card))
	}
	return hand.withSuitsOf(list)
}

// withSuitsOf raises a mixed Trio to the one that the hand's cards make.
func (h Hand) withSuitsOf(list []cards.Card) Hand {
	switch {
	case h.Trio() == 0 || slices.ContainsFunc(list, func(card cards.Card) bool { return card.Suit() != list[0].Suit() }):
		return h
	case list[0].Suit() == cards.Spades:
		return h.WithTrio(SpadeTrio)
	}
	return h.WithTrio(SuitedTrio)
}

// trioCards has bit n set where a card of value n keeps a hand with this hard total on the way to a trio.
var trioCards = [256]uint16{6: 1<<7 | 1<<8, 7: 1<<6 | 1<<7 | 1<<8, 8: 1<<6 | 1<<7, 13: 1 << 8, 14: 1 << 7, 15: 1 << 6}

// Add returns the hand with one more card, given by its Value. It takes the suits of a Trio to be mixed.
func (h Hand) Add(value int) Hand {
	onTheWay := h.size == 1 || h.marks >= 1<<trioShift
	if h.marks &^= trioMarks; onTheWay {
		h.marks |= marks(trioCards[h.hard]>>uint(value)&1) << trioShift
	}
	if h.size == 0 {
		h.first = uint8(value)
	}
	if value == Ace {
		h.marks |= hasAce
	}
	h.hard += uint8(value)
	h.size++
	return h
}

// AsSplit marks a hand as one that came from a split. Its first card is the one that was split.
func (h Hand) AsSplit() Hand { h.marks |= fromSplit; return h }

// AsDoubled marks a hand as doubled.
func (h Hand) AsDoubled() Hand { h.marks |= doubled; return h }

// AsFreeBet marks a split hand as one whose bet the house put up.
func (h Hand) AsFreeBet() Hand { h.marks |= freeBet; return h }

// AsFreeDoubled marks a hand as doubled with a free bet.
func (h Hand) AsFreeDoubled() Hand { h.marks |= doubled | freeDouble; return h }

// WithTrio records how the hand's suits agree.
func (h Hand) WithTrio(trio Trio) Hand {
	h.marks = h.marks&^trioMarks | marks(trio)<<trioShift
	return h
}

// AsSurrendered marks a hand as given up, by a surrender or a rescue.
func (h Hand) AsSurrendered() Hand { h.marks |= surrendered; return h }

// Hard returns the total with every ace as 1.
func (h Hand) Hard() int { return int(h.hard) }

// Size returns the number of cards.
func (h Hand) Size() int { return int(h.size) }

// First returns the Value of the first card.
func (h Hand) First() int { return int(h.first) }

// HasAce reports whether the hand holds an ace.
func (h Hand) HasAce() bool { return h.marks&hasAce != 0 }

// IsPair reports whether the hand is two cards of equal value.
func (h Hand) IsPair() bool { return h.size == 2 && h.hard == 2*h.first }

// IsBust reports whether the hand is over 21.
func (h Hand) IsBust() bool { return h.hard > TwentyOne }

// IsSplit reports whether the hand came from a split.
func (h Hand) IsSplit() bool { return h.marks&fromSplit != 0 }

// IsDoubled reports whether the hand has doubled.
func (h Hand) IsDoubled() bool { return h.marks&doubled != 0 }

// IsFreeBet reports whether a free split made the hand.
func (h Hand) IsFreeBet() bool { return h.marks&freeBet != 0 }

// IsFreeDoubled reports whether the hand has doubled with a free bet.
func (h Hand) IsFreeDoubled() bool { return h.marks&freeDouble != 0 }

// Trio returns what a hand of three cards makes, or the best that a hand of two can make with one more.
func (h Hand) Trio() Trio { return Trio(h.marks >> trioShift) }

// IsSurrendered reports whether the hand was given up, by a surrender or a rescue.
func (h Hand) IsSurrendered() bool { return h.marks&surrendered != 0 }

// Stake returns the player's own chips on the hand, given the opening bet.
func (h Hand) Stake(bet chips.Chips) chips.Chips {
	if h.IsDoubled() {
		return 2*bet - h.FreeBets(bet)
	}
	return bet - h.FreeBets(bet)
}

// FreeBets returns the house's chips on the hand, given the opening bet.
func (h Hand) FreeBets(bet chips.Chips) chips.Chips {
	return bet * chips.Chips(bit(h.IsFreeBet())+bit(h.IsFreeDoubled()))
}

// Total returns the hand's best total, and whether an ace counts 11 in it.
func (r *Rules) Total(h Hand) (total int, soft bool) {
	if h.HasAce() && h.hard <= TwentyOne-10 && !r.AcesLow {
		return int(h.hard) + 10, true
	}
	return int(h.hard), false
}
