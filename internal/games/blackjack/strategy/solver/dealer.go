package solver

import (
	"math/bits"
	"sync"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// The dealer's endings: a bust, a natural, the totals from 21 down, and a 22 that pushes.
const (
	endBust = iota
	endNatural
	end21
	end22      = end21 + blackjack.TwentyOne - 1
	maxEndings = end22 + 1
)

func endingOf(rules *blackjack.Rules, dealer blackjack.Hand) int {
	switch total, _ := rules.Total(dealer); {
	case total == bust && rules.Dealer22 == blackjack.Dealer22Push:
		return end22
	case dealer.IsBust():
		return endBust
	case rules.IsNatural(dealer):
		return endNatural
	default:
		return end21 + blackjack.TwentyOne - total
	}
}

// handEnding returns a hand with this ending.
func handEnding(ending int) blackjack.Hand {
	var empty blackjack.Hand
	switch ending {
	case endBust:
		return empty.Add(bust + 1)
	case end22:
		return empty.Add(bust)
	case endNatural:
		return empty.Add(blackjack.Ace).Add(blackjack.Ten)
	}
	return empty.Add(end21 + blackjack.TwentyOne - ending)
}

// draws lists every set of cards with which the dealer can finish from one hand, other than at endBust. All orders of a
// set are equally likely, so the chance of an ending is a sum over a few hundred sets, not over thousands of orders:
//
//	ways x (product, over values, of the falling factorial of the cards left) / (falling factorial of the shoe)
//
// Each set is cut into its low and its high cards, since few halves make up all the sets.
type draws struct {
	halves  []half
	groups  []group
	longest int
}

// half is the product for some cards: that of an earlier half, times the cards of a value left after `taken`.
type half struct {
	taken       float64
	from, value uint16
}

// group is the sets of one size with one ending.
type group struct {
	ending, size int
	pairs        [][2]set // padded with a set that has no ways
}

type set struct {
	ways      float64
	low, high uint16
}

const (
	lowValues = 3
	maxHalves = 1024 // a power of two, above the number that any rules need
	maxDrawn  = 17
)

// addChances adds weight times the chance of each ending. The shoe must not run out on the way.
func (d *draws) addChances(s *shoe, weight float64, products *[maxHalves]float64, chances []float64) {
	var left [16]float64
	for value, n := range s.left {
		left[value] = float64(n)
	}
	products[0] = 1
	for i, h := range d.halves {
		products[(i+1)%maxHalves] = products[h.from%maxHalves] * (left[h.value%16] - h.taken)
	}
	var perOrder [maxDrawn + 1]float64
	perOrder[0] = weight
	for i, orders, size := 1, 1.0, s.size; i <= d.longest && size > 0; i++ {
		orders *= float64(size)
		perOrder[i] = weight / orders
		if !s.infinite {
			size--
		}
	}
	rest := weight
	for at := range d.groups {
		g := &d.groups[at]
		var even, odd float64 // two sums, so that one addition need not wait for the last
		pairs := g.pairs
		for i := range pairs {
			a, b := &pairs[i][0], &pairs[i][1]
			even += a.ways * products[a.low%maxHalves] * products[a.high%maxHalves]
			odd += b.ways * products[b.low%maxHalves] * products[b.high%maxHalves]
		}
		sum := (even + odd) * perOrder[g.size]
		chances[g.ending] += sum
		rest -= sum
	}
	chances[endBust] += rest
}

// drawsKey is all that decides a draws. There are a few thousand at most, so they are kept for good.
type drawsKey struct {
	start                                             blackjack.Hand
	maxDraws                                          int
	hitsSoft17, acesLow, naturals, infinite, pushes22 bool
}

var knownDraws sync.Map

func drawsFrom(rules *blackjack.Rules, start blackjack.Hand) *draws {
	key := drawsKey{
		start, min(rules.DealerMaxDraws, maxDrawn), rules.DealerHitsSoft17, rules.AcesLow, rules.HasNaturals(),
		rules.Decks == blackjack.Infinite, rules.Dealer22 == blackjack.Dealer22Push,
	}
	known, ok := knownDraws.Load(key)
	if !ok {
		known, _ = knownDraws.LoadOrStore(key, listDraws(rules, start))
	}
	return known.(*draws)
}

func listDraws(rules *blackjack.Rules, start blackjack.Hand) *draws {
	type path struct {
		drawn uint64 // as in a shoe's key
		hand  blackjack.Hand
		ways  float64
	}
	const lowCards = 1<<(countBits*lowValues) - 1
	d := &draws{}
	halves := map[uint64]uint16{0: 0}
	for size, open := 0, []path{{0, start, 1}}; len(open) > 0; size++ {
		var next []path
		var ended [maxEndings][]set
		places := make(map[uint64]int, 2*len(open))
		for _, p := range open {
			if !rules.DealerDraws(p.hand) {
				ending := endingOf(rules, p.hand)
				low, high := d.halfFor(rules, p.drawn&lowCards, halves), d.halfFor(rules, p.drawn&^lowCards, halves)
				ended[ending] = append(ended[ending], set{p.ways, low, high})
				continue
			}
			for value := blackjack.Ace; value <= blackjack.Ten && endingOf(rules, p.hand.Add(value)) != endBust; value++ {
				drawn := p.drawn + oneCard(value)
				place, ok := places[drawn]
				if !ok {
					place, places[drawn], next = len(next), len(next), append(next, path{drawn: drawn, hand: p.hand.Add(value)})
				}
				next[place].ways += p.ways
			}
		}
		for ending, sets := range ended {
			if len(sets) > 0 {
				g := group{ending, size, make([][2]set, (len(sets)+1)/2)}
				for i, set := range sets {
					g.pairs[i/2][i%2] = set
				}
				d.groups, d.longest = append(d.groups, g), size
			}
		}
		open = next
	}
	return d
}

// halfFor returns the place among the products of these cards, adding it and those that it builds on.
func (d *draws) halfFor(rules *blackjack.Rules, cards uint64, known map[uint64]uint16) uint16 {
	if place, ok := known[cards]; ok {
		return place
	}
	value := bits.TrailingZeros64(cards)/countBits + 1
	fewer := cards - oneCard(value)
	h := half{from: d.halfFor(rules, fewer, known), value: uint16(value)}
	if rules.Decks != blackjack.Infinite {
		h.taken = float64(fewer / oneCard(value) % (1 << countBits))
	}
	d.halves = append(d.halves, h)
	known[cards] = uint16(len(d.halves))
	return known[cards]
}
