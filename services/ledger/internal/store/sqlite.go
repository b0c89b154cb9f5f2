package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/ledger/internal/book"
)

// maxCached bounds the accounts and open wagers that stay in memory between batches. It is above what a full dealer
// has in play, so the cache starts afresh only once it has gathered accounts that are idle.
const maxCached = 500_000

type sqlite struct {
	db *database.SQLite

	// The writer's lock guards these.
	cache *book.Book
	args  []any
}

// OpenSQLite opens the books in a file, which it makes if need be.
func OpenSQLite(ctx context.Context, path string, upTo database.Version) (*Store, error) {
	db, err := database.OpenSQLite(ctx, path, schema("sqlite"), upTo)
	if err != nil {
		return nil, err
	}
	return &Store{backend: &sqlite{db: db}}, nil
}

func (s *sqlite) write(_ context.Context, work func(session) error) error {
	return s.db.Write(func(tx *database.Tx) error {
		s.cache = nil // the work may delete accounts
		return work(tx)
	})
}

func (s *sqlite) read(ctx context.Context, work func(session) error) error {
	return transact(ctx, s.db.Readers.DB, &sql.TxOptions{ReadOnly: true}, work)
}

func (*sqlite) list() string { return "SELECT value FROM json_each($1)" }

func (s *sqlite) close() error { return s.db.Close() }

func (s *sqlite) apply(_ context.Context, requests []book.Request, now time.Time) (results []book.Result, err error) {
	err = s.db.Write(func(tx *database.Tx) error {
		head, err := readHead(tx)
		if err != nil {
			return err
		}
		// After a failed write the cache is ahead of the database, and so is dropped.
		b := s.cache
		if b == nil || b.Sequence != head.Sequence || b.Size() > maxCached {
			b = book.New()
		}
		b.Head, s.cache = head, nil
		if err := s.load(tx, b, b.Needs(requests)); err != nil {
			return err
		}
		var changes *book.Changes
		results, changes = b.Apply(requests, now)
		s.cache = b
		return s.save(tx, b.Totals, changes)
	})
	return results, err
}

// The ids are nearly always new, so a cheap probe of many at once comes before reading any.
var (
	probeOperations = database.NewBulk("SELECT column1 FROM (VALUES ", 1, `) WHERE EXISTS (SELECT 1 FROM entries WHERE id = column1)
		OR EXISTS (SELECT 1 FROM answers WHERE id = column1)`)
	probeWagers = database.NewBulk("SELECT column1 FROM (VALUES ", 1, `) WHERE EXISTS (SELECT 1 FROM open_wagers WHERE id = column1)
		OR EXISTS (SELECT 1 FROM entries WHERE kind = 2 AND wager = column1)`)
	probeTwins   = database.NewBulk("SELECT column1 FROM (VALUES ", 1, ") WHERE EXISTS (SELECT 1 FROM entries WHERE id = column1)")
	loadAccounts = database.NewBulk(selectAccounts+"WHERE a.name IN (VALUES ", 1, ")")
	sumRiding    = database.NewBulk(selectRiding+"IN (VALUES ", 1, ")"+ridingByAccount)
)

func (s *sqlite) load(tx session, b *book.Book, needs book.Needs) error {
	err := s.loadKeys(tx, needs.Operations, probeOperations, selectOperations+"WHERE id = ?", database.Into(scanOperation, b.LoadAnswered))
	if err != nil {
		return err
	}
	loadWager := func(w Wager) { b.LoadWager(w.Wager) }
	if err := s.loadKeys(tx, needs.Wagers, probeWagers, selectWagers+"WHERE w.id = ?", database.Into(scanWager, loadWager)); err != nil {
		return err
	}
	if err := s.loadKeys(tx, needs.Twins(), probeTwins, selectByTwin+"AND w.id = ?", database.Into(scanByTwin, loadWager)); err != nil {
		return err
	}
	if err := sumRiding.Each(tx, s.names(needs.Riding), loadRiding(b)); err != nil {
		return err
	}
	return loadAccounts.Each(tx, s.names(needs.Accounts), database.Into(scanAccount, b.LoadAccount))
}

