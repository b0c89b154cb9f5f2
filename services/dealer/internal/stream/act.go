package stream

import (
	"context"
	"io"
	"sync"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

// actGrace is how long past its wait a call may take, to join and to have its command answered.
const actGrace = 10 * time.Second

var actStalled = refusal.New(dealerv1.Reason_REASON_UNAVAILABLE,
	"the table is waiting for the ledger or the disk; nothing is lost, and the same call is safe to repeat")

// Act runs a stream of one seat, from its join to its next prompt. So it is limited, relayed and made safe to repeat
// just as Play is.
func (h *Hub) Act(ctx context.Context, caller access.Caller, join *dealerv1.Join, command *dealerv1.Command, wait time.Duration) (*dealerv1.ActResponse, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, wait+actGrace, actStalled)
	defer cancel()
	turn := &turn{changed: make(chan struct{}, 1)}
	err := h.serve(ctx, caller, turn.hear, func(s *session) error {
		s.oneTurn = true
		s.route(&dealerv1.Command{Kind: &dealerv1.Command_Join{Join: join}})
		turn.await(s.ctx, func() bool { return len(turn.events) > 0 && turn.events[len(turn.events)-1].GetMatch() == nil })
		if s.ctx.Err() != nil {
			return context.Cause(s.ctx)
		}
		if command != nil && turn.answer(command.TurnId) {
			s.route(&dealerv1.Command{TurnId: command.TurnId, Kind: command.Kind})
		}
		waiting, cancel := context.WithTimeout(s.ctx, wait)
		defer cancel()
		turn.await(waiting, func() bool { return turn.prompt != nil })
		return io.EOF // a clean end answers the command first, whatever the wait
	})
	if err != nil {
		return nil, err
	}
	turn.mu.Lock()
	defer turn.mu.Unlock()
	return &dealerv1.ActResponse{Events: turn.events, Prompt: turn.prompt}, nil
}

// A turn gathers one seat's events.
type turn struct {
	changed chan struct{}

	mu     sync.Mutex
	events []*dealerv1.Event
	prompt *dealerv1.Prompt // the open one
	over   bool             // the seat was refused or detached
}

func (t *turn) hear(events []*dealerv1.Event) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.events = append(t.events, events...)
	for _, event := range events {
		switch {
		case event.GetSnapshot() != nil:
			t.prompt = event.GetSnapshot().Prompt
		case event.GetPrompt() != nil:
			t.prompt = event.GetPrompt()
		case event.GetDetached() != nil, event.Sequence == 0:
			t.prompt, t.over = nil, true
		}
	}
	select {
	case t.changed <- struct{}{}:
	default:
	}
	return nil
}

// answer notes that a command is about to quote a turn, and reports whether there is a seat to send it for.
// If it quotes the open prompt, another follows: the next, or the same after a refusal.
func (t *turn) answer(turnID uint64) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.prompt.GetTurnId() == turnID {
		t.prompt = nil
	}
	return !t.over
}

// await returns once done, which is called under the lock, holds; or when the seat is over, or ctx ends.
func (t *turn) await(ctx context.Context, done func() bool) {
	for ctx.Err() == nil {
		t.mu.Lock()
		finished := t.over || done()
		t.mu.Unlock()
		if finished {
			return
		}
		select {
		case <-t.changed:
		case <-ctx.Done():
		}
	}
}
