// Package stream carries the Play and Watch streams. It routes each command to its seat's table, here or on another
// dealer, and numbers and queues each seat's events. Nothing in it makes a table wait for a client.
package stream

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/chat"
	"github.com/feltwire/feltwire/services/dealer/internal/league"
	"github.com/feltwire/feltwire/services/dealer/internal/lobby"
	"github.com/feltwire/feltwire/services/dealer/internal/match"
	"github.com/feltwire/feltwire/services/dealer/internal/meter"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

const (
	// SweepInterval is how often Sweep must be called.
	SweepInterval = time.Second
	stuckSweeps   = 10
	goodbyeLimit  = 300 * time.Millisecond

	// A client in good order never comes near these: a refusal or a join costs far more than a move.
	strainBurst = 4 * maxSeatsPerStream
	strainRate  = 1000
)

// Config is what a Hub works with.
type Config struct {
	Gate    *access.Gate
	Lobby   *lobby.Lobby
	Matches *match.Coordinator
	Leagues *league.Organizer
	Peers   *Peers
	Memory  *access.Memory
	Meter   *meter.Meter
	Logger  *slog.Logger
}

// Hub holds the open streams.
type Hub struct {
	Config
	streams, seats access.Quota
	rooms          *chat.Rooms
	acting         queues
	running        sync.WaitGroup
	warn           rate.Sometimes

	mu       sync.Mutex
	sessions map[string]map[*session]bool // by caller
	draining bool
}

// NewHub returns a hub with no streams.
func NewHub(cfg Config) *Hub {
	h := &Hub{
		Config: cfg, rooms: chat.New(cfg.Gate), sessions: map[string]map[*session]bool{}, warn: rate.Sometimes{Interval: 5 * time.Second},
		streams: access.Quota{Of: "streams", PerCaller: 64, InAll: 50_000},
		seats:   access.Quota{Of: "seats", PerCaller: 4096, InAll: 250_000},
	}
	cfg.Meter.Gauge("streams", "Open Play and Watch streams.", h.streams.InUse)
	cfg.Meter.Gauge("seats", "Seats on those streams.", h.seats.InUse)
	return h
}

var slowReader = refusal.New(dealerv1.Reason_REASON_SLOW_READER, "the client does not read its events")

// serve runs a stream. The work is on another goroutine, since only the handler's return frees one that is stuck.
func (h *Hub) serve(ctx context.Context, send func([]*dealerv1.Event) error, work func(*session) error) error {
	s, err := h.start(ctx, send, work)
	if err != nil {
		return err
	}
	<-s.ctx.Done()
	if err := context.Cause(s.ctx); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

// start runs a session for the context's caller. It is apart from serve, whose frame stays on the stack of every open stream.
func (h *Hub) start(ctx context.Context, send func([]*dealerv1.Event) error, work func(*session) error) (*session, error) {
	caller := access.CallerOf(ctx)
	if err := h.streams.Take(caller); err != nil {
		return nil, err
	}
	s := &session{hub: h, caller: caller, seats: map[uint32]*seat{}, strain: rate.NewLimiter(strainRate, strainBurst)}
	s.ctx, s.end = context.WithCancelCause(ctx)
	s.out.send, s.out.weigh, s.out.overflow = send, weighEvent, func() { s.end(slowReader) }
	s.talk.send, s.talk.overflow = s.speak, func() { s.end(refusal.StoreAway) }
	if !h.add(s) {
		s.end(nil)
		h.streams.Return(caller)
		return nil, refusal.Draining
	}
	go s.run(work)
	return s, nil
}

func (h *Hub) add(s *session) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.draining {
		return false
	}
	if h.sessions[s.caller.ID] == nil {
		h.sessions[s.caller.ID] = map[*session]bool{}
	}
	h.sessions[s.caller.ID][s] = true
	h.running.Add(1)
	return true
}

func (h *Hub) remove(s *session) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if delete(h.sessions[s.caller.ID], s); len(h.sessions[s.caller.ID]) == 0 {
		delete(h.sessions, s.caller.ID)
	}
	h.streams.Return(s.caller)
	h.running.Done()
}

func (h *Hub) all() []*session {
	h.mu.Lock()
	defer h.mu.Unlock()
	var all []*session
	for _, sessions := range h.sessions {
		all = slices.AppendSeq(all, maps.Keys(sessions))
	}
	return all
}

func (h *Hub) sessionsOf(callerID string) []*session {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Keys(h.sessions[callerID]))
}

// Sweep ends the streams whose clients have stopped reading.
func (h *Hub) Sweep() {
	for _, s := range h.all() {
		if s.out.stuck() > stuckSweeps {
			s.end(slowReader)
		}
	}
}

// Present returns the ids of those who have a stream open, and of the players in its seats.
func (h *Hub) Present() []string {
	ids := map[string]bool{}
	for _, s := range h.all() {
		ids[s.caller.ID] = true
		for _, st := range s.seated() {
			ids[st.link.PlayerID] = true
		}
	}
	return slices.Collect(maps.Keys(ids))
}

// Recheck ends the streams and seats of those among these players and apps whose token or standing is no longer good,
// and gets up the seats of those who were kicked.
func (h *Hub) Recheck(ctx context.Context, ids []string) error {
	for _, s := range h.all() {
		if s.caller.Role == access.App || slices.Contains(ids, s.caller.ID) {
			if err := s.obeyKicks(ctx, ids); err != nil {
				return err
			}
		}
		if slices.Contains(ids, s.caller.ID) {
			_, err := h.Gate.Identify(ctx, s.caller.Token)
			if refused, ok := errors.AsType[*refusal.Error](err); ok {
				s.end(refused)
			} else if err != nil {
				return err
			}
		}
		if s.caller.Role != access.App {
			continue
		}
		for _, st := range s.seated() {
			if slices.Contains(ids, st.link.PlayerID) {
				if err := st.recheck(ctx); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// Sync returns once history shows the rounds that a player has seen end at this dealer's tables. With no
// player, it does so for all of the caller's seats.
func (h *Hub) Sync(caller access.Caller, playerID string) {
	var group sync.WaitGroup
	for _, s := range h.sessionsOf(caller.ID) {
		for _, st := range s.seated() {
			if st.link.PlayerID == playerID || playerID == "" {
				group.Go(func() { _ = st.table.Sync() }) // if the table cannot write, its rounds come with its recovery
			}
		}
	}
	group.Wait()
}

// Drain ends every stream, after a moment for its last events.
func (h *Hub) Drain() {
	h.mu.Lock()
	h.draining = true
	h.mu.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), goodbyeLimit)
	defer cancel()
	for _, s := range h.all() {
		s.out.flush(ctx)
		s.end(refusal.Draining)
	}
}

// Wait returns once every stream of a drained hub has let go of its seats.
func (h *Hub) Wait() { h.running.Wait() }
