// Package sqlite is the dealer's store in one file, for one dealer. All writes go through one goroutine, which commits
// whatever has queued.
package sqlite

import (
	"context"
	"embed"
	"errors"
	"math/rand/v2"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/batch"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/store/portable"
)

//go:embed migrations
var files embed.FS

// Migrations make the schema.
var Migrations = database.Migrations{Files: files, Rewrites: portable.Rewrites}

var limits = batch.Limits{Batch: 2048, Queue: 1 << 17}

type work = func(portable.Tx) error

// Store implements store.Store.
type Store struct {
	*portable.Store
	db      *database.SQLite
	holder  int64 // tells the tables that this handle took from those of an earlier one
	batcher *batch.Batcher[work, error]
	journal *journal // for the batcher's goroutine alone
}

var _ store.Store = (*Store)(nil)

// Open opens a file, or makes it. The caller sees to it that no other dealer runs on the file, so the tables that an
// earlier handle holds are orphans. Should that handle still write, it is fenced as usual.
func Open(ctx context.Context, path string) (*Store, error) {
	return openUpTo(ctx, path, database.Latest)
}

func openUpTo(ctx context.Context, path string, upTo database.Version) (*Store, error) {
	db, err := database.OpenSQLite(ctx, path, Migrations, upTo)
	if err != nil {
		return nil, err
	}
	s := &Store{db: db, holder: 1 + rand.Int64N(1<<62)}
	if s.Store, err = portable.New(ctx, db.Readers, s.transact); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s.batcher = batch.New(limits, s.commit)
	return s, nil
}

// Commits implements store.Store.
func (s *Store) Commits() batch.Totals { return s.batcher.Totals() }

// SpaceCommits implements store.Store.
func (s *Store) SpaceCommits(least time.Duration) { s.batcher.Space(least) }

// Close implements store.Store.
func (s *Store) Close() error {
	s.batcher.Close()
	return s.db.Close()
}

func (s *Store) transact(ctx context.Context, w work) error {
	refusals, err := s.batcher.Do(ctx, w)
	if err != nil {
		return err
	}
	return refusals[0]
}

// commit runs work in one transaction. A refusal belongs to its caller, and any other error fails them all.
func (s *Store) commit(_ context.Context, batch []work) ([]error, error) {
	refusals := make([]error, len(batch))
	err := s.db.Write(func(tx *database.Tx) (err error) {
		if s.journal, err = resume(tx, s.journal); err != nil {
			return err
		}
		for i, w := range batch {
			err := w(soleTx{tx})
			if err != nil && !isRefusal(err) {
				return err
			}
			refusals[i] = err
		}
		return s.journal.finish()
	})
	if err != nil {
		s.journal = nil // it remembers changes that may not have happened
	}
	return refusals, err
}

func isRefusal(err error) bool {
	return errors.Is(err, store.ErrFenced) || errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrTooManyTables) ||
		errors.Is(err, store.ErrTooManyDevices) || errors.Is(err, store.ErrLastDevice) || errors.Is(err, store.ErrTooManyMatches) ||
		errors.Is(err, store.ErrNameTaken)
}

// Take implements store.Tables.
func (s *Store) Take(ctx context.Context, id int64) (store.Table, error) {
	return portable.Result(ctx, s.transact, func(portable.Tx) (store.Table, error) { return s.journal.take(id, s.holder) })
}

// TakeQueue implements store.Leagues. The one dealer keeps every queue.
func (s *Store) TakeQueue(context.Context, string) error { return nil }

// Write implements store.Tables.
func (s *Store) Write(ctx context.Context, write store.Write) error {
	w, err := s.Encode(ctx, write)
	if err != nil {
		return err
	}
	return s.transact(ctx, func(portable.Tx) error { return s.journal.write(w) })
}

// Heartbeat implements store.Tables. With one dealer there is no lease, so it only checks that the file can be read.
func (s *Store) Heartbeat(ctx context.Context) (others []string, lapsed bool, err error) {
	_, err = s.Ledger(ctx)
	return nil, false, err
}

// Orphans implements store.Tables.
func (s *Store) Orphans(ctx context.Context, limit int) ([]int64, error) {
	// Two ranges of the index skip this handle's own tables, where <> would read them all.
	return database.List(database.On(ctx, s.db.Readers), database.Column[int64],
		"SELECT id FROM tables WHERE holder < $1 UNION ALL SELECT id FROM tables WHERE holder > $1 LIMIT $2", s.holder, limit)
}

const selectChain = `WITH RECURSIVE chain (id, previous, rules_id, finished_ms, round) AS (
		SELECT id, previous, rules_id, finished_ms, round FROM rounds WHERE player_id = $1 AND id = $2
		UNION ALL
		SELECT r.id, r.previous, r.rules_id, r.finished_ms, r.round FROM chain JOIN rounds AS r ON r.id = chain.previous
		LIMIT $3)
	SELECT chain.id, finished_ms, round, encoded FROM chain JOIN rules ON rules.id = rules_id ORDER BY chain.id DESC`

// Rounds implements store.History.
func (s *Store) Rounds(ctx context.Context, playerID string, cursor int64, limit int) ([]*dealerv1.Round, int64, error) {
	if cursor == 0 {
		var err error
		cursor, err = portable.Result(ctx, s.transact, func(portable.Tx) (int64, error) { return s.journal.head(playerID) })
		if err != nil {
			return nil, 0, err
		}
	}
	return s.Page(ctx, selectChain, playerID, cursor, limit)
}

// soleTx is the transaction of the only writer, which needs no locks.
type soleTx struct{ *database.Tx }

func (soleTx) Lock(string) error { return nil }

func (tx soleTx) Row(query string, args ...any) database.Row { return tx.QueryRow(query, args...) }

func (tx soleTx) ExecEach(query string, args [][]any) error {
	for _, row := range args {
		if _, err := tx.Exec(query, row...); err != nil {
			return err
		}
	}
	return nil
}
