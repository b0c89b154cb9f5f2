package stream

import (
	"context"
	"slices"
	"sync"

	"google.golang.org/grpc/metadata"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

// relayedKey marks a call that one dealer has passed to another, which must not pass it on.
const relayedKey = "feltwire-relayed"

var peerAway = refusal.New(dealerv1.Reason_REASON_UNAVAILABLE,
	"the dealer that holds the table does not answer; nothing is lost, and play resumes when it does, or another takes over")

// Peers are the connections to the other dealers.
type Peers struct {
	// Target says how to reach one, but for its address.
	Target service.Target

	mu    sync.Mutex
	conns map[string]*service.Conn
}

// Relay returns a client of the dealer at an address, and the context in which to call it as the caller.
func (p *Peers) Relay(ctx context.Context, caller access.Caller, address string) (context.Context, dealerv1.DealerServiceClient, error) {
	if len(metadata.ValueFromIncomingContext(ctx, relayedKey)) > 0 {
		return nil, nil, refusal.Moved
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	conn := p.conns[address]
	if conn == nil {
		target := p.Target
		target.Addrs = []string{address}
		var err error
		if conn, err = service.Dial(target); err != nil {
			return nil, nil, err
		}
		if p.conns == nil {
			p.conns = map[string]*service.Conn{}
		}
		p.conns[address] = conn
	}
	ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+caller.Token, relayedKey, "1")
	return ctx, dealerv1.NewDealerServiceClient(conn), nil
}

// Keep hangs up on every dealer but these. A frozen dealer loses its lease sooner than a keepalive would find it out.
func (p *Peers) Keep(alive []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for address, conn := range p.conns {
		if !slices.Contains(alive, address) {
			conn.Close()
			delete(p.conns, address)
		}
	}
}
