package table

import (
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// An entry waits this long for the table's next command to make the write that finishes it. History is promised within
// two seconds. Nobody waits for the rest, which a recovery would only send to the ledger again.
const (
	publishDelay = 1500 * time.Millisecond
	flushDelay   = time.Minute
)

// A clock longer than this is journaled, or it would never run out at a dealer that restarts each day. After a restart
// it has at least this long left.
const longClock = 10 * time.Minute

// clock holds the table's four deadlines, under one timer. After a crash a clock starts again, unless it is long.
type clock struct {
	bettingWindow, turnClock time.Duration // 0 is no limit

	deadline time.Time // of the bets or the turn; zero while no clock runs
	flushAt  time.Time // while the last entry is pending
	rankAt   time.Time // while the open round has changed since it last went on the boards
	idleAt   time.Time // when to leave memory; zero while the table is in use

	timer   *time.Timer
	armedAt time.Time // zero unless the timer is set
}

func (t *Table) limit() time.Duration {
	if t.state.Playing {
		return t.turnClock
	}
	return t.bettingWindow
}

// noteDeadline puts a new phase's deadline in the state, before that is written.
func (t *Table) noteDeadline() {
	if t.change.newPhase {
		if t.state.DeadlineMs = 0; t.limit() > longClock {
			t.state.DeadlineMs = time.Now().Add(t.limit()).UnixMilli()
		}
	}
}

// wind starts the clock of a new phase.
func (t *Table) wind() {
	switch limit := t.limit(); {
	case limit == 0 || len(t.state.Seats) == 0 || t.holdsDeal() || t.waitsAlone():
		t.deadline = time.Time{}
	case !t.change.newPhase && t.deadline.IsZero() && t.state.DeadlineMs != 0:
		t.deadline = time.Now().Add(min(limit, max(longClock, time.Until(time.UnixMilli(t.state.DeadlineMs)))))
	case t.change.newPhase || t.deadline.IsZero():
		t.deadline = time.Now().Add(limit)
	}
}

// windAndTell also sends the Phase again if the clock or the pause has started or stopped in the middle of it.
func (t *Table) windAndTell(to int32) {
	wasStopped := t.deadline.IsZero()
	t.wind()
	clockSwitched := wasStopped != t.deadline.IsZero() && len(t.state.Seats) > 0
	if t.change.newPhase || !clockSwitched && !t.change.pauseSwitched {
		return
	}
	t.tell(to, &dealerv1.Event{Kind: &dealerv1.Event_Phase{Phase: t.phase()}})
	for _, seat := range t.state.Seats {
		if seat.SittingOut { // Clients clear this mark at a Phase.
			t.tell(to, &dealerv1.Event{Kind: &dealerv1.Event_Occupant{Occupant: t.occupant(seat)}})
		}
	}
}

func (t *Table) timeLeft() *durationpb.Duration {
	if t.deadline.IsZero() {
		return nil
	}
	return durationpb.New(max(0, time.Until(t.deadline)).Round(time.Millisecond))
}

// arm sets the timer for the next deadline. One that is set too early is left alone, which is cheaper than moving it
// at every command.
func (t *Table) arm() {
	next := t.deadline
	if !next.IsZero() || t.attended() {
		t.idleAt = time.Time{}
	} else {
		if t.idleAt.IsZero() {
			t.idleAt = time.Now().Add(t.cfg.Linger)
		}
		next = t.idleAt
	}
	if t.pending && (next.IsZero() || t.flushAt.Before(next)) {
		next = t.flushAt
	}
	if !t.rankAt.IsZero() && (next.IsZero() || t.rankAt.Before(next)) {
		next = t.rankAt
	}
	if next.IsZero() || (!t.armedAt.IsZero() && !next.Before(t.armedAt)) {
		return
	}
	t.armedAt = next
	if t.timer == nil {
		t.timer = time.AfterFunc(time.Until(next), func() { t.post(message{job: t.tick}) })
	} else {
		t.timer.Reset(time.Until(next))
	}
}

func (t *Table) tick() error {
	t.armedAt = time.Time{}
	now := time.Now()
	due := func(at time.Time) bool { return !at.IsZero() && !now.Before(at) }
	switch {
	case due(t.deadline):
		return t.expire()
	case due(t.idleAt):
		if err := t.rankOpen(); err != nil {
			return err
		}
		return t.finish(store.Release, closed)
	case due(t.rankAt):
		return t.rankOpen()
	case due(t.flushAt):
		return t.flush()
	}
	return nil
}

// expire answers for the seats that have not.
func (t *Table) expire() error {
	t.change.expired = true
	t.countTimeout()
	if t.state.Playing {
		seat := t.turn()
		seat.Timeouts++
		seat.Leaving = seat.Leaving || isIdle(seat)
		t.tellMissed(seat, dealerv1.MissedCause_MISSED_CAUSE_TURN_CLOCK)
		t.moveByDefault(seat)
		return t.commit()
	}
	t.skipBets(dealerv1.MissedCause_MISSED_CAUSE_BETTING_CLOSED)
	return t.commit()
}
