package api

import (
	"context"
	"log/slog"
	"net"
	"net/netip"
	"testing"
	"time"

	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/stream"
)

func TestRegistrationsCountTheVisitorOfATrustedGatewayAlone(t *testing.T) {
	d := New(Config{GatewayToken: "trusted", Hub: &stream.Hub{}, Logger: slog.New(slog.DiscardHandler)})
	d.newcomers = access.NewLimiter[netip.Prefix](1, time.Hour)
	for _, spent := range []string{"192.0.2.1", "198.51.100.7", "2001:db8::1"} {
		d.newcomers.Allow(service.Network(netip.MustParseAddr(spent)))
	}
	gateway := peer.NewContext(t.Context(), &peer.Peer{Addr: net.TCPAddrFromAddrPort(netip.MustParseAddrPort("192.0.2.1:9"))})
	for _, c := range []struct {
		token, visitor string
		limited        bool
	}{
		{"trusted", "198.51.100.8", false}, {"trusted", "198.51.100.7", true}, {"trusted", "2001:db8::2", true},
		{"another", "198.51.100.8", true}, {"", "198.51.100.8", true},
	} {
		sent, _ := metadata.FromOutgoingContext(service.Vouch(context.Background(), c.token, netip.MustParseAddr(c.visitor)))
		_, err := d.Register(metadata.NewIncomingContext(gateway, sent), &dealerv1.RegisterRequest{Token: "short"}) // past the limit, the token is refused
		if refusal.Is(err, dealerv1.Reason_REASON_LIMIT_REACHED) != c.limited {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
