package service

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"strings"

	"google.golang.org/grpc/metadata"

	"github.com/feltwire/feltwire/internal/platform/usage"
)

// NewToken returns a secret with 128 random bits.
func NewToken() string { return rand.Text() }

// HashToken returns the form in which a token is stored and compared.
func HashToken(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// Bearer returns the token in a call's `authorization: Bearer TOKEN` metadata, or "".
func Bearer(ctx context.Context) string {
	values := metadata.ValueFromIncomingContext(ctx, "authorization")
	if len(values) != 1 {
		return ""
	}
	scheme, token, _ := strings.Cut(values[0], " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// bearer sends a token with each call.
type bearer map[string]string

func (b bearer) GetRequestMetadata(context.Context, ...string) (map[string]string, error) {
	return b, nil
}

// RequireTransportSecurity is false because Dial decides which addresses need TLS.
func (bearer) RequireTransportSecurity() bool { return false }

// checkToken refuses a token that gRPC metadata cannot carry.
func checkToken(token string) error {
	if len(token) > 512 || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return usage.Errorf("a token is up to 512 ASCII letters, digits and marks, with no spaces")
	}
	return nil
}
