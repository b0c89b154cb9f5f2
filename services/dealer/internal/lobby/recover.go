package lobby

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	faultRetry     = time.Minute
	recoveryPage   = 20_000
	recoveryAtOnce = 512
)

// A failure is why a table left memory while this dealer may still hold it.
type failure struct {
	err error
	at  time.Time
}

func (f failure) isFault() bool { return errors.As(f.err, new(table.Fault)) }

func (f failure) isDue() bool { return !f.isFault() || time.Since(f.at) >= faultRetry }

func (f failure) isStorage() bool {
	return !f.isFault() && !errors.Is(f.err, store.ErrFenced) && !errors.As(f.err, new(*refusal.Error))
}

func (l *Lobby) failed(matches func(failure) bool) map[int64]failure {
	l.mu.Lock()
	defer l.mu.Unlock()
	found := maps.Clone(l.failures)
	maps.DeleteFunc(found, func(_ int64, f failure) bool { return !matches(f) })
	return found
}

// Health returns the error of a write that has failed, and has not since succeeded.
func (l *Lobby) Health() error {
	for _, f := range l.failed(failure.isStorage) {
		return f.err
	}
	return nil
}

// Recover opens the tables of dead dealers, and those that failed here. Each finishes its ledger work, and then stays
// in memory only if it has a running clock or a player. It retries the failed tables even if it cannot look for the others,
// which is the only error that it returns.
func (l *Lobby) Recover(ctx context.Context) error {
	ids, err := l.Store.Orphans(ctx, recoveryPage)
	if len(ids) > 0 {
		l.Logger.Info("recovering tables", "count", len(ids))
	}
	var group errgroup.Group
	group.SetLimit(recoveryAtOnce)
	for _, id := range slices.AppendSeq(ids, maps.Keys(l.failed(failure.isDue))) {
		group.Go(func() error {
			if s, err := l.open(id); err == nil && !errors.Is(s.table.Sync(), table.ErrEnded) {
				l.mended(id, s)
			}
			return nil
		})
	}
	_ = group.Wait() // each failure is kept by unload
	return err
}

// mended forgets a failure once its table has been recovered and is still in memory.
func (l *Lobby) mended(id int64, s *slot) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.slots[id] == s {
		delete(l.failures, id)
	}
}

// Abandon drops every stored table from memory, for a dealer whose lease has lapsed. Recover takes back those that no
// other dealer has.
func (l *Lobby) Abandon() {
	l.each(func(t *table.Table) { t.Abandon() })
}

// Drain hands back every stored table. Those that are still waiting after the grace are left for recovery.
func (l *Lobby) Drain(grace time.Duration) {
	l.mu.Lock()
	l.draining = true
	l.mu.Unlock()
	defer l.cancel()
	defer time.AfterFunc(grace, l.cancel).Stop()
	l.each(func(t *table.Table) { _ = t.Drain() }) // a table that cannot write is recovered like any other
}

func (l *Lobby) allSlots() []*slot {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Values(l.slots))
}

func (l *Lobby) each(do func(*table.Table)) {
	var group sync.WaitGroup
	for _, s := range l.allSlots() {
		group.Go(func() {
			if <-s.ready; s.err == nil {
				do(s.table)
			}
		})
	}
	group.Wait()
}
