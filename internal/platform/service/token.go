package service

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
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

// minTokenLength keeps a token that opens a service beyond guessing.
const minTokenLength = 16

// checkToken refuses a token that gRPC metadata cannot carry. The source says where it came from.
func checkToken(source, token string) error {
	if len(token) > 512 || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return usage.Errorf("%s: a token is one line of up to 512 ASCII letters, digits and marks, with no spaces", source)
	}
	return nil
}

// ErrShortToken means that a token could be guessed.
var ErrShortToken = fmt.Errorf("a token needs at least %d characters, chosen at random", minTokenLength)

// CheckStrongToken refuses a token that is not fit to guard a service. The source says where it came from.
func CheckStrongToken(source, token string) error {
	if err := checkToken(source, token); err != nil || len(token) >= minTokenLength {
		return err
	}
	return usage.Errorf("%s: %w", source, ErrShortToken)
}
