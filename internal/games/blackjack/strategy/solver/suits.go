package solver

import (
	"iter"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// Suits matter only to the bonus for a 6-7-8 or a 7-7-7, so a shoe holds values alone. The chance that a card has a
// suit is worked out apart, from the cards whose suits are known. A card that left the shoe with its suit unrecorded
// was as likely to have one suit as the next card is, so it does not change that chance.
const (
	lowestTrioValue  = 6
	highestTrioValue = 8
	suitCount        = 4
)

func inTrios(value int) bool { return value >= lowestTrioValue && value <= highestTrioValue }

// mayMakeTrios reports whether a hand is two cards that are a step from a trio, as they are or once they are split.
func mayMakeTrios(hand blackjack.Hand) bool {
	return hand.Size() == 2 && inTrios(hand.First()) && inTrios(hand.Hard()-hand.First())
}

// suitsOut counts the sixes, sevens and eights of each suit that are known to have left the shoe.
type suitsOut [highestTrioValue - lowestTrioValue + 1][suitCount]uint8

func (o suitsOut) with(card cards.Card) suitsOut {
	if value := blackjack.Value(card); inTrios(value) {
		o[value-lowestTrioValue][card.Suit()]++
	}
	return o
}

// share returns the chance that the next card of a value is this very card.
func (o suitsOut) share(decks int, card cards.Card) float64 {
	if decks == blackjack.Infinite {
		return 1.0 / suitCount
	}
	out, all := &o[blackjack.Value(card)-lowestTrioValue], 0
	for _, n := range out {
		all += max(decks-int(n), 0) // stacked cards can exceed the shoe's
	}
	return float64(max(decks-int(out[card.Suit()]), 0)) / float64(max(all, 1))
}

// suiting is the two cards of a hand that may make trios, and the suits that are out, its own included.
// It is zero for any other hand.
type suiting struct {
	cards [2]cards.Card
	out   suitsOut
}

// match returns the chance that the card which completes the hand's trio has the suit of its first card.
func (s *suiting) match(rules *blackjack.Rules, hand blackjack.Hand) float64 {
	if s.cards[0] == 0 || hand.Trio() == 0 {
		return 0
	}
	return s.out.share(rules.Decks, cards.New(cards.Rank(blackjack.TwentyOne-hand.Hard()), s.cards[0].Suit()))
}

// suitings yields each way to give suits to the values of a hand's two cards and then of the dealer's, with its chance.
// Clubs, diamonds and hearts pay alike, so ways that only exchange those are yielded as one.
func suitings(decks int, values []int) iter.Seq2[suiting, float64] {
	return func(yield func(suiting, float64) bool) {
		var deal func(at int, s suiting, unused cards.Suit, chance float64) bool
		deal = func(at int, s suiting, unused cards.Suit, chance float64) bool {
			switch {
			case at == len(values):
				return yield(s, chance)
			case at >= len(s.cards) && (!inTrios(values[at]) || decks == blackjack.Infinite):
				return deal(at+1, s, unused, chance)
			}
			for suit := range cards.Suit(suitCount) {
				card, next, nextUnused := cards.New(cards.Rank(values[at]), suit), s, unused
				share := s.out.share(decks, card)
				if suit > unused && suit != cards.Spades || share == 0 {
					continue
				}
				if suit == unused && suit != cards.Spades {
					share, nextUnused = share*float64(cards.Spades-unused), unused+1
				}
				if next.out = s.out.with(card); at < len(s.cards) {
					next.cards[at] = card
				}
				if !deal(at+1, next, nextUnused, chance*share) {
					return false
				}
			}
			return true
		}
		deal(0, suiting{}, cards.Clubs, 1)
	}
}

// trioGain returns what suits add to a hit on a hand that is one card from a trio, which the rest of the tree takes to
// be mixed. Match is the chance that the card has the hand's suit.
func (t *tree) trioGain(s *shoe, hand blackjack.Hand, match float64) float64 {
	third := blackjack.TwentyOne - hand.Hard()
	if !t.bonuses || hand.Size() != 2 || hand.Trio() <= blackjack.MixedTrio || s.left[third] == 0 {
		return 0
	}
	next, made := s.without(third), hand.Add(third)
	return s.chance(third) * match * (t.stand(&next, made.WithTrio(hand.Trio())) - t.stand(&next, made))
}
