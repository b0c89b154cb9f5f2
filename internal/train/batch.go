package train

import (
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"runtime/debug"

	"golang.org/x/sync/errgroup"

	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/internal/wire"
)

const (
	maxStackedCards = 10_000
	actionBytes     = 2
	floatBytes      = 8
)

// A batch is the games of one stream.
type batch struct {
	Host
	kind
	games    []game
	underWay []bool
	values   bool
	rowBytes int
}

func (b *batch) deal(ctx context.Context, asked *trainv1.Deal) (*trainv1.TrainResponse, error) {
	n := len(b.games)
	switch {
	case len(asked.Games) != 0 && len(asked.Games) != n:
		return nil, badRequest("games needs a byte for each of %d games, or none, not %d", n, len(asked.Games))
	case len(asked.Seeds) != len(asked.Restarts) || len(asked.Seeds) > n:
		return nil, badRequest("restarts and seeds go in pairs, at most %d, but there are %d and %d", n, len(asked.Restarts), len(asked.Seeds))
	case len(asked.Cards) > maxStackedCards:
		return nil, badRequest("at most %d cards can be stacked, not %d", maxStackedCards, len(asked.Cards))
	}
	stacked, err := wire.ParseCards(asked.Cards)
	if err != nil {
		return nil, badRequest("stacked cards: %v", err)
	}
	picked := func(i int) bool { return len(asked.Games) == 0 || asked.Games[i] != 0 }
	seeds := make(map[int]uint64, len(asked.Seeds))
	for at, i := range asked.Restarts {
		if i >= uint32(n) || !picked(int(i)) {
			return nil, badRequest("game %d cannot restart, as it is not among those to deal in", i)
		}
		seeds[int(i)] = asked.Seeds[at]
	}
	frame := b.newFrame(n)
	return &trainv1.TrainResponse{Frame: frame}, b.each(ctx, n, func(i int, r *row) {
		if seed, restarts := seeds[i]; restarts {
			b.games[i] = b.start(seed, stacked)
		}
		if picked(i) {
			b.begin(i)
		}
		b.show(i, frame, i, r)
	})
}

func (b *batch) begin(i int) {
	b.games[i].deal()
	b.underWay[i] = true
}

func (b *batch) step(ctx context.Context, asked *trainv1.Step) (*trainv1.TrainResponse, error) {
	n := len(b.games)
	if len(asked.Actions) != actionBytes*n {
		return nil, badRequest("actions needs %d bytes for each of %d games, not %d in all", actionBytes, n, len(asked.Actions))
	}
	action := func(i int) int { return int(binary.LittleEndian.Uint16(asked.Actions[actionBytes*i:])) }
	for i := range n {
		if action(i) >= b.actions {
			return nil, badRequest("actions run from 0 to %d, but game %d has %d", b.actions-1, i, action(i))
		}
	}
	out := &trainv1.TrainResponse{Frame: b.newFrame(n), Rewards: make([]byte, floatBytes*n), Endings: make([]byte, n), Illegal: make([]byte, n)}
	err := b.each(ctx, n, func(i int, r *row) {
		if b.underWay[i] {
			result := b.games[i].act(action(i))
			putFloat(out.Rewards, i, result.reward)
			out.Endings[i], out.Illegal[i], b.underWay[i] = bit(result.ended), bit(result.illegal), !result.ended
		} else {
			b.begin(i)
		}
		b.show(i, out.Frame, i, r)
	})
	if err != nil || !asked.DealAtOnce {
		return out, err
	}
	var ended []int
	for i, underWay := range b.underWay {
		if !underWay {
			ended = append(ended, i)
		}
	}
	out.Dealt = b.newFrame(len(ended))
	return out, b.each(ctx, len(ended), func(at int, r *row) {
		b.begin(ended[at])
		b.show(ended[at], out.Dealt, at, r)
	})
}

func (b *batch) newFrame(n int) *trainv1.Frame {
	frame := &trainv1.Frame{Observations: make([]byte, n*b.rowBytes), Masks: make([]byte, n*b.actions)}
	if b.values {
		frame.Values = make([]byte, n*b.actions*floatBytes)
	}
	return frame
}

// show writes game i at a place in a frame.
func (b *batch) show(i int, frame *trainv1.Frame, at int, r *row) {
	r.bytes = frame.Observations[at*b.rowBytes:][:0:b.rowBytes]
	b.games[i].observe(r)
	mask := frame.Masks[at*b.actions:][:b.actions]
	if b.underWay[i] {
		b.games[i].mark(mask)
	} else {
		mask[0] = 1
	}
	if !b.values {
		return
	}
	for action, legal := range mask {
		value := math.Inf(-1)
		if legal != 0 {
			value = b.games[i].(valuer).value(action)
		}
		putFloat(frame.Values, at*b.actions+action, value)
	}
}

// each does a job for every number below n, a share at a time, on as many cores as are free.
func (b *batch) each(ctx context.Context, n int, job func(i int, scratch *row)) error {
	work := func(from int, done func()) {
		defer done()
		var scratch row
		for i := from; i < min(from+b.share, n); i++ {
			job(i, &scratch)
		}
	}
	var group errgroup.Group
	for from := 0; from < n; from += b.share {
		done, err := b.Cores.Turn(ctx, b.Caller)
		if err != nil {
			break
		}
		if n <= b.share { // waking another thread would cost more than the work
			work(from, done)
			continue
		}
		group.Go(func() (err error) {
			defer func() {
				if cause := recover(); cause != nil {
					err = fmt.Errorf("%v\n%s", cause, debug.Stack())
				}
			}()
			work(from, done)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		panic(err) // on the stream's own goroutine, where a dealer keeps it to that stream
	}
	return context.Cause(ctx)
}

func putFloat(array []byte, i int, value float64) {
	binary.LittleEndian.PutUint64(array[floatBytes*i:], math.Float64bits(value))
}

func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}
