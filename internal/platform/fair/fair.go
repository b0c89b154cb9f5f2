// Package fair shares a few processors among callers. Callers take turns, so the jobs that one has queued delay
// another by one job at most, however many there are.
package fair

import (
	"context"
	"errors"
	"slices"
	"sync"
)

// ErrFull refuses a job because too many are waiting.
var ErrFull = errors.New("too many jobs are waiting")

// Limits size a Queue.
type Limits struct {
	// Workers is how many jobs run at once.
	Workers int
	// Spare is how many more may run, for callers who have nothing else running. It saves a short job from waiting
	// for another caller's long one.
	Spare int
	// Waiting, unless it is 0, is how many jobs may wait. A caller with none waiting is let in regardless, so that
	// nobody can shut the others out.
	Waiting int
}

// Queue decides whose job runs next. It is safe for concurrent use.
type Queue struct {
	limits Limits

	mu               sync.Mutex
	callers          map[string]*caller // those with a job running or waiting
	line             []*caller          // those with a job waiting, in the order of their turns
	running, waiting int
}

type caller struct {
	id      string
	running int
	waiting []chan struct{} // each is closed when its job may start
}

// New returns an idle queue.
func New(limits Limits) *Queue { return &Queue{limits: limits, callers: map[string]*caller{}} }

// Turn waits until a caller may start a job. Unless it fails, call done once the job has ended.
func (q *Queue) Turn(ctx context.Context, callerID string) (done func(), err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	c, start, err := q.enter(callerID)
	if err != nil {
		return nil, err
	}
	select {
	case <-start:
		return func() { q.leave(c, start) }, nil
	case <-ctx.Done():
		q.leave(c, start)
		return nil, ctx.Err()
	}
}

func (q *Queue) enter(id string) (*caller, chan struct{}, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	c := q.callers[id]
	if c == nil {
		c = &caller{id: id}
		q.callers[id] = c
	}
	if len(c.waiting) == 0 {
		q.line = append(q.line, c)
	} else if q.limits.Waiting > 0 && q.waiting >= q.limits.Waiting {
		return nil, nil, ErrFull
	}
	start := make(chan struct{})
	c.waiting = append(c.waiting, start)
	q.waiting++
	q.startJobs()
	return c, start, nil
}

// leave removes a job that has ended, or that has given up waiting.
func (q *Queue) leave(c *caller, start chan struct{}) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if at := slices.Index(c.waiting, start); at >= 0 {
		c.waiting = slices.Delete(c.waiting, at, at+1)
		q.waiting--
	} else {
		c.running--
		q.running--
	}
	q.sendToBack(c) // Whoever arrived during the job goes before this caller's next.
	if c.running == 0 && len(c.waiting) == 0 {
		delete(q.callers, c.id)
	}
	q.startJobs()
}

func (q *Queue) sendToBack(c *caller) {
	if at := slices.Index(q.line, c); at >= 0 {
		q.line = slices.Delete(q.line, at, at+1)
	}
	if len(c.waiting) > 0 {
		q.line = append(q.line, c)
	}
}

func (q *Queue) startJobs() {
	for q.running < q.limits.Workers+q.limits.Spare {
		at := slices.IndexFunc(q.line, func(c *caller) bool { return q.running < q.limits.Workers || c.running == 0 })
		if at < 0 {
			return
		}
		c := q.line[at]
		close(c.waiting[0])
		c.waiting = c.waiting[1:]
		c.running++
		q.running, q.waiting = q.running+1, q.waiting-1
		q.sendToBack(c)
	}
}
