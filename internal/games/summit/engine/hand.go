package engine

import (
	"math/bits"

	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/keys"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// Hand is a kind of poker hand: a category, with its base values.
type Hand = poker.Category

// PerHand has a number for each Hand.
type PerHand [poker.StraightFlush + 1]int

// Ceiling is where chips, a multiplier's hundredths, a score and a target stop.
const Ceiling = 1_000_000_000_000_000_000

var (
	handNames  = []string{"", "high-card", "pair", "two-pair", "three", "straight", "flush", "full-house", "four", "straight-flush"}
	levelChips = PerHand{0, 10, 15, 20, 20, 30, 15, 25, 30, 40}
	levelMult  = PerHand{0, 1, 1, 1, 2, 3, 2, 2, 3, 4}
)

// HandName returns the name that files and flags give a hand.
func HandName(hand Hand) string { return handNames[hand] }

// ParseHand is the inverse of HandName.
func ParseHand(name string) (hand Hand, err error) {
	err = keys.Choose(&hand, handNames, name)
	return hand, err
}

// Gain returns the chips and the multiplier that a level adds to a hand.
func Gain(hand Hand) (chips, mult int) { return levelChips[hand], levelMult[hand] }

// Base returns the chips and the multiplier that a hand starts from, once it is raised by some levels.
func Base(hand Hand, raised int) (chips, mult int) {
	return hand.BaseChips() + raised*levelChips[hand], hand.Multiplier() + raised*levelMult[hand]
}

// Mult is a multiplier in hundredths.
type Mult int64

// String writes the multiplier with no needless zeros, such as "4.5".
func (m Mult) String() string { return chips.Chips(m).String() }

// MarshalJSON writes the multiplier as an exact number.
func (m Mult) MarshalJSON() ([]byte, error) { return []byte(m.String()), nil }

// percent returns n × pct / 100, rounded down and held to the Ceiling. Neither may be negative.
func percent(n, pct int64) int64 {
	high, low := bits.Mul64(uint64(n), uint64(pct))
	if high == 0 {
		return int64(low / 100) // below the Ceiling
	}
	if high >= 100 {
		return Ceiling
	}
	quotient, _ := bits.Div64(high, low, 100)
	return int64(min(quotient, Ceiling))
}
