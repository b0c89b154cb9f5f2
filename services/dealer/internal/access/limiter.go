package access

import (
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

const limitedKeys = 10_000

// Limiter bounds how often something happens, for each of the keys that were seen most lately.
type Limiter[Key comparable] struct {
	every time.Duration
	burst int

	mu    sync.Mutex
	rates *lru.Cache[Key, *rate.Limiter]
}

// NewLimiter allows each key a burst, and then one at every interval.
func NewLimiter[Key comparable](burst int, every time.Duration) *Limiter[Key] {
	rates, _ := lru.New[Key, *rate.Limiter](limitedKeys) // fails only for a size below 1
	return &Limiter[Key]{every: every, burst: burst, rates: rates}
}

// Allow counts one more for a key, unless that is too many.
func (l *Limiter[Key]) Allow(key Key) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	limiter, known := l.rates.Get(key)
	if !known {
		limiter = rate.NewLimiter(rate.Every(l.every), l.burst)
		l.rates.Add(key, limiter)
	}
	return limiter.Allow()
}
