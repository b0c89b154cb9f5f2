package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/ledger/internal/book"
)

const (
	postgresSchema = "ledger"
	writeLimit     = 15 * time.Second
	lockTimedOut   = "55P03"

	// Every query is a lookup by key. Left alone, the planner would keep the scans that it chose while the tables were
	// small, until they were next analysed.
	planByKey = `SELECT set_config('enable_seqscan', 'off', true), set_config('enable_hashjoin', 'off', true),
		set_config('enable_mergejoin', 'off', true), set_config('enable_bitmapscan', 'off', true),
		set_config('jit', 'off', true), set_config('plan_cache_mode', 'force_generic_plan', true),
		set_config('lock_timeout', '4s', true)`

	// The lock is held until the commit is visible, so entries appear in the order of their numbers.
	// Its two keys spell "felt" and "book".
	takeLock = "SELECT pg_advisory_xact_lock(1717922932, 1651470187)"

	// PostgreSQL ends a transaction that stands idle, but not one whose client froze in the middle of a message.
	endFrozenHolder = `SELECT pg_terminate_backend(pid) FROM pg_locks l JOIN pg_stat_activity a USING (pid)
		WHERE l.locktype = 'advisory' AND l.granted AND (l.classid, l.objid) = (1717922932, 1651470187)
		AND a.datname = current_database() AND a.wait_event_type = 'Client'
		AND a.state_change < clock_timestamp() - interval '3s'`
)

// postgres caches nothing, since other ledgers write too. A batch takes two round trips: one locks and reads, and one
// writes and commits.
type postgres struct {
	pool *pgxpool.Pool
	db   *sql.DB // on the same pool
}

// OpenPostgres opens the books in the schema "ledger", which it makes if need be.
func OpenPostgres(ctx context.Context, url string, upTo database.Version) (*Store, error) {
	pool, err := database.OpenPostgres(ctx, url, postgresSchema, schema("postgres"), upTo)
	if err != nil {
		return nil, err
	}
	return &Store{backend: &postgres{pool: pool, db: stdlib.OpenDBFromPool(pool)}}, nil
}

func (p *postgres) write(ctx context.Context, work func(session) error) error {
	ctx, cancel := context.WithTimeout(ctx, writeLimit)
	defer cancel()
	return p.pastFrozenHolder(ctx, func() error { return p.transact(ctx, nil, planByKey+";"+takeLock, work) })
}

func (p *postgres) read(ctx context.Context, work func(session) error) error {
	return p.transact(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}, planByKey, work)
}

func (p *postgres) transact(ctx context.Context, options *sql.TxOptions, first string, work func(session) error) error {
	return transact(ctx, p.db, options, func(tx session) error {
		if _, err := tx.Exec(first); err != nil {
			return err
		}
		return work(tx)
	})
}

// pastFrozenHolder runs a write, and if that cannot get the lock, ends a frozen ledger's session and runs it once more.
func (p *postgres) pastFrozenHolder(ctx context.Context, write func() error) error {
	err := write()
	if failure, ok := errors.AsType[*pgconn.PgError](err); !ok || failure.Code != lockTimedOut {
		return err
	}
	if _, ending := p.pool.Exec(ctx, endFrozenHolder); ending != nil {
		return errors.Join(err, ending)
	}
	return write()
}

func (*postgres) list() string { return "SELECT json_array_elements_text($1::text::json)" }

func (p *postgres) close() error {
	defer p.pool.Close()
	return p.db.Close()
}

func (p *postgres) apply(ctx context.Context, requests []book.Request, now time.Time) (results []book.Result, err error) {
	ctx, cancel := context.WithTimeout(ctx, writeLimit)
	defer cancel()
	err = p.pastFrozenHolder(ctx, func() error {
		// The pool closes a connection that comes back inside a transaction, which rolls that back.
		return p.pool.AcquireFunc(ctx, func(conn *pgxpool.Conn) error {
			b := book.New()
			if err := conn.SendBatch(ctx, lockAndLoad(b, b.Needs(requests))).Close(); err != nil {
				return err
			}
			var changes *book.Changes
			results, changes = b.Apply(requests, now)
			return conn.SendBatch(ctx, saveAndCommit(b.Totals, changes)).Close()
		})
	})
	return results, err
}

// lockAndLoad relies on READ COMMITTED: each statement after the lock sees what the lock's last holder wrote.
func lockAndLoad(b *book.Book, needs book.Needs) *pgx.Batch {
	batch := &pgx.Batch{}
	batch.Queue("BEGIN")
	batch.Queue(planByKey)
	batch.Queue(takeLock)
	batch.Queue(selectHead).QueryRow(func(r pgx.Row) (err error) {
		b.Head, err = scanHead(r)
		return err
	})
	load := func(query string, keys any, visit func(database.Row) error) {
		batch.Queue(query, keys).Query(func(rows pgx.Rows) error {
			for rows.Next() {
				if err := visit(rows); err != nil {
					return err
				}
			}
			return rows.Err()
		})
	}
	ids := func(keys []book.Key) [][]byte { return column(keys, func(k *book.Key) []byte { return k.ID[:] }) }
	load(selectOperations+"WHERE id = ANY($1)", ids(needs.Operations), database.Into(scanOperation, b.LoadAnswered))
	loadWager := func(w Wager) { b.LoadWager(w.Wager) }
	load(selectWagers+"WHERE w.id = ANY($1)", ids(needs.Wagers), database.Into(scanWager, loadWager))
	load(selectByTwin+"AND w.id = ANY($1)", ids(needs.Twins()), database.Into(scanByTwin, loadWager))
	load(selectAccounts+"WHERE a.name = ANY($1)", needs.Accounts, database.Into(scanAccount, b.LoadAccount))
	if len(needs.Riding) > 0 {
		load(selectRiding+"= ANY($1)"+ridingByAccount, needs.Riding, loadRiding(b))
	}
	return batch
}

