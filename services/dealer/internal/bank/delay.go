package bank

import (
	"sync"
	"time"

	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

// repeatWithin is above a table's longest wait between attempts.
const repeatWithin = 2 * time.Second

// delay measures how long operations have gone unanswered, across their repeats.
type delay struct {
	mu         sync.Mutex
	unanswered time.Time // when the oldest call that has had no answer was first sent
	givenUpAt  time.Time // when it counts as given up, unless it is sent again; zero during a call
}

// Unanswered returns the age of the oldest call that the ledger has not answered, or 0.
func (d *delay) Unanswered() time.Duration {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.waiting() {
		return 0
	}
	return time.Since(d.unanswered)
}

// waiting is false once nobody repeats a failed call, or an idle dealer would look unhealthy for ever.
func (d *delay) waiting() bool {
	return !d.unanswered.IsZero() && (d.givenUpAt.IsZero() || time.Now().Before(d.givenUpAt))
}

// attempt notes that a call begins. The func is told how it ended.
func (d *delay) attempt() func(error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.waiting() {
		d.unanswered = time.Now()
	}
	d.givenUpAt = time.Time{}
	return func(err error) {
		d.mu.Lock()
		defer d.mu.Unlock()
		if d.givenUpAt = time.Now().Add(repeatWithin); err == nil || refusal.IsMalformed(err) {
			d.unanswered = time.Time{}
		}
	}
}
