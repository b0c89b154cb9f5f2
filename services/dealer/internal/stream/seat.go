package stream

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// A seat is one of a stream's seats, or its one spectator. It is the table.Listener of its link.
type seat struct {
	session *session
	number  uint32
	link    table.Link
	gone    chan struct{} // closed after a spectator's last event
	since   time.Time
	kicked  atomic.Bool
	match   string        // as its Join named it, if that named one
	gaveUp  chan struct{} // closed when a seat in a match should wait for it no longer

	// routing may be held while hearing is taken, since a practice table answers on the sender's goroutine.
	routing    sync.Mutex
	table      *table.Table // set once; nil while joining, or if relayed
	relay      *relay
	early      []*dealerv1.Command // sent before the join was answered
	hasGivenUp bool

	hearing   sync.Mutex
	sequence  uint64
	ended     bool
	numbered  []*dealerv1.Event
	announced []string // the ids of the matches whose start it knows of
}

func (st *seat) submit(command *dealerv1.Command) {
	st.routing.Lock()
	defer st.routing.Unlock()
	st.forward(command)
}

func (st *seat) forward(command *dealerv1.Command) {
	switch {
	case st.table != nil && command.GetSay() != nil:
		st.say(command.GetSay())
	case st.table != nil:
		if err := st.table.Submit(&st.link, command); err != nil {
			st.refuse(command, refusal.From(err))
		}
	case st.relay != nil:
		st.relay.out.push(command)
	case len(st.early) < table.MaxWaitingCommands:
		if st.early = append(st.early, command); command.GetLeave() != nil {
			st.stopWaiting()
		}
	default:
		st.refuse(command, table.ErrBacklog)
	}
}

// bind gives the seat its table or its relay, and passes on the commands that were waiting for one.
func (st *seat) bind(t *table.Table, r *relay) {
	st.routing.Lock()
	defer st.routing.Unlock()
	st.table, st.relay = t, r
	for _, command := range st.early {
		st.forward(command)
	}
	st.early = nil
}

func (st *seat) atTable() bool {
	st.routing.Lock()
	defer st.routing.Unlock()
	return st.table != nil
}

func (st *seat) refuse(command *dealerv1.Command, why *refusal.Error) {
	st.Hear([]*dealerv1.Event{why.Event(command.TurnId)})
}

// reject answers a Join that failed.
func (st *seat) reject(join *dealerv1.Command, why *refusal.Error) {
	if why.Passing() || why.Reason == dealerv1.Reason_REASON_LEFT {
		st.End(why.Detached())
		return
	}
	st.session.removeSeat(st)
	st.session.refuse(join, why)
}

// recheck detaches an app's seat if its player may no longer play.
func (st *seat) recheck(ctx context.Context) error {
	_, err := st.session.hub.Gate.Actor(ctx, st.session.caller, st.link.PlayerID)
	why, refused := errors.AsType[*refusal.Error](err)
	if !refused {
		return err
	}
	wait := st.table.Drop(&st.link)
	go func() {
		wait(st.session.ctx)
		st.End(why.Detached())
	}()
	return nil
}

// Hear numbers events and queues them.
func (st *seat) Hear(events []*dealerv1.Event) {
	st.hearing.Lock()
	defer st.hearing.Unlock()
	if !st.ended {
		st.queue(events)
	}
}

// End frees the seat's number before the client is told, so that it can be used again at once.
func (st *seat) End(detached *dealerv1.Event) {
	st.hearing.Lock()
	defer st.hearing.Unlock()
	if st.ended {
		return
	}
	st.ended = true
	if st.kicked.Load() && detached.GetDetached().GetReason() == dealerv1.Reason_REASON_LEFT {
		detached = kicked.Detached()
	}
	st.session.ending.RLock()
	defer st.session.ending.RUnlock()
	st.session.hub.Meter.Detached(detached.GetDetached().GetReason())
	st.session.removeSeat(st)
	st.queue([]*dealerv1.Event{detached})
	if st.gone != nil {
		close(st.gone)
	}
}

func (st *seat) queue(events []*dealerv1.Event) {
	envelopes := make([]dealerv1.Event, len(events))
	numbered := st.numbered[:0]
	for i, event := range events {
		if refused := event.GetRefusal(); refused != nil {
			st.session.refused(refused.Reason)
		}
		st.sequence++
		envelope := &envelopes[i]
		envelope.Seat, envelope.Sequence, envelope.Kind = st.number, st.sequence, event.Kind
		numbered = append(numbered, envelope)
	}
	st.session.out.push(numbered...)
	clear(numbered)
	st.numbered = numbered
}
