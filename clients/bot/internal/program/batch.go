package program

import (
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"sync"
	"sync/atomic"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

const (
	maxSeats   = 1024 // on one stream, as at a dealer
	maxStreams = 64
	// responseBytes is small, so that the program works on one response while the next is made.
	responseBytes = 8 << 10
)

// Job is the work for one program.
type Job struct {
	Rules  *dealerv1.Rules
	Token  string
	Pieces int
	// Do has a seat do one piece. Calls for different seats may be at once.
	Do       func(seat *Seat, piece int) error
	Progress *Progress
}

// BatchServer puts questions to a program over the dealer's own Play call, on a loopback port with no dealer behind it.
// The work comes in numbered pieces, and each seat that the program joins takes one piece after another. So a program
// that holds many seats, and answers a whole response in one request, waits for the network once for each batch of moves.
type BatchServer struct {
	dealerv1.UnimplementedDealerServiceServer
	Address string

	job                  Job
	grpc                 *grpc.Server
	taken, done, streams atomic.Int64
	closed               chan struct{}
	// Close tells each seat that its table has closed.
	Close func()
}

// ServeBatches starts to listen. Call Stop once the program has ended.
func ServeBatches(ctx context.Context, job Job) (*BatchServer, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	b := &BatchServer{Address: listener.Addr().String(), job: job, grpc: grpc.NewServer(grpc.WaitForHandlers(true)), closed: make(chan struct{})}
	b.Close = sync.OnceFunc(func() { close(b.closed) })
	dealerv1.RegisterDealerServiceServer(b.grpc, b)
	go func() { _ = b.grpc.Serve(listener) }() // it ends with Stop
	return b, nil
}

// Stop hangs up, and waits until no piece is being worked on.
func (b *BatchServer) Stop() { b.grpc.Stop() }

// Used reports whether a seat has been joined here.
func (b *BatchServer) Used() bool { return b.taken.Load() > 0 }

// Finished reports whether every piece was done here.
func (b *BatchServer) Finished() bool { return b.done.Load() == int64(b.job.Pieces) }

// GetInfo is answered since clients ask it first.
func (b *BatchServer) GetInfo(context.Context, *dealerv1.GetInfoRequest) (*dealerv1.GetInfoResponse, error) {
	return &dealerv1.GetInfoResponse{}, nil
}

// Play serves a stream until the server closes.
func (b *BatchServer) Play(to dealerv1.DealerService_PlayServer) error {
	if !slices.Contains(metadata.ValueFromIncomingContext(to.Context(), "authorization"), "Bearer "+b.job.Token) {
		return status.Error(codes.Unauthenticated, "send FELTWIRE_TOKEN as a bearer token")
	}
	defer b.streams.Add(-1)
	if b.streams.Add(1) > maxStreams {
		return status.Errorf(codes.ResourceExhausted, "a program has at most %d streams", maxStreams)
	}
	s := &stream{server: b, to: to, seats: map[uint32]*Seat{}}
	defer func() {
		for _, seat := range s.seats {
			seat.stop()
		}
	}()
	requests := make(chan *dealerv1.PlayRequest)
	go s.receive(requests)
	for {
		select {
		case request := <-requests:
			if err := s.serve(request); err != nil {
				b.job.Progress.End(err)
				return status.Error(codes.FailedPrecondition, "the program "+err.Error())
			}
		case <-b.closed:
			for _, seat := range s.seats {
				seat.detach(dealerv1.Reason_REASON_TABLE_CLOSED, "there is nothing more to play")
			}
			s.flush()
			return nil
		case <-to.Context().Done(): // If the program had work left, Run reports its exit or its silence.
			return nil
		}
	}
}

type stream struct {
	server *BatchServer
	to     dealerv1.DealerService_PlayServer
	seats  map[uint32]*Seat
	events []*dealerv1.Event
	bytes  int
}

func (s *stream) receive(requests chan<- *dealerv1.PlayRequest) {
	for {
		request, err := s.to.Recv()
		if err != nil {
			return
		}
		select {
		case requests <- request:
		case <-s.to.Context().Done():
			return
		}
	}
}

var errLeft = errors.New("left a seat before the end")

// serve ends the program at any command that a dealer would refuse, so that it cannot repeat that command for ever.
func (s *stream) serve(request *dealerv1.PlayRequest) error {
	defer s.flush()
	for _, command := range request.GetCommands() {
		var err error
		switch seat := s.seats[command.GetSeat()]; {
		case command.GetJoin() != nil && seat != nil:
			err = fmt.Errorf("joined as seat %d twice", command.GetSeat())
		case command.GetJoin() != nil && len(s.seats) == maxSeats:
			err = fmt.Errorf("joined more than %d seats on one stream", maxSeats)
		case command.GetJoin() != nil:
			seat = s.newSeat(command.GetSeat(), command.GetJoin())
			s.seats[seat.number] = seat
			err = seat.welcome()
		case seat == nil:
			err = fmt.Errorf("sent a command for seat %d, which it had not joined", command.GetSeat())
		case command.GetLeave() != nil && seat.prompt != nil:
			err = errLeft
		case command.GetLeave() != nil:
			seat.detach(dealerv1.Reason_REASON_LEFT, "the seat has left")
		case command.GetSay() != nil: // nobody listens
		case seat.prompt == nil || command.GetTurnId() != seat.prompt.GetTurnId():
			err = fmt.Errorf("answered turn %d at seat %d, which was not open", command.GetTurnId(), seat.number)
		default:
			s.server.job.Progress.Move()
			err = seat.answer(command)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *stream) send(event *dealerv1.Event) {
	s.events = append(s.events, event)
	if s.bytes += proto.Size(event); s.bytes >= responseBytes {
		s.flush()
	}
}

func (s *stream) flush() {
	if len(s.events) > 0 {
		_ = s.to.Send(&dealerv1.PlayResponse{Events: s.events}) // a failure ends the stream's context
		s.events, s.bytes = nil, 0
	}
}
