// Package link is how any of Feltwire's programs makes a gRPC connection: the SDK to a dealer, and one service to another.
// The SDK links it, so it imports little.
package link

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"os"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"

	"github.com/feltwire/feltwire/internal/platform/usage"
)

// HandshakeLimit bounds one try at connecting, at both ends.
const HandshakeLimit = 5 * time.Second

// Open prepares a connection, which is made at the first call and again whenever it is lost. The options override its own.
// Without TLS it never goes through $HTTPS_PROXY, which would read every token.
func Open(target string, transport credentials.TransportCredentials, options ...grpc.DialOption) (*grpc.ClientConn, error) {
	own := []grpc.DialOption{
		grpc.WithTransportCredentials(transport),
		grpc.WithKeepaliveParams(keepalive.ClientParameters{Time: 10 * time.Second, Timeout: 5 * time.Second, PermitWithoutStream: true}),
		grpc.WithConnectParams(grpc.ConnectParams{
			Backoff:           backoff.Config{BaseDelay: 25 * time.Millisecond, Multiplier: 1.6, Jitter: 0.2, MaxDelay: 500 * time.Millisecond},
			MinConnectTimeout: HandshakeLimit,
		}),
		// Fixed windows spare a busy connection the pings that gRPC would send to size them.
		grpc.WithStaticStreamWindowSize(1 << 20),
		grpc.WithStaticConnWindowSize(16 << 20),
	}
	if transport.Info().SecurityProtocol != "tls" {
		own = append(own, grpc.WithNoProxy())
	}
	return grpc.NewClient(target, append(own, options...)...)
}

// WithToken returns a context whose calls carry a bearer token, unless that is empty.
func WithToken(ctx context.Context, token string) context.Context {
	if token == "" {
		return ctx
	}
	return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+token)
}

// Trust returns the TLS configuration that trusts the certificates in the PEM file of --tls-ca, and no others.
func Trust(file string) (*tls.Config, error) {
	pem, err := os.ReadFile(file)
	if err != nil {
		return nil, usage.Errorf("reading --tls-ca: %w", err)
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(pem) {
		return nil, usage.Errorf("--tls-ca: %s holds no PEM certificate", file)
	}
	return &tls.Config{RootCAs: roots}, nil
}

// Mismatch is a way in which the two ends of a connection disagree about TLS.
type Mismatch int

// The mismatches. The zero value is none.
const (
	ServerIsPlain Mismatch = iota + 1
	ServerIsUntrusted
	// ServerHangsUp is all that a plain client sees of a server with TLS. One that is going down looks the same.
	ServerHangsUp
)

// Diagnose finds a mismatch in the error of a call. gRPC keeps only the text of what went wrong.
func Diagnose(err error) Mismatch {
	has := func(words string) bool { return err != nil && strings.Contains(err.Error(), words) }
	switch {
	case has("does not look like a TLS handshake"):
		return ServerIsPlain
	case has("unknown authority"):
		return ServerIsUntrusted
	case has("preface: EOF"), has("connection reset"), has("broken pipe"), has("forcibly closed"):
		return ServerHangsUp
	default:
		return 0
	}
}
