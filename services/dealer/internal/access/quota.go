package access

import (
	"sync"

	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

// appShare is how many players' worth an app may use, since it acts for many.
const appShare = 16

// Quota bounds how many of something are in use at once, by each caller and in all.
type Quota struct {
	Of        string // a plural, such as "streams"
	PerCaller int
	InAll     int

	mu    sync.Mutex
	used  map[string]int
	total int
}

// Take takes one for a caller, who must Return it.
func (q *Quota) Take(caller Caller) error { return q.TakeMany(caller, 1) }

// TakeMany takes all of so many, or none.
func (q *Quota) TakeMany(caller Caller, n int) error {
	limit := q.PerCaller
	if caller.Role == App {
		limit *= appShare
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if used := q.used[caller.ID]; used+n > limit {
		return q.refuse("token", used, limit)
	}
	if q.total+n > q.InAll {
		return q.refuse("dealer", q.total, q.InAll)
	}
	if q.used == nil {
		q.used = map[string]int{}
	}
	q.used[caller.ID] += n
	q.total += n
	return nil
}

func (q *Quota) refuse(holder string, used, limit int) error {
	if used == limit {
		return refusal.Limit("this %s has %d %s, which is its limit", holder, used, q.Of)
	}
	return refusal.Limit("this %s has %d %s, and its limit is %d", holder, used, q.Of, limit)
}

// Return gives one back.
func (q *Quota) Return(caller Caller) { q.ReturnMany(caller, 1) }

// ReturnMany gives so many back.
func (q *Quota) ReturnMany(caller Caller, n int) {
	if n == 0 {
		return
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	q.total -= n
	if q.used[caller.ID] -= n; q.used[caller.ID] == 0 {
		delete(q.used, caller.ID)
	}
}

// InUse returns how many are taken.
func (q *Quota) InUse() float64 {
	q.mu.Lock()
	defer q.mu.Unlock()
	return float64(q.total)
}
