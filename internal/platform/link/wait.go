package link

import (
	"context"
	"sync"
	"time"
)

// silenceLimit is how long a person is left with no word of a call that is not answered.
const silenceLimit = 3 * time.Second

type waitKey struct{}

// OnWait returns a context whose unary calls through the SDK tell why they are taking long, from any goroutine.
// The cause is nil while there has been no answer of any kind.
func OnWait(ctx context.Context, tell func(cause error)) context.Context {
	return context.WithValue(ctx, waitKey{}, tell)
}

// Wait follows one call and its repeats for OnWait. A nil Wait, for a context that did not ask, does nothing.
type Wait struct {
	tell  func(error)
	timer *time.Timer

	mu    sync.Mutex
	late  bool
	cause error
}

// BeginWait starts the clock on a call. Call End once it is over.
func BeginWait(ctx context.Context) *Wait {
	tell, asked := ctx.Value(waitKey{}).(func(error))
	if !asked {
		return nil
	}
	w := &Wait{tell: tell}
	w.timer = time.AfterFunc(silenceLimit, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.late = true
		w.tell(w.cause)
	})
	return w
}

// Retry notes why the call is about to be repeated.
func (w *Wait) Retry(cause error) {
	if w == nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.late && w.cause == nil {
		w.tell(cause)
	}
	w.cause = cause
}

// End stops the clock.
func (w *Wait) End() {
	if w != nil {
		w.timer.Stop()
	}
}
