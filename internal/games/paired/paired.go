// Package paired plays entrants on the same cards and compares them, for the arena and for the public library. The nth
// shoe of a seed is the same for every entrant, whatever it did with the shoes before, so most of the luck cancels in
// the difference of two results.
package paired

import (
	"context"
	"iter"
	"runtime"

	"golang.org/x/sync/errgroup"
)

const (
	// MaxRounds bounds a contest, so that its sums of chips cannot overflow.
	MaxRounds = 10_000_000_000
	// maxBlocks fixes a standard error to about 1% of itself, and keeps memory flat however long the contest.
	maxBlocks = 4096
)

// Schedule is the cards that every entrant gets: shoes numbered from 1, in blocks of nearly equal size. Where the rules
// shuffle every round, a shoe is a round, and in a game of rungs it is a run.
type Schedule struct {
	Seed, Shoes uint64
	Blocks      int
}

// NewSchedule takes two shoes at least, since one says nothing of the error.
func NewSchedule(seed uint64, shoes int64) Schedule {
	shoes = max(shoes, 2)
	return Schedule{Seed: seed, Shoes: uint64(shoes), Blocks: int(min(shoes, maxBlocks))}
}

// FirstShoe returns the number of a block's first shoe.
func (s Schedule) FirstShoe(block int) uint64 { return uint64(block)*s.Shoes/uint64(s.Blocks) + 1 }

// ShoesOf yields the numbers of a block's shoes, until ctx ends.
func (s Schedule) ShoesOf(ctx context.Context, block int) iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for number, end := s.FirstShoe(block), s.FirstShoe(block+1); number < end && ctx.Err() == nil && yield(number); {
			number++
		}
	}
}

// Block is how an entrant did with one block of shoes.
type Block struct {
	Totals
	Grade   Grade   // at blackjack
	Cleared []uint8 // in a game of rungs, by each run
}

// Play plays every block, on all cores. Blocks are independent, so the number of cores changes no result.
func (s Schedule) Play(ctx context.Context, play func(ctx context.Context, block int) (Block, error)) (Series, error) {
	series := make(Series, s.Blocks)
	group, playing := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for block := range series {
		group.Go(func() (err error) {
			series[block], err = play(playing, block)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return series, context.Cause(ctx)
}
