// Package store keeps the books in SQLite or PostgreSQL. Both have the same tables, so reading, auditing and pruning
// are written once; a backend supplies its transactions and the fast path for a batch.
//
// The schema keeps a batch to few pages. A row of entries is at once the entry, the operation's first answer and, for a
// settlement, the closed wager, and it points to its account's previous entry. It leaves out a wager's id that follows
// from its own. Refusals, and the stakes of open wagers
// whose entries were pruned, are in answers. Balances are apart from account names, and a batch nets the house's
// balances into one write to meta. An app's changes are read through group_entries, which skips everybody else's.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"
	"sync"
	"sync/atomic"
	"time"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/ledger/internal/book"
)

// Errors that callers act on. After any other error from a write, it may or may not have happened.
var (
	ErrNotFound     = errors.New("not found")
	ErrTooManyNames = errors.New("too many token names")
	ErrBadCursor    = errors.New("not a cursor of this list")
)

//go:embed schema
var schemas embed.FS

func schema(dialect string) database.Migrations {
	files, _ := fs.Sub(schemas, "schema/"+dialect) // it fails only for a malformed path
	return database.Migrations{Files: files}
}

// backend is what differs between the databases.
type backend interface {
	// apply answers a batch in one transaction, which is on disk when it returns.
	apply(ctx context.Context, requests []book.Request, now time.Time) ([]book.Result, error)
	// write runs work in a transaction that excludes every other write, from any ledger.
	write(ctx context.Context, work func(session) error) error
	// read runs work on a snapshot.
	read(ctx context.Context, work func(session) error) error
	// list returns a query for the texts in the JSON array $1.
	list() string
	close() error
}

// Store is one ledger's handle on the books.
type Store struct {
	backend backend
	failing atomic.Bool           // whether the last batch failed
	damage  atomic.Pointer[error] // that a batch has met

	mu        sync.Mutex
	committed chan struct{} // nil while nobody waits
}

// Apply answers checked requests in order, and returns once they are on disk.
func (s *Store) Apply(ctx context.Context, requests []book.Request, now time.Time) ([]book.Result, error) {
	results, err := s.backend.apply(ctx, requests, now)
	s.failing.Store(err != nil)
	if err != nil {
		if database.IsDamage(err) {
			s.damage.Store(new(database.NameDamage(err)))
		}
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.committed != nil {
		close(s.committed)
		s.committed = nil
	}
	return results, nil
}

// Committed returns a channel that is closed by this Store's next batch. It does not see other ledgers' batches.
func (s *Store) Committed() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.committed == nil {
		s.committed = make(chan struct{})
	}
	return s.committed
}

// Check returns nil if the database can be read and, should the last batch have failed, written.
// Once a batch has met damage, it returns that.
func (s *Store) Check(ctx context.Context) error {
	if damage := s.damage.Load(); damage != nil {
		return *damage
	}
	if !s.failing.Load() {
		_, err := s.Head(ctx)
		return err
	}
	err := s.backend.write(ctx, func(tx session) error {
		_, err := tx.Exec("UPDATE meta SET probes = probes + 1")
		return err
	})
	s.failing.Store(err != nil)
	return err
}

// Close releases the database.
func (s *Store) Close() error { return s.backend.close() }

// session is a transaction on either database. Its queries number their parameters, as both allow.
type session = database.Session

func transact(ctx context.Context, db *sql.DB, options *sql.TxOptions, work func(session) error) error {
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if err := work(database.On(ctx, tx)); err != nil {
		return err
	}
	return tx.Commit()
}

// one returns the first row of a query, or ErrNotFound.
func one[T any](tx session, scan func(database.Row) (T, error), query string, args ...any) (first T, err error) {
	all, err := database.List(tx, scan, query, args...)
	if err != nil {
		return first, err
	}
	if len(all) == 0 {
		return first, ErrNotFound
	}
	return all[0], nil
}
