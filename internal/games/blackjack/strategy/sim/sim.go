// Package sim plays millions of rounds of blackjack in process, for one player, and reports on the results.
// Strategies that follow charts run on a kernel of lookup tables where the rules allow, and all else on the engine itself.
//
// The engine's own functions fill in the kernel's tables, and the tests compare the two on the same cards under
// random rules and charts. Both shuffle with wyrand, which the dealer's tables never use.
// Threads share the work in blocks of rounds, and each block starts a new shoe.
package sim

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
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
	Threads  int // 0 is one for each core. It has no effect on the result.
	Others   int // players of basic strategy who share the table
	Means    Means
	Sides    blackjack.SideStakes // made with each bet, and left out of every other figure
	SideFrom *int                 // if set, the side bets are made only from this level of the count
	Played   *atomic.Int64        // if set, it follows the rounds played so far
}

// Threads share the work in blocks of rounds. Each has a generator of its own, and starts a new shoe.
// The solver's are short, so that a run of a minute keeps every core busy.
const (
	blockRounds       = 1 << 17
	solvedBlockRounds = 1 << 12
)

type shoePlayer interface {
	// playShoe shuffles, and plays to the cut card, until the strategy leaves, or for at most so many rounds, and at least one.
	playShoe(seed uint64, most int64, t *tally) (rounds int64)
	// sideResults returns what the side bets have won in all its shoes.
	sideResults() *sideTally
}

// Run plays the rounds. If ctx ends first, it returns the cause, and a report of those that were played.
func (s Simulation) Run(ctx context.Context) (Report, error) {
	main, sides := s.play(ctx, s.players())
	r := main.report(s.Strategy, s.Means)
	r.SideBets = sides.report(&s)
	return r, context.Cause(ctx)
}

// OnKernel reports whether the rounds will be played on the kernel, which is about ten times faster.
func (s Simulation) OnKernel() bool {
	chart, _ := s.Strategy.ChartAt(0)
	return chart != nil && kernelPlays(s.Strategy.Rules())
}

func (s Simulation) tally(ctx context.Context) *batches {
	main, _ := s.play(ctx, s.players())
	return main
}

// players returns what makes a player for each thread.
func (s Simulation) players() func() shoePlayer {
	if !s.OnKernel() {
		return func() shoePlayer { return newEngine(s.Strategy, s.Others, s.Sides) }
	}
	shared := newTables(s.Strategy, s.Others, s.Sides)
	return func() shoePlayer { return newKernel(shared, s.Strategy) }
}

func (s Simulation) play(ctx context.Context, newPlayer func() shoePlayer) (*batches, *sideTally) {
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
		total   batches
		sides   sideTally
	)
	for range min(int64(s.Threads), (s.Rounds+size-1)/size) {
		workers.Go(func() {
			player, own := newPlayer(), new(batches)
			for block := taken.Add(1) - 1; block*size < s.Rounds && ctx.Err() == nil; block = taken.Add(1) - 1 {
				s.playBlock(ctx, player, block, min(size, s.Rounds-block*size), own)
			}
			merging.Lock()
			defer merging.Unlock()
			total.merge(own)
			sides.merge(player.sideResults())
		})
	}
	workers.Wait()
	return &total, &sides
}

func (s Simulation) playBlock(ctx context.Context, player shoePlayer, block, rounds int64, b *batches) {
	const reportsPerBlock = 128
	seeds := rand.NewPCG(s.Seed, uint64(block))
	for step := rounds/reportsPerBlock + 1; rounds > 0 && ctx.Err() == nil; {
		played := int64(0)
		for played < min(step, rounds) {
			seed := seeds.Uint64()
			played += player.playShoe(seed, rounds-played, b.of(seed))
		}
		rounds -= played
		s.Played.Add(played)
	}
}
