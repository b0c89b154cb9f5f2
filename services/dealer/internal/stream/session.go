package stream

import (
	"context"
	"errors"
	"io"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/bounded"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	maxSeatsPerStream     = 1024
	maxCommandsPerRequest = 4096
	// A command waits in its seat's queue, which is bounded by count. Only a Join or a Restart has reason to be large.
	maxMoveBytes, maxRestartBytes = 4 << 10, 16 << 10

	// A stream with less time than this between its requests keeps its goroutine, and the stack that it has grown.
	unhurried = 200 * time.Millisecond
)

// A session is one stream and its seats.
type session struct {
	hub     *Hub
	caller  access.Caller
	ctx     context.Context
	end     context.CancelCauseFunc // io.EOF is a clean end
	out     pump[*dealerv1.Event]
	talk    pump[remark]
	oneTurn bool          // it serves an Act call
	strain  *rate.Limiter // of joins and refusals
	joins   sync.WaitGroup
	ending  sync.RWMutex // read-held from when a seat is removed until its last event is queued

	spectator atomic.Pointer[seat] // of a Watch stream, once it is at one of this dealer's tables

	mu     sync.Mutex
	seats  map[uint32]*seat
	relays map[string]*relay // by address
}

// Play serves a Play stream.
func (h *Hub) Play(stream dealerv1.DealerService_PlayServer) error {
	send := func(events []*dealerv1.Event) error { return stream.Send(&dealerv1.PlayResponse{Events: events}) }
	request, first := &dealerv1.PlayRequest{}, true
	return h.serve(stream.Context(), send, func(s *session) error {
		for s.ctx.Err() == nil {
			asked := time.Now()
			if err := stream.RecvMsg(request); err != nil { // unlike Recv, it allocates nothing before it waits
				return err
			}
			if n := len(request.Commands); n > maxCommandsPerRequest {
				return refusal.Limit("a request has at most %d commands, not %d", maxCommandsPerRequest, n)
			}
			held := s.out.hold()
			for _, command := range request.Commands {
				s.route(command)
			}
			request.Reset() // Sending may wait for the client, and must not hold the request meanwhile.
			if held {
				s.out.drain()
			}
			if first || time.Since(asked) > unhurried {
				first = false
				return errResumeAfresh
			}
		}
		return context.Cause(s.ctx)
	})
}

// Watch serves a Watch stream.
func (h *Hub) Watch(request *dealerv1.WatchRequest, stream dealerv1.DealerService_WatchServer) error {
	send := func(events []*dealerv1.Event) error { return stream.Send(&dealerv1.WatchResponse{Events: events}) }
	return h.serve(stream.Context(), send, func(s *session) error {
		spectator := &seat{session: s, gone: make(chan struct{})}
		spectator.link.Listener = spectator
		t, err := s.watch(spectator, request)
		if held, ok := errors.AsType[*store.HeldError](err); ok {
			return s.relayWatch(held.Address, request)
		} else if err != nil {
			return err
		}
		s.spectator.Store(spectator)
		spectator.listen(t)
		defer h.rooms.Leave(spectator)
		defer func() { t.Drop(&spectator.link) }() // a spectator has no commands to wait for
		select {
		case <-spectator.gone:
			return io.EOF
		case <-s.ctx.Done():
			return context.Cause(s.ctx)
		}
	})
}

// errResumeAfresh has a stream's work called again, on a new goroutine.
//
// A goroutine that allocates during a collection is made to scan 64 KiB ahead of its debt, and gives the credit back
// only when it ends. Thousands of readers that each wake once would so do the whole collection at once, and stall play.
var errResumeAfresh = errors.New("resume afresh")

func (s *session) run(work func(*session) error) {
	err := s.guard(func() error { return work(s) })
	if errors.Is(err, errResumeAfresh) {
		go s.run(work)
		return
	}
	defer s.hub.remove(s)
	s.close(err)
}

// guard keeps a panic to the stream that caused it.
func (s *session) guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.hub.Logger.Error("panic on a stream", "cause", cause, "stack", string(debug.Stack()))
			err = status.Error(codes.Internal, "the dealer met a fault; its log has the cause")
			s.end(err)
		}
	}()
	return work()
}

func (s *session) route(command *dealerv1.Command) {
	s.mu.Lock()
	st := s.seats[command.Seat]
	s.mu.Unlock()
	switch join := command.GetJoin(); {
	case join != nil && st != nil:
		st.refuse(command, refusal.New(dealerv1.Reason_REASON_ALREADY_JOINED, "seat %d of this stream is in use", command.Seat))
	case join != nil:
		s.join(command)
	case st == nil:
		s.refuse(command, refusal.New(dealerv1.Reason_REASON_NOT_JOINED, "seat %d of this stream has not joined a table", command.Seat))
	case tooLarge(command):
		st.refuse(command, refusal.BadRequest("a command is at most %d bytes, and a Restart %d", maxMoveBytes, maxRestartBytes))
	default:
		st.submit(command)
	}
}

func tooLarge(command *dealerv1.Command) bool {
	size := proto.Size(command)
	return size > maxRestartBytes || size > maxMoveBytes && command.GetRestart() == nil
}

