package sim

import (
	"math/bits"

	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// tally sums what a bet of one chip on each hand won, by the level before the round. A bet depends on that level alone,
// so a report can scale the sums afterwards, to any ramp. They are integers, so the order in which threads finish
// changes nothing.
type tally [count.Levels]sums

type sums struct {
	rounds, net      int64
	squares, carried uint64 // 128 bits, since a natural may pay 1000:1
}

func (s *sums) add(other sums) {
	squares, carry := bits.Add64(s.squares, other.squares, 0)
	*s = sums{s.rounds + other.rounds, s.net + other.net, squares, s.carried + other.carried + carry}
}

func (s *sums) squared() float64 { return float64(s.squares) + 0x1p64*float64(s.carried) }

func (t *tally) add(level int, net chips.Chips) {
	t[level+count.MaxLevel].add(sums{rounds: 1, net: int64(net), squares: uint64(net * net)})
}

func (t *tally) merge(other *tally) {
	for i, s := range other {
		t[i].add(s)
	}
}

// batches share out the shoes by their seeds. Big bets come in runs within a shoe, so it takes the scatter of whole
// shoes to tell the error of a deviation.
type batches [32]tally

func (b *batches) of(seed uint64) *tally { return &b[seed%uint64(len(b))] }

func (b *batches) merge(other *batches) {
	for i := range other {
		b[i].merge(&other[i])
	}
}

func (b *batches) total() *tally {
	var total tally
	for i := range b {
		total.merge(&b[i])
	}
	return &total
}
