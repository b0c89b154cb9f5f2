package records

import (
	"context"
	"sync/atomic"
	"time"
)

// Counting that nobody waits for takes a sixth of the time, in short stints. At full speed it would take a core from
// the tables for seconds on end. Slower passes are also cheaper, since each writes a player's record only once.
const (
	stint          = time.Millisecond
	restsForAStint = 5
	longestRest    = 50 * time.Millisecond
)

type pace struct {
	waiting atomic.Int32 // callers of CatchUp

	// These belong to the pass under way.
	behind bool
	since  time.Time
}

func (p *pace) begin(backlog int64) { p.behind, p.since = backlog > passPages*pageRounds, time.Now() }

func (p *pace) rest(ctx context.Context) {
	worked := time.Since(p.since)
	if worked < stint || p.behind || p.waiting.Load() > 0 {
		return
	}
	select {
	case <-time.After(min(restsForAStint*worked, longestRest)):
	case <-ctx.Done():
	}
	p.since = time.Now()
}