// refuse answers a command for a seat that is not joined.
func (s *session) refuse(command *dealerv1.Command, why *refusal.Error) {
	event := why.Event(command.TurnId)
	event.Seat = command.Seat
	s.refused(why.Reason)
	s.out.push(event)
}

func (s *session) refused(reason dealerv1.Reason) {
	s.hub.Meter.Refused(reason)
	s.strained()
}

// strained counts a join or a refusal, and ends a stream that has too many.
func (s *session) strained() bool {
	if s.strain.Allow() {
		return false
	}
	s.end(refusal.Limit("this stream had more than %d joins and refusals a second", strainRate))
	return true
}

func (s *session) join(command *dealerv1.Command) {
	if s.strained() {
		return
	}
	charge := s.hub.Memory.Open(s.caller)
	err := charge.Cover(bounded.WeightOf(command))
	var st *seat
	if err == nil {
		st, err = s.addSeat(command.Seat, command.GetJoin().Match)
	}
	if err != nil {
		charge.Close()
		s.refuse(command, refusal.From(err))
		return
	}
	// Opening a table may wait for the disk, and the stream's other seats must not.
	s.joins.Go(func() {
		defer charge.Close()
		if err := s.guard(func() error { return s.sit(st, command) }); err != nil {
			st.reject(command, s.explain(err))
		}
	})
}

func (s *session) addSeat(number uint32, match string) (*seat, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.seats) >= maxSeatsPerStream {
		return nil, refusal.Limit("this stream has %d seats, which is its limit", maxSeatsPerStream)
	}
	if err := s.hub.seats.Take(s.caller); err != nil {
		return nil, err
	}
	st := &seat{session: s, number: number, since: time.Now(), match: match}
	if match != "" {
		st.gaveUp = make(chan struct{})
	}
	s.seats[number] = st
	return st, nil
}

func (s *session) removeSeat(st *seat) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.seats[st.number] == st {
		delete(s.seats, st.number)
		s.hub.seats.Return(s.caller)
		s.hub.rooms.Leave(st)
	}
}

func (s *session) sit(st *seat, command *dealerv1.Command) error {
	join := command.GetJoin()
	player, err := s.hub.Gate.Actor(s.ctx, s.caller, join.PlayerId)
	if err == nil && !join.PromptsOnly && !s.oneTurn && s.caller.Role == access.Player { // A person may have changed their name since the stream began.
		player, err = s.hub.Gate.Find(s.ctx, player.ID)
	}
	if err != nil {
		return err
	}
	st.link = table.Link{
		Listener: st, PlayerID: player.ID, Key: join.Key, Name: player.Name, Caller: s.caller.ID, HungUp: s.ctx.Done(),
		PromptsOnly: join.PromptsOnly, WithTally: join.WithTally || join.Graded, Graded: join.Graded,
		ClientID: join.ClientId, Attempt: join.Attempt, OneTurn: s.oneTurn,
		Bot: join.Bot || join.PromptsOnly && s.caller.Role == access.Player,
	}
	var t *table.Table
	if join.Match != "" {
		t, err = s.joinMatch(st)
	} else {
		t, err = s.hub.Lobby.Join(s.ctx, s.caller, join, &st.link)
	}
	if held, ok := errors.AsType[*store.HeldError](err); ok {
		return s.relaySeat(held.Address, st, command)
	} else if err != nil {
		return err
	}
	if !join.PromptsOnly {
		st.listen(t)
	}
	st.bind(t, nil)
	st.announceMatches()
	if s.caller.Role == access.App {
		_ = st.recheck(s.ctx) // a ban may have passed it by while it joined; the next Join checks again
	}
	return nil
}

func (s *session) explain(err error) *refusal.Error {
	if _, refused := refusal.As(err); !refused && s.ctx.Err() == nil {
		s.hub.warn.Do(func() { s.hub.Logger.Error("a join failed", "err", err) })
	}
	return refusal.From(err)
}

func (s *session) allSeats() []*seat {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.seats))
}

// seated returns the seats that are at this dealer's tables.
func (s *session) seated() []*seat {
	return slices.DeleteFunc(s.allSeats(), func(st *seat) bool { return !st.atTable() })
}

// close lets go of the seats. After a clean end it first answers the commands that were sent.
func (s *session) close(cause error) {
	if !errors.Is(cause, io.EOF) {
		s.end(cause)
	}
	for _, st := range s.allSeats() {
		st.routing.Lock()
		st.stopWaiting()
		st.routing.Unlock()
	}
	s.joins.Wait()
	s.talk.flush(s.ctx)
	var dropped []func(context.Context)
	for _, st := range s.seated() {
		dropped = append(dropped, st.table.Drop(&st.link))
	}
	s.closeRelays()
	for _, wait := range dropped {
		wait(s.ctx)
	}
	s.ending.Lock()
	s.ending.Unlock() //nolint:staticcheck // taking it is the wait
	s.out.flush(s.ctx)
	s.end(cause)
	for _, st := range s.allSeats() {
		s.removeSeat(st)
	}
}
