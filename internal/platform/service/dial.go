package service

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"

	"github.com/feltwire/feltwire/internal/platform/link"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// A call that is slow for probeAfter starts a health check, and is given up if that gets no answer in probeLimit.
// Keepalives cannot do this: gRPC sends them at most every 10 seconds.
const (
	probeAfter = time.Second
	probeLimit = time.Second
)

// Target is a service at one or more addresses.
type Target struct {
	Addrs    []string
	TLSCA    string // a PEM file of certificates to trust. Without it loopback is plain, and the rest use the system's roots.
	Insecure bool   // no TLS to any address, unless TLSCA is set
	Token    string // sent with each call, if set
}

// Conn sends calls to one address of a Target, and moves to the next when that one is unavailable or frozen.
// A call may thus reach several addresses, so it must be safe to repeat.
type Conn struct {
	conns   []*grpc.ClientConn
	current atomic.Int64
}

// Dial prepares a connection, which is made at the first call. It never goes through a proxy.
// The options override its own.
func Dial(target Target, options ...grpc.DialOption) (*Conn, error) {
	if len(target.Addrs) == 0 {
		return nil, usage.Errorf("no address to connect to")
	}
	own := append(clientTracing(), grpc.WithNoProxy())
	if target.Token != "" {
		if err := checkToken("the service token", target.Token); err != nil {
			return nil, err
		}
		own = append(own, grpc.WithPerRPCCredentials(bearer{"authorization": "Bearer " + target.Token}))
	}
	c := &Conn{}
	for _, addr := range target.Addrs {
		conn, err := target.dial(strings.TrimSpace(addr), append(own, options...))
		if err != nil {
			c.Close()
			return nil, err
		}
		c.conns = append(c.conns, conn)
	}
	return c, nil
}

func (t Target) dial(addr string, options []grpc.DialOption) (*grpc.ClientConn, error) {
	if err := checkAddr(addr); err != nil {
		return nil, err
	}
	transport := insecure.NewCredentials()
	if t.TLSCA != "" {
		config, err := link.Trust(t.TLSCA)
		if err != nil {
			return nil, err
		}
		transport = credentials.NewTLS(config)
	} else if !t.Insecure && !IsLoopback(addr) {
		transport = credentials.NewTLS(nil)
	}
	// With passthrough a name is looked up at each attempt to connect, where gRPC's resolver would wait 30 seconds.
	return link.Open("passthrough:///"+addr, transport, options...)
}

// Close ends the connection and its calls.
func (c *Conn) Close() {
	for _, conn := range c.conns {
		conn.Close()
	}
}

// Invoke makes a unary call, trying each address at most once.
func (c *Conn) Invoke(ctx context.Context, method string, request, reply any, options ...grpc.CallOption) error {
	if len(c.conns) == 1 {
		return HintAtTLS(c.conns[0].Invoke(ctx, method, request, reply, options...))
	}
	return c.failOver(func(conn *grpc.ClientConn) error {
		ctx, cancel := context.WithCancelCause(ctx)
		defer cancel(nil)
		probe := time.AfterFunc(probeAfter, func() { cancel(awaitFrozen(ctx, conn)) })
		defer probe.Stop()
		err := conn.Invoke(ctx, method, request, reply, options...)
		if err != nil && errors.Is(context.Cause(ctx), errFrozen) {
			return status.Errorf(codes.Unavailable, "%s %v", strings.TrimPrefix(conn.Target(), "passthrough:///"), errFrozen)
		}
		return err
	})
}

// NewStream opens a stream at the first address that takes it.
func (c *Conn) NewStream(ctx context.Context, desc *grpc.StreamDesc, method string, options ...grpc.CallOption) (stream grpc.ClientStream, err error) {
	err = c.failOver(func(conn *grpc.ClientConn) error {
		stream, err = conn.NewStream(ctx, desc, method, options...)
		return err
	})
	return stream, err
}

func (c *Conn) failOver(call func(*grpc.ClientConn) error) (err error) {
	at := c.current.Load()
	for range c.conns {
		err = call(c.conns[at])
		code := status.Code(err)
		if code != codes.Unavailable && code != codes.DeadlineExceeded {
			break
		}
		next := (at + 1) % int64(len(c.conns))
		c.current.CompareAndSwap(at, next)
		at = next
		if code == codes.DeadlineExceeded {
			break
		}
	}
	return HintAtTLS(err)
}

var tlsHints = map[link.Mismatch]string{
	link.ServerIsPlain:     "it has no TLS, so leave out --tls-ca, and off loopback give --insecure",
	link.ServerIsUntrusted: "give its certificate, or its authority's, to --tls-ca",
	link.ServerHangsUp:     "if it has TLS, give its certificate, or its authority's, to --tls-ca",
}

// HintAtTLS adds to a failed call the flag that would mend it, if the two ends disagree about TLS.
func HintAtTLS(err error) error {
	if status.Code(err) == codes.Unavailable {
		if hint := tlsHints[link.Diagnose(err)]; hint != "" {
			return hinted{err, hint}
		}
	}
	return err
}

// hinted has the hint both in its text and in its status, as callers print either.
type hinted struct {
	error
	hint string
}

func (h hinted) Error() string { return h.error.Error() + "; " + h.hint }

func (h hinted) GRPCStatus() *status.Status {
	return status.Newf(codes.Unavailable, "%s; %s", status.Convert(h.error).Message(), h.hint)
}

var errFrozen = errors.New("does not answer")

// awaitFrozen returns errFrozen once a health check goes unanswered, or nil when ctx ends. A busy server still answers.
func awaitFrozen(ctx context.Context, conn *grpc.ClientConn) error {
	for {
		limited, cancel := context.WithTimeout(ctx, probeLimit)
		_, err := grpc_health_v1.NewHealthClient(conn).Check(limited, &grpc_health_v1.HealthCheckRequest{})
		<-limited.Done()
		cancel()
		if ctx.Err() != nil {
			return nil
		}
		if status.Code(err) == codes.DeadlineExceeded {
			return errFrozen
		}
	}
}
