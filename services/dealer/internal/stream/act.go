package stream

import (
	"context"
	"io"
	"strings"
	"sync"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

const (
	// actGrace is how long past its wait a call may take, to join and to have its command answered.
	actGrace = 10 * time.Second
	// maxVisits is how often one call may have the seat. Each time adds a snapshot to its answer.
	maxVisits = 64
)

var actStalled = refusal.New(dealerv1.Reason_REASON_UNAVAILABLE,
	"the table is waiting for the ledger or the disk; nothing is lost, and the same call is safe to repeat")

// Act plays one seat up to its next prompt. Calls for one seat take turns. A call that is only waiting for other players
// gives way to a new one, and then queues again for the rest of its wait.
func (h *Hub) Act(ctx context.Context, join *dealerv1.Join, command *dealerv1.Command, wait time.Duration) (*dealerv1.ActResponse, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, wait+actGrace, actStalled)
	defer cancel()
	waiting, stopWaiting := context.WithTimeout(ctx, wait)
	defer stopWaiting()
	caller := access.CallerOf(ctx)
	q, leave := h.acting.enter(seatName{
		appID: caller.AppID, playerID: actorID(caller, join), table: strings.ToLower(join.Table), match: strings.ToLower(join.Match), key: join.Key,
	})
	defer leave()
	if !q.takeFirst(ctx) {
		return nil, context.Cause(ctx)
	}
	response := &dealerv1.ActResponse{}
	for visits := 1; ; visits++ {
		v := &visit{changed: make(chan struct{}, 1)}
		err := h.serve(ctx, v.hear, func(s *session) error { return v.run(s, join, command, waiting.Done(), q.giveWay()) })
		q.release()
		if err != nil {
			return nil, err
		}
		finished := v.addTo(response)
		if finished || visits == maxVisits || waiting.Err() != nil || !q.take(waiting) {
			return response, nil
		}
		command = nil
	}
}

func actorID(caller access.Caller, join *dealerv1.Join) string {
	if caller.Role == access.Player {
		return caller.ID
	}
	return join.PlayerId
}

// A visit is a stream of one seat. So Act is limited, relayed and made safe to repeat just as Play is.
type visit struct {
	changed chan struct{}

	mu     sync.Mutex
	events []*dealerv1.Event
	prompt *dealerv1.Prompt // the open one
	over   bool             // the seat was refused or detached
}

// run joins, sends any command, and waits for a prompt until the time is up or another call wants the seat.
func (v *visit) run(s *session, join *dealerv1.Join, command *dealerv1.Command, timeUp, wanted <-chan struct{}) error {
	s.oneTurn = true
	s.route(&dealerv1.Command{Kind: &dealerv1.Command_Join{Join: join}})
	v.await(s.ctx, nil, nil, func() bool { return len(v.events) > 0 && v.events[len(v.events)-1].GetMatch() == nil })
	if s.ctx.Err() != nil {
		return context.Cause(s.ctx)
	}
	if command != nil && v.answer(command.TurnId) {
		s.route(&dealerv1.Command{TurnId: command.TurnId, Kind: command.Kind})
	}
	v.await(s.ctx, timeUp, wanted, func() bool { return v.prompt != nil })
	return io.EOF // A clean end answers the command first, whatever the wait.
}

// addTo adds what the visit heard to a response, and reports whether there is nothing more to wait for.
func (v *visit) addTo(response *dealerv1.ActResponse) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	response.Events, response.Prompt = append(response.Events, v.events...), v.prompt
	return v.prompt != nil || v.over
}

func (v *visit) hear(events []*dealerv1.Event) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.events = append(v.events, events...)
	for _, event := range events {
		switch {
		case event.GetSnapshot() != nil:
			v.prompt = event.GetSnapshot().Prompt
		case event.GetPrompt() != nil:
			v.prompt = event.GetPrompt()
		case event.GetDetached() != nil, event.Sequence == 0:
			v.prompt, v.over = nil, true
		}
	}
	select {
	case v.changed <- struct{}{}:
	default:
	}
	return nil
}

// answer notes that a command is about to quote a turn, and reports whether there is a seat to send it for.
// If it quotes the open prompt, another follows: the next, or the same after a refusal.
func (v *visit) answer(turnID uint64) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.prompt.GetTurnId() == turnID {
		v.prompt = nil
	}
	return !v.over
}

// await returns once done holds, the seat is over, ctx ends or either channel is ready. It calls done under the lock.
func (v *visit) await(ctx context.Context, timeUp, wanted <-chan struct{}, done func() bool) {
	for ctx.Err() == nil {
		v.mu.Lock()
		finished := v.over || done()
		v.mu.Unlock()
		if finished {
			return
		}
		select {
		case <-v.changed:
		case <-ctx.Done():
		case <-timeUp:
			return
		case <-wanted:
			return
		}
	}
}
