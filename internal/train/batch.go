package train

import (
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"runtime/debug"

	"golang.org/x/sync/errgroup"

	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/episode"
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
	episode.Spec
	games    []episode.Env
	underWay []bool
	values   bool
	rowBytes int
}

func (b *batch) deal(ctx context.Context, asked *trainv1.Deal) (*trainv1.TrainResponse, error) {
	n := len(b.games)
	switch {
	case len(asked.Games) != 0 && len(asked.Games) != n:
		return nil, games.BadRequest("games needs a byte for each of %d games, or none, not %d", n, len(asked.Games))
	case len(asked.Seeds) != len(asked.Restarts) || len(asked.Seeds) > n:
		return nil, games.BadRequest("restarts and seeds go in pairs, at most %d, but there are %d and %d", n, len(asked.Restarts), len(asked.Seeds))
	case len(asked.Cards) > maxStackedCards:
		return nil, games.BadRequest("at most %d cards can be stacked, not %d", maxStackedCards, len(asked.Cards))
	}
	stacked, err := wire.ParseCards(asked.Cards)
	if err != nil {
		return nil, games.BadRequest("stacked cards: %v", err)
	}
	picked := func(i int) bool { return len(asked.Games) == 0 || asked.Games[i] != 0 }
	seeds := make(map[int]uint64, len(asked.Seeds))
	for at, i := range asked.Restarts {
		if i >= uint32(n) || !picked(int(i)) {
			return nil, games.BadRequest("game %d cannot restart, as it is not among those to deal in", i)
		}
		seeds[int(i)] = asked.Seeds[at]
	}
	frame := b.newFrame(n)
	return &trainv1.TrainResponse{Frame: frame}, b.each(ctx, n, func(i int, r *episode.Row) {
		if seed, restarts := seeds[i]; restarts {
			b.games[i] = b.Start(seed, stacked)
		}
		if picked(i) {
			b.begin(i)
		}
		b.show(i, frame, i, r)
	})
}

func (b *batch) begin(i int) {
	b.games[i].Deal()
	b.underWay[i] = true
}

func (b *batch) step(ctx context.Context, asked *trainv1.Step) (*trainv1.TrainResponse, error) {
	n := len(b.games)
	if len(asked.Actions) != actionBytes*n {
		return nil, games.BadRequest("actions needs %d bytes for each of %d games, not %d in all", actionBytes, n, len(asked.Actions))
	}
	action := func(i int) int { return int(binary.LittleEndian.Uint16(asked.Actions[actionBytes*i:])) }
	for i := range n {
		if action(i) >= b.Actions {
			return nil, games.BadRequest("actions run from 0 to %d, but game %d has %d", b.Actions-1, i, action(i))
		}
	}
	out := &trainv1.TrainResponse{Frame: b.newFrame(n), Rewards: make([]byte, floatBytes*n), Endings: make([]byte, n), Illegal: make([]byte, n)}
	err := b.each(ctx, n, func(i int, r *episode.Row) {
		if b.underWay[i] {
			result := b.games[i].Act(action(i))
			putFloat(out.Rewards, i, result.Reward)
			out.Endings[i], out.Illegal[i], b.underWay[i] = episode.Bit(result.Ended), episode.Bit(result.Illegal), !result.Ended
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
	return out, b.each(ctx, len(ended), func(at int, r *episode.Row) {
		b.begin(ended[at])
		b.show(ended[at], out.Dealt, at, r)
	})
}

func (b *batch) newFrame(n int) *trainv1.Frame {
	frame := &trainv1.Frame{Observations: make([]byte, n*b.rowBytes), Masks: make([]byte, n*b.Actions)}
	if b.values {
		frame.Values = make([]byte, n*b.Actions*floatBytes)
	}
	return frame
}

// show writes game i at a place in a frame.
func (b *batch) show(i int, frame *trainv1.Frame, at int, r *episode.Row) {
	r.Bytes = frame.Observations[at*b.rowBytes:][:0:b.rowBytes]
	b.games[i].Observe(r)
	mask := frame.Masks[at*b.Actions:][:b.Actions]
	if b.underWay[i] {
		b.games[i].Mark(mask)
	} else {
		mask[0] = 1
	}
	if !b.values {
		return
	}
	for action, legal := range mask {
		value := math.Inf(-1)
		if legal != 0 {
			value = b.games[i].(episode.Valuer).Value(action)
		}
		putFloat(frame.Values, at*b.Actions+action, value)
	}
}

// each does a job for every number below n, a share at a time, on as many cores as are free.
func (b *batch) each(ctx context.Context, n int, job func(i int, scratch *episode.Row)) error {
	work := func(from int, done func()) {
		defer done()
		var scratch episode.Row
		for i := from; i < min(from+b.Share, n); i++ {
			job(i, &scratch)
		}
	}
	var group errgroup.Group
	for from := 0; from < n; from += b.Share {
		done, err := b.Cores.Turn(ctx, b.Caller)
		if err != nil {
			break
		}
		if n <= b.Share { // waking another thread would cost more than the work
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
