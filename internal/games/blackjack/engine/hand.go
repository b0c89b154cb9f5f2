package engine

import (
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
	surrendered
)

// HandOf returns the hand that holds these cards.
func HandOf(list ...cards.Card) Hand {
	var hand Hand
	for _, card := range list {
		hand = hand.Add(Value(card))
	}
	return hand
}

// Add returns the hand with one more card, given by its Value.
func (h Hand) Add(value int) Hand {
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

// AsSurrendered marks a hand as given up.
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

// IsSurrendered reports whether the hand was given up.
func (h Hand) IsSurrendered() bool { return h.marks&surrendered != 0 }

// Stake returns what rides on the hand, given the opening bet.
func (h Hand) Stake(bet chips.Chips) chips.Chips {
	if h.IsDoubled() {
		return 2 * bet
	}
	return bet
}

// Total returns the hand's best total, and whether an ace counts 11 in it.
func (r *Rules) Total(h Hand) (total int, soft bool) {
	if h.HasAce() && h.hard <= TwentyOne-10 && !r.AcesLow {
		return int(h.hard) + 10, true
	}
	return int(h.hard), false
}

// HasNaturals reports whether a two-card 21 is special.
func (r *Rules) HasNaturals() bool { return r.Naturals && !r.AcesLow }

// IsNatural reports whether the hand is an ace and a ten as first dealt, under rules that have naturals.
func (r *Rules) IsNatural(h Hand) bool {
	return h.size == 2 && h.hard == Ace+Ten && h.marks == hasAce && r.HasNaturals()
}

// Peeks reports whether the dealer checks for a natural under an upcard of this value.
func (r *Rules) Peeks(upcard int) bool {
	return r.HoleCard == HolePeek && aceOrTen(upcard) && r.HasNaturals()
}

// OffersInsurance reports whether hands are asked about insurance against an upcard of this value.
func (r *Rules) OffersInsurance(upcard int) bool {
	return upcard == Ace && r.Insurance && r.HasNaturals()
}

// OffersEarlySurrender reports whether hands other than naturals are asked to surrender before insurance and the peek.
func (r *Rules) OffersEarlySurrender(upcard int) bool {
	return r.Surrender == SurrenderEarly && aceOrTen(upcard) || r.Surrender == SurrenderEarlyTen && upcard == Ten
}

func (r *Rules) offersSurrenderInTurn(upcard int) bool {
	return r.Surrender == SurrenderLate || r.Surrender != SurrenderNone && !aceOrTen(upcard)
}

// SparesStakes reports whether a natural, made from an upcard of this value after the hands are played, takes only the
// opening bet.
func (r *Rules) SparesStakes(upcard int) bool {
	return r.OriginalBetsOnly && r.HoleCard == HoleNone && aceOrTen(upcard) && r.HasNaturals()
}

// IsCharlie reports whether the hand wins by the number of its cards.
func (r *Rules) IsCharlie(h Hand) bool {
	return r.Charlie != 0 && int(h.size) >= r.Charlie && !h.IsBust()
}

// DoublesLater reports whether the hand may double after it has hit, on a total that allows it.
func (r *Rules) DoublesLater(h Hand) bool {
	return r.DoubleCards == DoubleAnyCards && r.Double != DoubleNone && !h.IsDoubled() &&
		(!h.IsSplit() || r.DoubleAfterSplit && h.first != Ace)
}

func aceOrTen(value int) bool { return value == Ace || value == Ten }

// Legal returns what a hand of two or more cards may do in its turn, when its seat has so many hands.
// It is empty if the hand is finished or stands by itself, and otherwise holds Stand and at least one more.
func (r *Rules) Legal(h Hand, upcard, hands int) Actions {
	total, soft := r.Total(h)
	if total >= TwentyOne || r.IsCharlie(h) || h.IsSurrendered() || h.IsDoubled() && r.DoubleThen == DoubleOneCard {
		return 0
	}
	const hitOrStand Actions = 1<<Hit | 1<<Stand
	if h.size > 2 || h.IsDoubled() {
		if r.DoublesLater(h) && r.Double.allows(total, soft) {
			return hitOrStand.With(Double)
		}
		return hitOrStand
	}
	maySplit := h.IsPair() && hands < r.MaxHands
	if h.IsSplit() && h.first == Ace {
		var legal Actions
		if r.HitSplitAces {
			legal = hitOrStand
		}
		if maySplit && r.ResplitAces {
			legal = legal.With(Split).With(Stand)
		}
		return legal
	}
	legal := hitOrStand
	if maySplit {
		legal = legal.With(Split)
	}
	if r.Double.allows(total, soft) && (!h.IsSplit() || r.DoubleAfterSplit) {
		legal = legal.With(Double)
	}
	if !h.IsSplit() && r.offersSurrenderInTurn(upcard) {
		legal = legal.With(Surrender)
	}
	return legal
}

func (d DoubleOn) allows(total int, soft bool) bool {
	switch d {
	case Double8To11:
		return !soft && total >= 8 && total <= 11
	case Double9To11:
		return !soft && total >= 9 && total <= 11
	case Double10To11:
		return !soft && total >= 10 && total <= 11
	}
	return d == DoubleAny
}

// NeedsDealer reports whether the result of a finished hand depends on the dealer's draws.
func (r *Rules) NeedsDealer(h Hand) bool {
	return !h.IsSurrendered() && !r.IsNatural(h) && !r.IsCharlie(h) && (!h.IsBust() || r.BothBust == BothBustPush)
}

// DealerDraws reports whether a dealer who plays takes another card. A dealer with one card always does.
func (r *Rules) DealerDraws(h Hand) bool {
	if r.DealerMaxDraws != 0 && int(h.size) >= 2+r.DealerMaxDraws {
		return false
	}
	total, soft := r.Total(h)
	return total < 17 || total == 17 && soft && r.DealerHitsSoft17
}
