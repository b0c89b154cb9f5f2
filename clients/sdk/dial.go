package sdk

import (
	"context"
	"crypto/tls"
	"net"
	"strings"
	"sync/atomic"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/resolver"
	"google.golang.org/grpc/resolver/manual"

	"github.com/feltwire/feltwire/internal/platform/link"
)

// An Option changes how [Dial] connects. A pin in a join string overrides the choice of TLS.
type Option func(*options)

type options struct {
	transport credentials.TransportCredentials
	direct    bool
}

// WithTLS uses TLS with this configuration, such as one whose RootCAs hold a private authority. Nil is the default one.
func WithTLS(config *tls.Config) Option {
	return func(o *options) { o.transport = credentials.NewTLS(config) }
}

// WithInsecure uses no TLS, even to another machine. Anyone on the path can then read the token.
func WithInsecure() Option {
	return func(o *options) { o.transport = insecure.NewCredentials() }
}

// WithoutProxy connects directly, whatever $HTTPS_PROXY says.
func WithoutProxy() Option {
	return func(o *options) { o.direct = true }
}

// connection is what the clients made from one Dial share.
type connection struct {
	grpc    *grpc.ClientConn
	where   string // for messages
	server  atomic.Pointer[Server]
	reached atomic.Bool // a dealer has answered, so one that is silent now is worth waiting for
}

// Dial returns a client of the dealer at server, which is anything that [ParseServer] reads. It connects on first use.
// Without options it uses TLS, with the system's authorities, unless the dealer is on this machine.
// A connection with TLS follows $HTTPS_PROXY and $NO_PROXY, and one without is always direct.
func Dial(server string, opts ...Option) (*Client, error) {
	parsed, err := ParseServer(server)
	if err != nil {
		return nil, err
	}
	chosen := options{transport: credentials.NewTLS(nil)}
	if parsed.IsLocal() {
		chosen.transport = insecure.NewCredentials()
	}
	for _, option := range opts {
		option(&chosen)
	}
	if parsed.Pin != "" {
		chosen.transport = credentials.NewTLS(pinnedTLS(parsed.Pin))
	}

	var state resolver.State
	for _, address := range parsed.Addresses {
		state.Addresses = append(state.Addresses, resolver.Address{Addr: address, ServerName: address})
	}
	addresses := manual.NewBuilderWithScheme("feltwire")
	addresses.InitialState(state)

	c := &connection{where: "the dealer at " + strings.Join(parsed.Addresses, ", ")}
	c.server.Store(&parsed)
	route := []grpc.DialOption{grpc.WithResolvers(addresses)}
	if chosen.direct {
		route = append(route, grpc.WithNoProxy())
	}
	return c.open("feltwire:///"+parsed.Addresses[0], chosen.transport, route...)
}

// DialFunc is [Dial] for a dealer that moves: it calls locate before the first connection and before each new one,
// and connects to the first address. It uses TLS unless that is on this machine and has no pin.
func DialFunc(locate func(context.Context) (Server, error)) (*Client, error) {
	c := &connection{where: "the dealer"}
	c.server.Store(&Server{})
	return c.open("passthrough:///localhost", insecure.NewCredentials(),
		grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) {
			server, err := locate(ctx)
			if err != nil {
				return nil, err
			}
			c.server.Store(&server)
			return server.dial(ctx)
		}))
}

func (s Server) dial(ctx context.Context) (net.Conn, error) {
	switch {
	case len(s.Addresses) == 0:
		return nil, &net.AddrError{Err: "no address"}
	case s.Pin != "":
		return (&tls.Dialer{Config: pinnedTLS(s.Pin)}).DialContext(ctx, "tcp", s.Addresses[0])
	case s.IsLocal():
		return new(net.Dialer).DialContext(ctx, "tcp", s.Addresses[0])
	default:
		return (&tls.Dialer{Config: &tls.Config{NextProtos: []string{"h2"}}}).DialContext(ctx, "tcp", s.Addresses[0])
	}
}

func (c *connection) open(target string, transport credentials.TransportCredentials, opts ...grpc.DialOption) (*Client, error) {
	var err error
	c.grpc, err = link.Open(target, transport, opts...)
	if err != nil {
		return nil, err
	}
	return &Client{conn: c}, nil
}
