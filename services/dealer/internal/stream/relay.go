package stream

import (
	"context"
	"errors"
	"io"
	"maps"
	"slices"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// A relay carries a stream's seats to the dealer that holds their tables, over that dealer's public Play.
type relay struct {
	upstream dealerv1.DealerService_PlayClient
	out      pump[*dealerv1.Command]
	done     chan struct{}
	seats    map[uint32]*seat // under the session's lock; nil once the relay has ended
}

func (s *session) relaySeat(address string, st *seat, join *dealerv1.Command) error {
	r, err := s.relayTo(address)
	if err != nil {
		return err
	}
	s.mu.Lock()
	open := r.seats != nil
	if open {
		r.seats[st.number] = st
	}
	s.mu.Unlock()
	if !open {
		return peerAway
	}
	r.out.push(join)
	st.bind(nil, r)
	return nil
}

func (s *session) relayTo(address string) (*relay, error) {
	s.mu.Lock()
	r := s.relays[address]
	s.mu.Unlock()
	if r != nil {
		return r, nil
	}
	ctx, client, err := s.hub.Peers.Relay(s.ctx, s.caller, address)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	upstream, err := client.Play(ctx) // may wait for a connection, so it is made outside the lock
	if err != nil {
		cancel()
		return nil, peerAway
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if first := s.relays[address]; first != nil {
		cancel()
		return first, nil
	}
	r = &relay{upstream: upstream, done: make(chan struct{}), seats: map[uint32]*seat{}}
	r.out.overflow, r.out.weigh = cancel, weighCommand
	r.out.send = func(commands []*dealerv1.Command) error {
		return upstream.Send(&dealerv1.PlayRequest{Commands: commands})
	}
	if s.relays == nil {
		s.relays = map[string]*relay{}
	}
	s.relays[address] = r
	go func() {
		defer close(r.done)
		defer cancel()
		s.endRelay(address, r, s.receive(r))
	}()
	return r, nil
}

func (s *session) receive(r *relay) error {
	for {
		response, err := r.upstream.Recv()
		if err != nil {
			return err
		}
		held := s.out.hold()
		for i := range response.Events {
			s.passOn(r, response.Events[i:i+1])
		}
		if held {
			s.out.drain()
		}
	}
}

func (s *session) passOn(r *relay, one []*dealerv1.Event) {
	event := one[0]
	refused := event.GetRefusal()
	joinRefused := refused != nil && event.Sequence == 0 && refused.Reason != dealerv1.Reason_REASON_NOT_JOINED
	s.mu.Lock()
	st := r.seats[event.Seat]
	if joinRefused || event.GetDetached() != nil {
		delete(r.seats, event.Seat)
	}
	s.mu.Unlock()
	switch {
	case st == nil:
	case event.GetDetached() != nil:
		st.End(event)
	case joinRefused:
		s.removeSeat(st)
		s.out.push(event)
	case event.Sequence > 0:
		st.Hear(one)
	}
}

func (s *session) endRelay(address string, r *relay, cause error) {
	s.mu.Lock()
	seats := r.seats
	r.seats = nil
	delete(s.relays, address)
	s.mu.Unlock()
	if errors.Is(cause, io.EOF) { // the answer to closeRelays
		return
	}
	for _, st := range seats {
		st.End(peerAway.Detached())
	}
}

// closeRelays waits for the answers to the commands that were relayed.
func (s *session) closeRelays() {
	s.mu.Lock()
	relays := slices.Collect(maps.Values(s.relays))
	s.mu.Unlock()
	for _, r := range relays {
		if r.out.flush(s.ctx); s.ctx.Err() == nil { // or else a Send may be under way, and the context ends it
			_ = r.upstream.CloseSend() // its error comes from Recv
		}
		<-r.done
	}
}

func (s *session) relayWatch(address string, request *dealerv1.WatchRequest) error {
	ctx, client, err := s.hub.Peers.Relay(s.ctx, s.caller, address)
	if err != nil {
		return err
	}
	upstream, err := client.Watch(ctx, request)
	for err == nil {
		var response *dealerv1.WatchResponse
		if response, err = upstream.Recv(); err == nil {
			s.out.push(response.Events...)
		}
	}
	if status.Code(err) == codes.Canceled {
		return peerAway
	}
	return err
}
