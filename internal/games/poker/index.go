package poker

import (
	"cmp"
	"iter"
	"math/bits"

	"github.com/feltwire/feltwire/internal/games/cards"
)

// MaxHandSize is the most cards in a hand, which is as many as a Selection has bits.
const MaxHandSize = 16

// Selection is a set of places in a list of up to MaxHandSize cards: bit i stands for the card at i.
type Selection uint16

// Everything selects every place.
const Everything = ^Selection(0)

// Len returns how many places are selected.
func (s Selection) Len() int { return bits.OnesCount16(uint16(s)) }

// Has reports whether a place is selected.
func (s Selection) Has(place int) bool { return s&(1<<place) != 0 }

// Places yields the selected places in order.
func (s Selection) Places() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(bits.TrailingZeros16(uint16(rest))); {
			rest &= rest - 1
		}
	}
}

// First returns the first n selected places, or all of them if there are fewer.
func (s Selection) First(n int) Selection {
	rest := s
	for range n {
		rest &= rest - 1
	}
	return s &^ rest
}

// Of returns the selected cards of a list.
func (s Selection) Of(list []cards.Card) []cards.Card {
	selected := make([]cards.Card, 0, s.Len())
	for i := range s.Places() {
		selected = append(selected, list[i])
	}
	return selected
}

// Select finds each named card in a list, a different copy each time. It returns the first that it cannot find, if any.
func Select(list, named []cards.Card) (found Selection, missing cards.Card) {
next:
	for _, card := range named {
		for i := range list {
			if list[i] == card && !found.Has(i) {
				found |= 1 << i
				continue next
			}
		}
		return found, card
	}
	return found, 0
}

// Ranks is a set of ranks: bit r stands for rank r.
type Ranks uint16

// Len returns how many ranks are in the set.
func (r Ranks) Len() int { return bits.OnesCount16(uint16(r)) }

// Has reports whether a rank is in the set.
func (r Ranks) Has(rank cards.Rank) bool { return r&(1<<rank) != 0 }

// Without returns the set less one rank.
func (r Ranks) Without(rank cards.Rank) Ranks { return r &^ (1 << rank) }

// All yields the ranks from ace up to king.
func (r Ranks) All() iter.Seq[cards.Rank] {
	return func(yield func(cards.Rank) bool) {
		for rest := r; rest != 0 && yield(cards.Rank(bits.TrailingZeros16(uint16(rest)))); {
			rest &= rest - 1
		}
	}
}

// highest counts the ace low, and is 0 for the empty set.
func (r Ranks) highest() cards.Rank { return cards.Rank(bits.Len16(uint16(r >> 1))) }

// Straights returns the lowest rank of each straight in the set: from Ace for A-2-3-4-5 to Ten for T-J-Q-K-A.
func (r Ranks) Straights() Ranks {
	r |= r & (1 << cards.Ace) << cards.King // the ace again, above the king
	return r & (r >> 1) & (r >> 2) & (r >> 3) & (r >> 4)
}

// StraightFrom returns the five ranks of the straight that starts at low, which is from Ace to Ten.
func StraightFrom(low cards.Rank) Ranks {
	if low == cards.Ten {
		return 0b1111<<cards.Ten | 1<<cards.Ace
	}
	return 0b11111 << low
}

// Index is where the ranks and suits of a hand lie.
type Index struct {
	ByRank    [cards.King + 1]Selection
	BySuit    [4]Selection
	SuitRanks [4]Ranks // the ranks held in each suit
	AtLeast   [5]Ranks // the ranks held at least n times, for n from 1 to 4
}

// Read indexes a hand.
func (x *Index) Read(hand []cards.Card) {
	*x = Index{}
	var once, twice, thrice, four Ranks
	for i, card := range hand {
		place, rank := Selection(1)<<i, Ranks(1)<<card.Rank()
		x.ByRank[card.Rank()] |= place
		x.BySuit[card.Suit()] |= place
		x.SuitRanks[card.Suit()] |= rank
		once, twice, thrice, four = once|rank, twice|once&rank, thrice|twice&rank, four|thrice&rank
	}
	x.AtLeast = [...]Ranks{0, once, twice, thrice, four}
}

// OneOfEach selects one card of each of the ranks, where there is one among the given places.
func (x *Index) OneOfEach(ranks Ranks, among Selection) Selection {
	var selected Selection
	for rank := range ranks.All() {
		selected |= (x.ByRank[rank] & among).First(1)
	}
	return selected
}

// HandOrder compares cards by rank from ace and king down to two, then by suit from spades down to clubs.
func HandOrder(a, b cards.Card) int { return cmp.Compare(aceHigh(b), aceHigh(a)) }

func aceHigh(card cards.Card) cards.Card {
	if card.Rank() == cards.Ace {
		return card + cards.PackSize
	}
	return card
}
