package gateway

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	"github.com/feltwire/feltwire/internal/platform/service"
)

func TestOnlyATrustedProxyNamesTheVisitor(t *testing.T) {
	t.Parallel()
	v := must(newVisitors([]string{"127.0.0.1", " 10.0.0.0/8"}, 1))
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:9", "198.51.100.7", "192.0.2.1"},
		{"127.0.0.1:9", "", "127.0.0.1"},
		{"127.0.0.1:9", "unknown", "127.0.0.1"},
		{"[::ffff:127.0.0.1]:9", "2001:db8::1", "2001:db8::1"},
		{"127.0.0.1:9", "203.0.113.5, 198.51.100.7, 10.1.2.3", "198.51.100.7"},
	} {
		request := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		equal(t, c.peer+" for "+c.forwarded, v.address(request).String(), c.want)
	}
}

func TestEachVisitorHasALimitOfTheirOwn(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *Config, l *limits) { c.Proxies, l.perVisitor = []string{"127.0.0.1"}, 1 })
	from := func(address string) answer { return r.call("GetInfo", "", "", "X-Forwarded-For: "+address) }
	held := r.dial("Play", http.Header{"X-Forwarded-For": {"2001:db8::1"}})
	from("2001:db8::2").refuses(t, http.StatusTooManyRequests, "1 calls and sockets")
	equal(t, "another visitor", from("2001:db8:0:1::1").status, http.StatusOK)
	equal(t, "hanging up", held.conn.CloseNow(), nil)
	eventually(t, "the place was freed", func() bool { return from("2001:db8::2").status == http.StatusOK })
}

// overheard tells whom a dealer would take each call to come from.
type overheard struct {
	grpc.ClientConnInterface
	visitors chan string
}

func (o overheard) Invoke(ctx context.Context, method string, request, response any, options ...grpc.CallOption) error {
	sent, _ := metadata.FromOutgoingContext(ctx)
	visitor, _ := service.Visitor(metadata.NewIncomingContext(ctx, sent), gatewayToken)
	o.visitors <- visitor.String()
	return o.ClientConnInterface.Invoke(ctx, method, request, response, options...)
}

func TestTheDealerIsToldWhoRegisters(t *testing.T) {
	t.Parallel()
	visitors := make(chan string, 1)
	r := start(t, func(c *Config, _ *limits) { c.Proxies, c.Dealer = []string{"127.0.0.1"}, overheard{c.Dealer, visitors} })
	got := r.call("Register", "", `{"name": "ann"}`, "X-Forwarded-For: 198.51.100.7", "Feltwire-Visitor: 203.0.113.5")
	if got.status != http.StatusOK {
		t.Fatal(got.body)
	}
	equal(t, "the visitor", <-visitors, "198.51.100.7")
	equal(t, "the dealer doubts its own gateway", strings.Contains(r.log(), "--gateway-token"), false)

	stranger := start(t, func(c *Config, _ *limits) { c.Token = "another-token" })
	equal(t, "through a gateway with no trust", stranger.call("Register", "", `{"name": "bo"}`).status, http.StatusOK)
	equal(t, "the dealer says so", strings.Contains(stranger.log(), "--gateway-token"), true)
}