func (s *sqlite) names(accounts []string) []any {
	s.args = s.args[:0]
	for _, name := range accounts {
		s.args = append(s.args, name)
	}
	return s.args
}

func (s *sqlite) loadKeys(tx session, keys []book.Key, probe database.Bulk, query string, visit func(database.Row) error) error {
	s.args = s.args[:0]
	for i := range keys {
		s.args = append(s.args, keys[i].ID[:])
	}
	var found [][]byte
	err := probe.Each(tx, s.args, func(r database.Row) error {
		found = append(found, nil)
		return r.Scan(&found[len(found)-1])
	})
	for i := 0; i < len(found) && err == nil; i++ {
		err = database.Each(tx, visit, query, found[i])
	}
	return err
}

// OR FAIL spares SQLite a journal for each statement: any failure rolls back the whole batch anyway.
var (
	insertEntries  = database.NewBulk("INSERT OR FAIL INTO entries VALUES ", 13, "")
	insertAnswers  = database.NewBulk("INSERT OR FAIL INTO answers VALUES ", 11, "")
	insertAccounts = database.NewBulk("INSERT OR FAIL INTO accounts (id, name) VALUES ", 2, "")
	putBalances    = database.NewBulk("INSERT OR FAIL INTO balances VALUES ", 3,
		" ON CONFLICT DO UPDATE SET cents = excluded.cents, last_sequence = excluded.last_sequence")
	putWagers    = database.NewBulk("INSERT OR FAIL INTO open_wagers VALUES ", 4, " ON CONFLICT DO UPDATE SET staked = excluded.staked")
	deleteWagers = database.NewBulk("DELETE FROM open_wagers WHERE (id, caller) IN (SELECT * FROM (VALUES ", 2, "))")
)

func (s *sqlite) save(tx session, totals book.Totals, c *book.Changes) (err error) {
	s.args = s.args[:0]
	flush := func(statement database.Bulk) {
		if err == nil {
			err = statement.Exec(tx, s.args)
		}
		s.args = s.args[:0]
	}
	for i := range c.Entries {
		e := &c.Entries[i]
		s.args = append(s.args, e.Sequence, timeColumn(e), e.ID[:], e.Caller, int64(e.Kind), e.AccountID, entryWagerColumn(&e.Operation),
			e.Amount, e.Staked, e.Below, e.Reference, e.Balance, e.Previous)
	}
	flush(insertEntries)
	for i := range c.Refusals {
		r := &c.Refusals[i]
		s.args = append(s.args, r.ID[:], r.Caller, int64(r.Kind), r.Account, wagerColumn(&r.Operation),
			r.Amount, r.Staked, r.Below, r.Reference, int64(r.Status), r.Balance)
	}
	flush(insertAnswers)
	for _, a := range c.NewAccounts {
		s.args = append(s.args, a.ID, a.Name)
	}
	flush(insertAccounts)
	for _, a := range c.Balances {
		s.args = append(s.args, a.ID, a.Balance, a.Last)
	}
	flush(putBalances)
	for _, w := range c.Settled {
		s.args = append(s.args, w.ID[:], w.Caller)
	}
	flush(deleteWagers)
	for _, w := range c.Staked {
		s.args = append(s.args, w.ID[:], w.Caller, w.Account.ID, w.Staked)
	}
	flush(putWagers)
	if err == nil && len(c.Entries) > 0 {
		_, err = tx.Exec(indexEntries, c.Entries[0].Sequence-1, totals.Sequence)
	}
	if err == nil && len(c.Entries) > 0 {
		_, err = tx.Exec(updateTotals, totalsArgs(totals)...)
	}
	return err
}
