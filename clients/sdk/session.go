package sdk

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"maps"
	mathrand "math/rand/v2"
	"slices"
	"sync"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

const (
	maxCommands = 4096 // in one request
	// Rules can decode to sixty times their encoded size, and a request may decode to 4 MiB.
	maxJoinBytes = 32 << 10
	seedBytes    = 16
)

// Session holds any number of seats on one stream, and keeps them through broken connections and restarts.
// One goroutine calls [Session.Recv] in a loop; any may call the other methods. It starts no goroutine of its own.
//
// Its events are the dealer's, made simpler to follow:
//   - Every prompt comes as a Prompt event. A Snapshot's own is taken out, and follows it.
//   - A prompt that has been answered comes again only after a Refusal. An answer that was lost is repeated.
//   - Every round that ends while a seat is held gives one Settled. One that was missed comes before the next Snapshot.
//   - Detached with Rejoin set says that the session is getting the seat back, and why it must. A Snapshot follows.
//   - Detached without Rejoin is a seat's last event, also when its Join is refused.
//
// Events that the session makes have sequence 0.
type Session struct {
	client *Client
	id     uint64
	ctx    context.Context
	cancel context.CancelFunc

	// These belong to the goroutine in Recv.
	hangUp   context.CancelFunc
	began    time.Time
	attempts int           // streams that failed since a seat was last taken
	wait     time.Duration // before the next stream
	served   bool          // a seat has been taken
	err      error

	mu        sync.Mutex
	stream    dealerv1.DealerService_PlayClient // nil between streams
	waiting   bool                              // Recv waits for the dealer, so nobody else will flush
	seats     map[uint32]*seat
	nextSeat  uint32
	joins     uint32            // sent so far
	received  []*dealerv1.Event // from the dealer, not yet looked at
	made      []*dealerv1.Event // by the session, to go before those
	outbox    dealerv1.PlayRequest
	joinBytes int // of the joins in the outbox
}

// Play opens a session, which lasts until ctx ends or it is closed. It connects in the first [Session.Recv].
func (c *Client) Play(ctx context.Context) *Session {
	s := &Session{client: c, id: mathrand.Uint64(), seats: map[uint32]*seat{}}
	s.ctx, s.cancel = context.WithCancel(ctx)
	return s
}

// Close ends the session at once. Seats that have not left stay at their tables, as after a broken connection.
func (s *Session) Close() { s.cancel() }

// Join asks for a seat, and returns the number that its events carry: 0 for the session's first, then 1, and so on.
// Give each of one player's seats its own key.
func (s *Session) Join(join *dealerv1.Join) uint32 {
	s.mu.Lock()
	defer s.mu.Unlock()
	seat := &seat{number: s.nextSeat, join: join}
	s.nextSeat++
	s.seats[seat.number] = seat
	if s.stream != nil {
		s.sendJoin(seat)
	}
	return seat.number
}

// Answer replies to a Prompt event. It fills in the command's seat and turn, and a random seed if a bet may carry one
// and has none. The command then belongs to the session. A second answer to a prompt that awaits its reply is dropped.
//
// Commands travel together when Recv has run out of events, or at once if it is waiting already.
func (s *Session) Answer(prompt *dealerv1.Event, command *dealerv1.Command) {
	asked := prompt.GetPrompt()
	command.Seat, command.TurnId = prompt.GetSeat(), asked.GetTurnId()
	bet := command.GetBet()
	if bet != nil && len(bet.Seed) == 0 && asked.GetBet().GetTakesSeed() {
		bet.Seed = make([]byte, seedBytes)
		_, _ = rand.Read(bet.Seed) // it never fails
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	seat := s.seats[command.Seat]
	if seat == nil || seat.hasAnswered(asked) {
		return
	}
	if command.TurnId == seat.turn {
		seat.answer = command
		if bet != nil {
			seat.openRound = asked.GetRound()
		}
	}
	if seat.state == seated {
		s.send(command)
	}
}

// Restart starts a seat's practice table afresh, and a Snapshot follows. It reports false, and does nothing, unless the
// seat has had its Snapshot and has not been detached since.
func (s *Session) Restart(number uint32, practice *dealerv1.Practice) bool {
	return s.sendSeated(&dealerv1.Command{Seat: number, Kind: &dealerv1.Command_Restart{Restart: &dealerv1.Restart{Practice: practice}}})
}

// Leave gives up a seat. It gets no more prompts; keep calling Recv until its Detached.
func (s *Session) Leave(number uint32) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if seat := s.seats[number]; seat != nil && !seat.leaving {
		seat.leaving = true
		if seat.state == seated {
			s.sendLeave(seat)
		}
		s.leaveQueue(seat)
	}
}