func saveAndCommit(totals book.Totals, c *book.Changes) *pgx.Batch {
	batch := &pgx.Batch{}
	if len(c.Entries) > 0 {
		queueEntries(batch, c.Entries)
		batch.Queue(`INSERT INTO balances SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::bigint[])
			ON CONFLICT (account) DO UPDATE SET cents = excluded.cents, last_sequence = excluded.last_sequence`,
			column(c.Balances, func(a **book.Account) int64 { return (*a).ID }),
			column(c.Balances, func(a **book.Account) int64 { return (*a).Balance }),
			column(c.Balances, func(a **book.Account) int64 { return (*a).Last }))
		batch.Queue(updateTotals, totalsArgs(totals)...)
	}
	if len(c.NewAccounts) > 0 {
		batch.Queue("INSERT INTO accounts (id, name) SELECT * FROM unnest($1::bigint[], $2::text[])",
			column(c.NewAccounts, func(a **book.Account) int64 { return (*a).ID }),
			column(c.NewAccounts, func(a **book.Account) string { return (*a).Name }))
	}
	if len(c.Entries) > 0 {
		batch.Queue(indexEntries, c.Entries[0].Sequence-1, totals.Sequence)
	}
	queueWagers(batch, c.Staked, c.Settled)
	if len(c.Refusals) > 0 {
		queueRefusals(batch, c.Refusals)
	}
	batch.Queue("COMMIT")
	return batch
}

func queueEntries(batch *pgx.Batch, entries []book.Entry) {
	batch.Queue(`INSERT INTO entries (`+operationColumns+`, sequence, time, account, balance, previous)
		SELECT * FROM unnest(`+operationArrays+`, $9::bigint[], $10::bigint[], $11::bigint[], $12::bigint[], $13::bigint[])`,
		append(operationArgs(column(entries, func(e *book.Entry) *book.Operation { return &e.Operation }), entryWagerColumn),
			column(entries, func(e *book.Entry) int64 { return e.Sequence }),
			column(entries, timeColumn),
			column(entries, func(e *book.Entry) int64 { return e.AccountID }),
			column(entries, func(e *book.Entry) int64 { return e.Balance }),
			column(entries, func(e *book.Entry) int64 { return e.Previous }))...)
}

func queueRefusals(batch *pgx.Batch, refusals []book.Answered) {
	batch.Queue(`INSERT INTO answers (`+operationColumns+`, account, status, balance)
		SELECT * FROM unnest(`+operationArrays+`, $9::text[], $10::integer[], $11::bigint[])`,
		append(operationArgs(column(refusals, func(r *book.Answered) *book.Operation { return &r.Operation }), wagerColumn),
			column(refusals, func(r *book.Answered) string { return r.Account }),
			column(refusals, func(r *book.Answered) int32 { return int32(r.Status) }),
			column(refusals, func(r *book.Answered) int64 { return r.Balance }))...)
}

func queueWagers(batch *pgx.Batch, staked, settled []*book.Wager) {
	id := func(w **book.Wager) []byte { return (*w).ID[:] }
	caller := func(w **book.Wager) int64 { return (*w).Caller }
	if len(staked) > 0 {
		batch.Queue(`INSERT INTO open_wagers SELECT * FROM unnest($1::bytea[], $2::bigint[], $3::bigint[], $4::bigint[])
			ON CONFLICT (id, caller) DO UPDATE SET staked = excluded.staked`,
			column(staked, id), column(staked, caller),
			column(staked, func(w **book.Wager) int64 { return (*w).Account.ID }),
			column(staked, func(w **book.Wager) int64 { return (*w).Staked }))
	}
	if len(settled) > 0 {
		batch.Queue(`DELETE FROM open_wagers WHERE id = ANY($1)
			AND ((id, caller) IN (SELECT * FROM unnest($1::bytea[], $2::bigint[]))) IS TRUE`,
			column(settled, id), column(settled, caller))
	}
}

const (
	operationColumns = "id, caller, kind, wager, amount, staked, below, reference"
	operationArrays  = "$1::bytea[], $2::bigint[], $3::integer[], $4::bytea[], $5::bigint[], $6::bigint[], $7::bigint[], $8::text[]"
)

func operationArgs(ops []*book.Operation, wagerOf func(*book.Operation) []byte) []any {
	n := len(ops)
	ids, wagers, kinds, references := make([][]byte, n), make([][]byte, n), make([]int32, n), make([]string, n)
	callers, amounts, staked, below := make([]int64, n), make([]int64, n), make([]int64, n), make([]int64, n)
	for i, op := range ops {
		ids[i], wagers[i], kinds[i], references[i] = op.ID[:], wagerOf(op), int32(op.Kind), op.Reference
		callers[i], amounts[i], staked[i], below[i] = op.Caller, op.Amount, op.Staked, op.Below
	}
	return []any{ids, callers, kinds, wagers, amounts, staked, below, references}
}

// column returns one field of each row, for unnest.
func column[Row, Field any](rows []Row, field func(*Row) Field) []Field {
	values := make([]Field, len(rows))
	for i := range rows {
		values[i] = field(&rows[i])
	}
	return values
}
