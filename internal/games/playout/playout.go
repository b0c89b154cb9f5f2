// Package playout compares moves by playing them out on sampled orders of the cards, for the planners.
package playout

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Race returns the option that plays out best on sampled orders of the draw pile. After each heat the worse half drops
// out, so most samples go to the close calls. All meet the same orders, which takes luck out of the comparison.
// The head start, in playOut's units, keeps the first option from losing its place to a few lucky samples.
func Race[Option any](options []Option, headStart float64, playoutsPerHeat int, shuffle func(), playOut func(Option) float64) Option {
	type entrant struct {
		option Option
		total  float64
	}
	field := make([]entrant, len(options))
	for i, option := range options {
		field[i].option = option
	}
	field[0].total = headStart
	for len(field) > 1 {
		for range max(playoutsPerHeat/len(field), 1) {
			shuffle()
			for i := range field {
				field[i].total += playOut(field[i].option)
			}
		}
		slices.SortStableFunc(field, func(a, b entrant) int { return cmp.Compare(b.total, a.total) })
		field = field[:(len(field)+1)/2]
	}
	return field[0].option
}

// chanceSamples puts the standard error of a Chance under two points.
const chanceSamples = 800

// MaxChance is the most that an estimate says, since samples cannot show that a move is sure.
const MaxChance = 0.99

// Chance returns the share of sampled orders on which a playout clears the rung, which it tells by a worth of 1 or more.
func Chance(shuffle func(), playOut func() float64) float64 {
	cleared := 0
	for range chanceSamples {
		if shuffle(); playOut() >= 1 {
			cleared++
		}
	}
	return min(float64(cleared)/chanceSamples, MaxChance)
}

// Sampler is a quick shoe.Source. Its bias, under one part in 65,000, does not matter to an estimate.
type Sampler struct{ *rand.PCG }

// NewSampler returns the sampler of a strategy's seed and a decision's fingerprint.
func NewSampler(seed, fingerprint uint64) Sampler { return Sampler{rand.NewPCG(seed, fingerprint)} }

// Below returns a number in [0, n).
func (s Sampler) Below(n int) int { return int(s.Uint64() >> 32 * uint64(n) >> 32) }
