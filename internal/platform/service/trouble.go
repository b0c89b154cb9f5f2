package service

import (
	"context"
	"log/slog"
	"regexp"
	"sync"
	"time"
)

const remindEvery = time.Minute

var numbers = regexp.MustCompile(`\d+`)

// causeOf leaves out an error's numbers, since some, such as a connection's local port, change with each try.
func causeOf(err error) string { return numbers.ReplaceAllString(err.Error(), "0") }

// Trouble logs the failures of something that is tried again and again. An outage often starts with a vague error, such
// as a closed connection, and only a later try names what to mend. So each new cause is logged at once, and a cause that
// lasts is repeated once a minute.
type Trouble struct {
	Logger *slog.Logger
	// Failing is the message for a failure. Mended, if it is not empty, is the one for the first success after that.
	Failing, Mended string

	mu     sync.Mutex
	err    error
	logged time.Time
}

// Note records the outcome of a try. It ignores one that finished after ctx ended, since stopping is no fault.
func (t *Trouble) Note(ctx context.Context, err error) {
	if ctx.Err() != nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case err != nil:
		if t.err == nil || causeOf(err) != causeOf(t.err) || time.Since(t.logged) >= remindEvery {
			t.logged = time.Now()
			t.Logger.Error(t.Failing, "err", err)
		}
	case t.err != nil && t.Mended != "":
		t.Logger.Info(t.Mended)
	}
	t.err = err
}

// Err returns the error of the latest try.
func (t *Trouble) Err() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.err
}
