package records

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestCountingRestsUnlessItIsAwaitedOrFarBehind(t *testing.T) {
	for _, c := range []struct {
		worked, rests time.Duration
		backlog       int64
		waiting       int32
	}{
		{worked: 2 * time.Millisecond, rests: 10 * time.Millisecond},
		{worked: time.Minute, rests: 50 * time.Millisecond},
		{worked: 100 * time.Microsecond},
		{worked: 2 * time.Millisecond, waiting: 1},
		{worked: 2 * time.Millisecond, backlog: 1_000_000},
	} {
		synctest.Test(t, func(t *testing.T) {
			var p pace
			p.waiting.Store(c.waiting)
			p.begin(c.backlog)
			time.Sleep(c.worked)
			began := time.Now()
			if p.rest(t.Context()); time.Since(began) != c.rests {
				t.Errorf("%+v: it rested for %s", c, time.Since(began))
			}
		})
	}
}
