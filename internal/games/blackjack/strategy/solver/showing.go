package solver

import (
	"iter"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// What the dealer shows is one number, which the solver and the charts call the upcard. Up to blackjack.Ten it is the
// value of the one card that is face up. Where the hole card is shown too, it stands for the total of both.
const (
	hardTotals = 10 // added to a hard total
	softTotals = 20 // added to a soft total

	// MaxUpcard is the greatest of those numbers.
	MaxUpcard = softTotals + blackjack.TwentyOne
)

// UpcardOf returns the number for the dealer's face-up cards.
func UpcardOf(rules *blackjack.Rules, dealer blackjack.Hand) int {
	if dealer.Size() == 1 {
		return dealer.First()
	}
	return UpcardOfTotal(rules.Total(dealer))
}

// UpcardOfTotal returns the number for two face-up cards with this total.
func UpcardOfTotal(total int, soft bool) int {
	if soft {
		return softTotals + total
	}
	return hardTotals + total
}

// TotalOf is the inverse of UpcardOfTotal. It returns 0 for a single card.
func TotalOf(upcard int) (total int, soft bool) {
	switch {
	case upcard <= blackjack.Ten:
		return 0, false
	case upcard <= hardTotals+2*blackjack.Ten:
		return upcard - hardTotals, false
	}
	return upcard - softTotals, true
}

// Upcards returns the numbers for all that the dealer can show under the rules, in rising order.
func Upcards(rules *blackjack.Rules) (upcards []int) {
	for upcard := blackjack.Ace; upcard <= MaxUpcard; upcard++ {
		for range DealerCards(rules, upcard) {
			upcards = append(upcards, upcard)
			break
		}
	}
	return upcards
}

// DealerCards yields the values of each set of face-up cards that an upcard stands for under the rules.
func DealerCards(rules *blackjack.Rules, upcard int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		if rules.HoleCard != blackjack.HoleShownAtDeal {
			if upcard <= blackjack.Ten {
				yield([]int{upcard})
			}
			return
		}
		for low := blackjack.Ace; low <= blackjack.Ten; low++ {
			for high := low; high <= blackjack.Ten; high++ {
				if UpcardOf(rules, blackjack.Hand{}.Add(low).Add(high)) == upcard && !yield([]int{low, high}) {
					return
				}
			}
		}
	}
}

// DealerHand returns a hand that the dealer plays as any that the upcard stands for.
func DealerHand(upcard int) blackjack.Hand {
	var empty blackjack.Hand
	total, soft := TotalOf(upcard)
	switch {
	case total == 0:
		return empty.Add(upcard)
	case soft:
		return empty.Add(blackjack.Ace).Add(total - 11)
	}
	first := min(max(total-2, blackjack.Ace), blackjack.Ten)
	return empty.Add(first).Add(total - first)
}
