package sdk

import (
	"context"
	"math/rand/v2"
	"time"
)

const (
	firstDelay   = 25 * time.Millisecond
	longestDelay = time.Second

	firstPatience = 2 * time.Second // with a dealer that has never answered, whose address may be wrong
	callPatience  = time.Minute     // of a unary call, with a dealer that has answered before
)

// backoff returns a wait that doubles with each attempt up to a cap, of which a random half is left out.
func backoff(attempt int) time.Duration {
	ceiling := min(firstDelay<<min(attempt, 16), longestDelay)
	return ceiling/2 + rand.N(ceiling/2)
}

// sleep reports whether the wait ended before ctx did.
func sleep(ctx context.Context, wait time.Duration) bool {
	select {
	case <-time.After(wait):
		return true
	case <-ctx.Done():
		return false
	}
}