// Recv returns the next event of any seat. An error ends the session: it is the context's, or an [*Error] if the
// dealer refuses the stream or has never been reached. A dealer that has been reached is waited for without limit.
func (s *Session) Recv() (*dealerv1.Event, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.err == nil {
		var event *dealerv1.Event
		var err error
		switch {
		case len(s.made) > 0:
			event, s.made = s.made[0], s.made[1:]
		case len(s.received) > 0:
			event, s.received = s.received[0], s.received[1:]
			event, err = s.interpret(event)
		case s.stream == nil:
			err = s.connect()
		default:
			err = s.receive()
		}
		if event != nil {
			return event, nil
		}
		if err != nil {
			s.err = s.recoverFrom(err)
		}
	}
	s.cancel()
	return nil, s.err
}

func (s *Session) receive() error {
	s.flush()
	stream := s.stream
	s.waiting = true
	s.mu.Unlock()
	response, err := stream.Recv()
	s.mu.Lock()
	s.waiting = false
	s.received = response.GetEvents()
	return err
}

func (s *Session) connect() error {
	if s.began.IsZero() {
		s.began = time.Now()
	}
	ctx, hangUp := context.WithCancel(s.ctx)
	s.hangUp = hangUp
	s.mu.Unlock()
	sleep(ctx, s.wait)
	stream, err := s.client.Dealer().Play(ctx)
	s.mu.Lock()
	if err != nil {
		return err
	}
	s.stream = stream
	for _, number := range slices.Sorted(maps.Keys(s.seats)) {
		s.sendJoin(s.seats[number])
	}
	return nil
}

// recoverFrom drops the stream after a failure. It returns nil if another is worth trying.
func (s *Session) recoverFrom(err error) error {
	s.hangUp()
	s.stream, s.received, s.outbox.Commands = nil, nil, nil
	if s.ctx.Err() != nil {
		return s.ctx.Err()
	}
	failure := s.client.conn.explain(err)
	if errors.Is(err, io.EOF) {
		failure.Message = "the dealer ended the stream"
	}
	if !s.worthRetrying(failure) {
		return failure
	}
	s.wait = failure.delay(s.attempts)
	s.attempts++
	for _, number := range slices.Sorted(maps.Keys(s.seats)) {
		if event := s.seats[number].lose(failure.Reason, failure.Message); event != nil {
			s.made = append(s.made, event)
		}
	}
	return nil
}

func (s *Session) worthRetrying(failure *Error) bool {
	if s.client.conn.grpc.GetState() == connectivity.Shutdown {
		return false
	}
	switch failure.status.Code() {
	case codes.Unavailable:
		return s.client.conn.reached.Load() || time.Since(s.began) < firstPatience
	case codes.ResourceExhausted: // with no reason it is a message too large, which would only be sent again
		return s.served && failure.Reason != dealerv1.Reason_REASON_UNSPECIFIED
	case codes.Unknown, codes.Internal, codes.Canceled, codes.Aborted, codes.DeadlineExceeded: // how proxies end streams
		return s.served
	default:
		return false
	}
}

func (s *Session) sendJoin(seat *seat) {
	seat.state, seat.queued, seat.joinedAt = joining, false, time.Now()
	s.joins++
	join := &dealerv1.Join{}
	proto.Merge(join, seat.join) // the caller's own may be nil, or shared
	join.ClientId, join.Attempt = s.id, s.joins
	size := proto.Size(join)
	if s.joinBytes+size > maxJoinBytes {
		s.flush()
	}
	s.joinBytes += size
	s.send(&dealerv1.Command{Seat: seat.number, Kind: &dealerv1.Command_Join{Join: join}})
}

func (s *Session) sendLeave(seat *seat) {
	s.send(&dealerv1.Command{Seat: seat.number, Kind: &dealerv1.Command_Leave{Leave: &dealerv1.Leave{}}})
}

func (s *Session) send(command *dealerv1.Command) {
	s.outbox.Commands = append(s.outbox.Commands, command)
	if s.waiting || len(s.outbox.Commands) == maxCommands {
		s.flush()
	}
}

func (s *Session) flush() {
	if len(s.outbox.Commands) == 0 {
		return
	}
	// Recv reports why a Send failed. The request can be used again, as this connection has no stats handler to keep it.
	_ = s.stream.Send(&s.outbox)
	s.outbox.Commands, s.joinBytes = s.outbox.Commands[:0], 0
}
