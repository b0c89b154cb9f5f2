// Package batch gathers the calls that arrive while one flush is under way into the next flush.
// Unless it is told to space them, a lone call is flushed at once, and batches grow only under load.
package batch

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// Errors that mean the item was never handed to a flush.
var (
	ErrFull   = errors.New("too many calls are waiting")
	ErrClosed = errors.New("shutting down")
)

// Flush handles items, and returns one result for each or an error for all. Its context is the batcher's own,
// since one caller giving up must not fail the others.
type Flush[In, Out any] func(ctx context.Context, items []In) ([]Out, error)

// Limits bound a Batcher.
type Limits struct {
	Batch int // items in one flush
	Queue int // items waiting for one
}

// Batcher runs one flush at a time, in the order of arrival.
type Batcher[In, Out any] struct {
	limits Limits
	flush  Flush[In, Out]
	ctx    context.Context
	cancel context.CancelFunc
	wake   chan struct{}
	done   chan struct{}

	spacing atomic.Int64

	mu      sync.Mutex
	waiting []*group[In, Out]
	queued  int
	closed  bool
	totals  Totals
}

// Totals count what has been handed to flushes.
type Totals struct{ Flushes, Items int64 }

type group[In, Out any] struct {
	items   []In
	results []Out
	err     error
	done    chan struct{}
}

// New starts a Batcher. Close it when done.
func New[In, Out any](limits Limits, flush Flush[In, Out]) *Batcher[In, Out] {
	ctx, cancel := context.WithCancel(context.Background())
	b := &Batcher[In, Out]{
		limits: limits, flush: flush, ctx: ctx, cancel: cancel,
		wake: make(chan struct{}, 1), done: make(chan struct{}),
	}
	go b.run()
	return b
}

// Do returns the results of items, which go in one flush together. If ctx ends first, they may still be flushed.
func (b *Batcher[In, Out]) Do(ctx context.Context, items ...In) ([]Out, error) {
	g, at, err := b.enqueue(items)
	if err != nil {
		return nil, err
	}
	select {
	case <-g.done:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if g.err != nil {
		return nil, g.err
	}
	return g.results[at : at+len(items) : at+len(items)], nil
}

// Space sets the least time from the start of one flush to that of the next.
func (b *Batcher[In, Out]) Space(least time.Duration) { b.spacing.Store(int64(least)) }

// Totals returns the counts so far.
func (b *Batcher[In, Out]) Totals() Totals {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.totals
}

// Close cancels the flush under way, fails the waiting calls, and returns once no flush runs.
func (b *Batcher[In, Out]) Close() {
	b.mu.Lock()
	b.closed = true
	b.mu.Unlock()
	b.cancel()
	<-b.done
}

func (b *Batcher[In, Out]) enqueue(items []In) (g *group[In, Out], at int, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.closed {
		return nil, 0, ErrClosed
	}
	if b.queued+len(items) > b.limits.Queue {
		return nil, 0, ErrFull
	}
	if n := len(b.waiting); n > 0 && len(b.waiting[n-1].items)+len(items) <= b.limits.Batch {
		g = b.waiting[n-1]
	} else {
		g = &group[In, Out]{done: make(chan struct{})}
		b.waiting = append(b.waiting, g)
		select {
		case b.wake <- struct{}{}:
		default:
		}
	}
	at = len(g.items)
	g.items = append(g.items, items...)
	b.queued += len(items)
	return g, at, nil
}

func (b *Batcher[In, Out]) run() {
	defer close(b.done)
	for closing := false; !closing; {
		select {
		case <-b.wake:
		case <-b.ctx.Done():
			closing = true
		}
		for g := b.next(); g != nil; g = b.next() {
			began := time.Now()
			if b.ctx.Err() != nil {
				g.err = ErrClosed
			} else {
				g.results, g.err = b.flush(b.ctx, g.items)
			}
			close(g.done)
			time.Sleep(time.Duration(b.spacing.Load()) - time.Since(began))
		}
	}
}

func (b *Batcher[In, Out]) next() *group[In, Out] {
	runtime.Gosched() // callers that are ready to run get into this flush, and need none of their own
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.waiting) == 0 {
		return nil
	}
	g := b.waiting[0]
	b.waiting[0], b.waiting = nil, b.waiting[1:]
	b.queued -= len(g.items)
	b.totals = Totals{b.totals.Flushes + 1, b.totals.Items + int64(len(g.items))}
	return g
}
