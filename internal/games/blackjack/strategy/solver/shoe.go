package solver

import blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"

// counts holds a number of cards for each blackjack.Value. Index 0 is unused.
type counts [blackjack.Ten + 1]int16

func packs(pack blackjack.Pack, decks int) counts {
	var all counts
	for _, card := range pack.Cards() {
		all[blackjack.Value(card)] += int16(decks)
	}
	return all
}

// The layout of a memo key. Five bits count the drawn cards of each value: a hand holds at most 22 aces.
const (
	countBits = 5
	holeShift = countBits * blackjack.Ten
	handShift = holeShift + 4
)

func oneCard(value int) uint64 { return 1 << (countBits * uint(value-1) % 64) }

// shoe is the cards that the player has not seen. A hole card is among them: as nobody has seen it, drawing it after
// the player's cards gives the same odds, and the peek becomes a matter of leaving out the dealer's naturals.
type shoe struct {
	left       counts
	size, pips int16 // the number of cards, and the sum of their values
	hole       int16 // the hole card, once the shoe has run down to it
	held       int16 // 1 while one of the cards is the hole card, which the player cannot draw
	infinite   bool
	key        uint64  // names what has been drawn
	discards   *counts // what is dealt once the shoe runs out
}

func (s *shoe) fill(left counts) {
	s.left, s.size, s.pips = left, 0, 0
	for value, n := range left {
		s.size += n
		s.pips += n * int16(value)
	}
}

// chance returns the probability that the next card has this value.
func (s *shoe) chance(value int) float64 { return float64(s.left[value]) / float64(s.size) }

// draw removes a card that the shoe holds.
func (s *shoe) draw(value int) {
	if s.infinite {
		return
	}
	s.left[value]--
	s.size--
	s.pips -= int16(value)
	s.key += oneCard(value)
	if s.size <= s.held {
		s.runOut()
	}
}

func (s *shoe) without(value int) shoe {
	next := *s
	next.draw(value)
	return next
}

// mayRunOut reports whether one hand and the dealer could empty the shoe, once so many more pips are gone.
func (s *shoe) mayRunOut(gone int) bool { return int(s.pips)-gone < roundPips && !s.infinite }

// runOut turns to the discards. The one card left, if any, is the hole card.
func (s *shoe) runOut() {
	if s.size == 1 {
		s.hole = s.pips
		s.key |= uint64(s.hole) << holeShift
	}
	s.held = 0
	s.fill(*s.discards)
}

// keyWith names a hand that has not bust, and the shoe behind it. Its size counts up to the longest.
func (s *shoe) keyWith(hand blackjack.Hand, longest int) uint64 {
	state := uint64(min(hand.Size(), longest))<<6 | uint64(hand.Hard())<<1
	if hand.HasAce() {
		state |= 1
	}
	return s.key | state<<handShift
}

// newShoe returns what is left once the seen cards are gone, of which those on the table are not discards.
// Stacked cards can make a tally exceed the shoe, so no count goes below zero.
func newShoe(rules *blackjack.Rules, seen, onTable counts) shoe {
	full := counts(Full(rules))
	s := shoe{infinite: rules.Decks == blackjack.Infinite, discards: &full}
	if s.infinite {
		s.fill(full)
		return s
	}
	if rules.HoleCard == blackjack.HolePeek {
		s.held = 1
	}
	var left, discards counts
	for value, n := range full {
		gone := min(max(seen[value], onTable[value]), n)
		left[value], discards[value] = n-gone, max(gone-onTable[value], 0)
	}
	if s.fill(discards); s.pips >= roundPips {
		s.discards = &discards
	}
	if s.fill(left); s.size <= s.held {
		s.runOut()
	}
	return s
}

// roundPips is the most that one hand and the dealer can take out of a shoe before the dealer's last card:
// a bust at 30, a ten in the hole, and 17.
const roundPips = 30 + 10 + 17
