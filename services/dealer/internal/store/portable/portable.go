// Package portable is the part of the dealer's store whose SQL is the same in SQLite and PostgreSQL. Each of those
// embeds it, and adds the journal, the rounds and the leases, where they differ.
package portable

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"strings"
	"unicode/utf8"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const (
	cachedRules = 1024
	markSlots   = 64
)

// Tx is a transaction that writes.
type Tx interface {
	// Exec returns how many rows the statement changed.
	Exec(query string, args ...any) (int64, error)
	// ExecEach runs a statement once for each list of arguments, in order.
	ExecEach(query string, args [][]any) error
	// Row runs a query for one row. With none, Scan returns sql.ErrNoRows.
	Row(query string, args ...any) database.Row
	// Lock waits until no other transaction has locked the name.
	Lock(name string) error
}

// Transact runs work and commits. Work that returns one of store's own errors must have changed nothing, since it may
// share its transaction.
type Transact func(ctx context.Context, work func(Tx) error) error

// Store implements the portable methods of store.Store.
type Store struct {
	readers  database.Querier
	transact Transact
	id       string
	rulesIDs *lru.Cache[string, int64] // by hash, since one set of rules can take hundreds of kilobytes
}

// New reads which database this is.
func New(ctx context.Context, readers database.Querier, transact Transact) (*Store, error) {
	rulesIDs, err := lru.New[string, int64](cachedRules)
	if err != nil {
		return nil, err
	}
	s := &Store{readers: readers, transact: transact, rulesIDs: rulesIDs}
	return s, readers.QueryRowContext(ctx, "SELECT id FROM meta").Scan(&s.id)
}

// ID implements store.Store.
func (s *Store) ID() string { return s.id }

// Ledger implements store.Store.
func (s *Store) Ledger(ctx context.Context) (mark store.Mark, err error) {
	err = s.readers.QueryRowContext(ctx,
		"SELECT ledger_id, (SELECT coalesce(max(sequence), 0) FROM marks) FROM meta").Scan(&mark.LedgerID, &mark.Sequence)
	return mark, err
}

// BindLedger implements store.Store.
func (s *Store) BindLedger(ctx context.Context, mark store.Mark) (store.Mark, error) {
	err := s.transact(ctx, func(tx Tx) error {
		bound, err := tx.Exec("UPDATE meta SET ledger_id = $1 WHERE ledger_id = ''", mark.LedgerID)
		if err != nil || bound == 0 {
			return err
		}
		return RaiseMark(tx, mark.Sequence)
	})
	if err != nil {
		return store.Mark{}, err
	}
	return s.Ledger(ctx)
}

// RaiseMark raises the ledger mark, which is the highest of several rows so that dealers seldom wait for the same one.
// It must be the last lock that a transaction takes.
func RaiseMark(tx Tx, sequence int64) error {
	if sequence == 0 {
		return nil
	}
	_, err := tx.Exec(`INSERT INTO marks (slot, sequence) VALUES ($1, $2)
		ON CONFLICT (slot) DO UPDATE SET sequence = excluded.sequence WHERE marks.sequence < excluded.sequence`,
		sequence%markSlots, sequence)
	return err
}

// rulesID returns the number under which a set of rules is stored, storing it if it is new.
func (s *Store) rulesID(ctx context.Context, rules []byte) (int64, error) {
	hash := hashRules(rules)
	if id, ok := s.rulesIDs.Get(string(hash)); ok {
		return id, nil
	}
	id, err := Result(ctx, s.transact, func(tx Tx) (id int64, err error) {
		_, err = tx.Exec("INSERT INTO rules (hash, encoded) VALUES ($1, $2) ON CONFLICT DO NOTHING", hash, append([]byte{}, rules...))
		if err == nil {
			err = tx.Row("SELECT id FROM rules WHERE hash = $1", hash).Scan(&id)
		}
		return id, err
	})
	if err == nil {
		s.rulesIDs.Add(string(hash), id)
	}
	return id, err
}

func hashRules(rules []byte) []byte {
	hash := sha256.Sum256(rules)
	return hash[:]
}

// Result is Transact for work that has a result.
func Result[T any](ctx context.Context, transact Transact, work func(Tx) (T, error)) (T, error) {
	var result, none T
	err := transact(ctx, func(tx Tx) (err error) {
		result, err = work(tx)
		return err
	})
	if err != nil {
		return none, err // if ctx has ended, work may still be running
	}
	return result, nil
}

func notFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return store.ErrNotFound
	}
	return database.NameDamage(err)
}

// searchable makes a client's text fit for a lookup. PostgreSQL fails a query whose text holds a NUL or broken UTF-8,
// where the right answer is that nothing matches.
func searchable(text string) string {
	const unmatched = string(utf8.RuneError)
	return strings.ReplaceAll(strings.ToValidUTF8(text, unmatched), "\x00", unmatched)
}
