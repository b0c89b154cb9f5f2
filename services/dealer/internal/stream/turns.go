package stream

import (
	"context"
	"sync"
)

// seatName tells apart the seats for which Act calls take turns.
type seatName struct{ appID, playerID, table, match, key string }

// queues holds the queue of each seat that has an Act call under way.
type queues struct {
	mu     sync.Mutex
	bySeat map[seatName]*queue
}

// A queue lets one call at a time have a seat, in order of asking, since a second join would take it from the first.
type queue struct {
	turn  chan struct{} // holds a value while a call has the seat
	calls int           // under the lock of queues

	mu        sync.Mutex
	newcomers int           // the waiting calls that have not had the seat yet
	wanted    chan struct{} // closed while there are any
}

// enter returns a seat's queue, which the caller must leave.
func (qs *queues) enter(seat seatName) (q *queue, leave func()) {
	qs.mu.Lock()
	defer qs.mu.Unlock()
	if qs.bySeat == nil {
		qs.bySeat = map[seatName]*queue{}
	}
	if q = qs.bySeat[seat]; q == nil {
		q = &queue{turn: make(chan struct{}, 1), wanted: make(chan struct{})}
		qs.bySeat[seat] = q
	}
	q.calls++
	return q, func() {
		qs.mu.Lock()
		defer qs.mu.Unlock()
		if q.calls--; q.calls == 0 {
			delete(qs.bySeat, seat)
		}
	}
}

// take waits for the seat, and reports false if ctx ends first.
func (q *queue) take(ctx context.Context) bool {
	select {
	case q.turn <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

// takeFirst is take for a call that has not had the seat yet. It asks those ahead of it to give way.
func (q *queue) takeFirst(ctx context.Context) bool {
	q.countNewcomers(+1)
	defer q.countNewcomers(-1)
	return q.take(ctx)
}

func (q *queue) countNewcomers(change int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.newcomers == 0 {
		close(q.wanted)
	}
	if q.newcomers += change; q.newcomers == 0 {
		q.wanted = make(chan struct{})
	}
}

// giveWay returns a channel that is closed once a newcomer wants the seat.
func (q *queue) giveWay() <-chan struct{} {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.wanted
}

func (q *queue) release() { <-q.turn }
