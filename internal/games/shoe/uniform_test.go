package shoe_test

import (
	"flag"
	"math"
	"slices"
	"testing"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

var shuffles = flag.Int("shuffles", 30_000, "shuffles for each chi-squared test")

// A fair shuffle strays this many standard deviations once in 16,000 tries. The keys are fixed, so no test is flaky.
const tolerance = 4

const n = cards.PackSize

// chiSquared returns, in standard deviations, how far from chance a shuffle is: by where each card lands, and by which
// card follows it.
func chiSquared(shuffle func(shoe.Key) []cards.Card) (position, adjacency float64) {
	var at, after [n][n]float64
	for i := range *shuffles {
		// One secret for all: the seeds alone must be enough.
		order := shuffle(shoe.Key{Seeds: [][]byte{{byte(i), byte(i >> 8), byte(i >> 16), byte(i >> 24)}}})
		for place, card := range order {
			if at[card-4][place]++; place > 0 {
				after[order[place-1]-4][card-4]++
			}
		}
	}
	// Every cell of both tables is hit with a chance of 1 in n by each shuffle, but no card follows itself.
	expected := float64(*shuffles) / n
	term := func(count float64) float64 { return (count - expected) * (count - expected) / expected }
	for a := range n {
		for b := range n {
			if position += term(at[a][b]); a != b {
				adjacency += term(after[a][b])
			}
		}
	}
	deviations := func(sum, cells float64) float64 { return (sum - cells*(n-1)/n) / math.Sqrt(2*cells) }
	return deviations(position, n*n), deviations(adjacency, n*(n-1))
}

// oneByte takes a remainder with no rejection, which favours low numbers.
type oneByte struct{ *shoe.Stream }

func (s oneByte) Below(bound int) int { return s.Stream.Below(256) % bound }

func TestChiSquaredPassesTheShuffleAndFailsBiasedOnes(t *testing.T) {
	s := shoe.New(cards.Packs(1), 1, 0, nil)
	with := func(shuffle func(*shoe.Stream, []cards.Card) []cards.Card) func(shoe.Key) []cards.Card {
		return func(key shoe.Key) []cards.Card { return shuffle(shoe.NewStream(key, cards.Packs(1)), cards.Packs(1)) }
	}
	for _, test := range []struct {
		name                          string
		shuffle                       func(shoe.Key) []cards.Card
		failsPosition, failsAdjacency bool
	}{
		{name: "the shoe", shuffle: func(key shoe.Key) []cards.Card {
			s.Shuffle(key)
			return draw(s, n)
		}},
		{name: "swapping with any place", failsPosition: true, shuffle: with(func(stream *shoe.Stream, pack []cards.Card) []cards.Card {
			for i := range pack {
				j := stream.Below(n)
				pack[i], pack[j] = pack[j], pack[i]
			}
			return pack
		})},
		{name: "a remainder of one byte", failsPosition: true, shuffle: with(func(stream *shoe.Stream, _ []cards.Card) []cards.Card {
			s.ShuffleWith(oneByte{stream})
			return draw(s, n)
		})},
		{name: "two cards that stick together", failsAdjacency: true, shuffle: with(func(stream *shoe.Stream, pack []cards.Card) []cards.Card {
			s.ShuffleWith(stream)
			order := draw(s, n)
			if i, j := slices.Index(order, pack[0])+1, slices.Index(order, pack[1]); i < n && stream.Below(20) == 0 {
				order[i], order[j] = order[j], order[i]
			}
			return order
		})},
	} {
		position, adjacency := chiSquared(test.shuffle)
		t.Logf("%s: position %+.1f, adjacency %+.1f", test.name, position, adjacency)
		if fair := !test.failsPosition && !test.failsAdjacency; fair && max(math.Abs(position), math.Abs(adjacency)) > tolerance {
			t.Errorf("%s is not uniform", test.name)
		}
		if test.failsPosition && position < tolerance || test.failsAdjacency && adjacency < tolerance {
			t.Errorf("%s was not caught", test.name)
		}
	}
}

// At the size of a shoe, skipping the rejection would bias too little to measure. At this size it would put 61% in the
// lower half.
func TestBelowRejectsTheWordsThatWouldBiasIt(t *testing.T) {
	stream, low := shoe.NewStream(shoe.Key{}, nil), 0
	for range 10_000 {
		if stream.Below(40_000) < 20_000 {
			low++
		}
	}
	if math.Abs(float64(low)-5000) > tolerance*50 {
		t.Errorf("%d of 10,000 numbers were in the lower half", low)
	}
}
