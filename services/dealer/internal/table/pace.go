package table

import (
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// clockUsed returns how long the open prompt has waited for its answer, at a Field's table.
func (t *Table) clockUsed() time.Duration {
	if !t.fixed() || t.deadline.IsZero() {
		return 0
	}
	return max(0, t.limit()-time.Until(t.deadline))
}

func (t *Table) countAnswer(seat *stored.Seat, took time.Duration) {
	if t.fixed() {
		pace := paceOf(seat)
		pace.Answers++
		pace.TotalMicros += took.Microseconds()
		pace.SlowestMicros = max(pace.SlowestMicros, took.Microseconds())
	}
}

func (t *Table) countTimeout() {
	for _, seat := range t.state.Seats {
		if t.fixed() && seat.TurnId != 0 {
			paceOf(seat).Timeouts++
		}
	}
}

func paceOf(seat *stored.Seat) *dealerv1.Pace {
	if seat.Pace == nil {
		seat.Pace = &dealerv1.Pace{}
	}
	return seat.Pace
}

// TimedOut reports whether a Field's seat has run out of time so often in a row that the table no longer waits for it.
func TimedOut(seat *stored.Seat) bool { return isIdle(seat) }
