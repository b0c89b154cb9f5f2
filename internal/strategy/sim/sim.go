// Package sim plays millions of rounds of blackjack in process, for one seat, and reports on the results.
// Strategies that follow charts run on a kernel of lookup tables where the rules allow, and all else on the engine itself.
package sim

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/feltwire/feltwire/internal/game/chips"
	"github.com/feltwire/feltwire/internal/strategy"
)

// The limits of a Simulation. Within them no sum overflows.
const (
	MaxRounds  = 1_000_000_000_000
	MaxThreads = 1024
)

// Simulation describes rounds to play.
type Simulation struct {
	Strategy *strategy.Strategy
	Rounds   int64
	Seed     uint64
	Threads  int           // 0 is one for each core. It has no effect on the result.
	Bankroll float64       // in units, for the risk of ruin
	Played   *atomic.Int64 // if set, it follows the rounds played so far
}

// Threads share the work in blocks of rounds. Each has a generator of its own, and starts a new shoe.
// The solver's are short, so that a run of a minute keeps every core busy.
const (
	blockRounds       = 1 << 17
	solvedBlockRounds = 1 << 12
)

type shoePlayer interface {
	// playShoe shuffles, and plays to the cut card or for at most so many rounds, and at least one.
	playShoe(seed uint64, most int64, t *tally) (rounds int64)
}

// Run plays the rounds. If ctx ends first, it returns the cause, and a report of those that were played.
func (s Simulation) Run(ctx context.Context) (Report, error) {
	newPlayer := func() shoePlayer { return newEngine(s.Strategy) }
	if chart, _ := s.Strategy.ChartAt(0); chart != nil && kernelPlays(s.Strategy.Rules()) {
		shared := newTables(s.Strategy)
		newPlayer = func() shoePlayer { return newKernel(shared, s.Strategy) }
	}
	total := s.play(ctx, newPlayer)
	return total.report(s.Strategy, s.Bankroll), context.Cause(ctx)
}

func (s Simulation) play(ctx context.Context, newPlayer func() shoePlayer) *tally {
	size := int64(blockRounds)
	if s.Strategy.Solves() {
		size = solvedBlockRounds
	}
	if s.Threads == 0 {
		s.Threads = runtime.GOMAXPROCS(0)
	}
	if s.Played == nil {
		s.Played = new(atomic.Int64)
	}
	var (
		taken   atomic.Int64
		workers sync.WaitGroup
		merging sync.Mutex
		total   tally
	)
	for range min(int64(s.Threads), (s.Rounds+size-1)/size) {
		workers.Go(func() {
			player, own := newPlayer(), new(tally)
			for block := taken.Add(1) - 1; block*size < s.Rounds && ctx.Err() == nil; block = taken.Add(1) - 1 {
				s.playBlock(ctx, player, block, min(size, s.Rounds-block*size), own)
			}
			merging.Lock()
			defer merging.Unlock()
			total.merge(own)
		})
	}
	workers.Wait()
	return &total
}

func (s Simulation) playBlock(ctx context.Context, player shoePlayer, block, rounds int64, t *tally) {
	const reportsPerBlock = 128
	seeds := rand.NewPCG(s.Seed, uint64(block))
	for step := rounds/reportsPerBlock + 1; rounds > 0 && ctx.Err() == nil; {
		played := int64(0)
		for played < min(step, rounds) {
			played += player.playShoe(seeds.Uint64(), rounds-played, t)
		}
		rounds -= played
		s.Played.Add(played)
	}
}

const levels = strategy.MaxLevel - strategy.MinLevel + 1

// tally sums what a bet of one chip won, by the count before the round. A bet depends on that count alone, so the
// report can scale the sums afterwards. They are integers, so the order in which threads finish changes nothing.
type tally [levels]sums

type sums struct {
	rounds, net      int64
	squares, carried uint64 // 128 bits, since a natural may pay 1000:1
}

func (s *sums) add(other sums) {
	squares, carry := bits.Add64(s.squares, other.squares, 0)
	*s = sums{s.rounds + other.rounds, s.net + other.net, squares, s.carried + other.carried + carry}
}

func (t *tally) add(level int, net chips.Chips) {
	t[level-strategy.MinLevel].add(sums{rounds: 1, net: int64(net), squares: uint64(net * net)})
}

func (t *tally) merge(other *tally) {
	for i, s := range other {
		t[i].add(s)
	}
}
