// Package postgres is the dealer's store in the PostgreSQL schema "dealer", which several dealers share.
//
// No two transactions deadlock, because each takes its locks in this order: tables by id, players by id, one mark.
package postgres

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"math"
	"math/rand/v2"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"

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

const (
	schema = "dealer"

	// A server that has vanished must not hold up a queue until TCP notices.
	transactionTimeout = 15 * time.Second
	closeTimeout       = 2 * time.Second
)

var limits = batch.Limits{Batch: 1024, Queue: 1 << 17}

// Store implements store.Store.
type Store struct {
	*portable.Store
	pool    *pgxpool.Pool
	readers *sql.DB       // the same connections
	leases  *pgxpool.Pool // its own connection, so that a heartbeat never queues behind play
	writes  *batch.Batcher[*portable.Write, error]
	holder  int64
	address string
	lease   lease
}

var _ store.Store = (*Store)(nil)

// Open connects, and takes a lease for the dealer that the others reach at an address. Any earlier dealer at that
// address counts as dead from then on.
func Open(ctx context.Context, url, address string) (*Store, error) {
	pool, err := database.OpenPostgres(ctx, url, schema, Migrations, database.Latest)
	if err != nil {
		return nil, err
	}
	single := pool.Config()
	single.MinConns, single.MaxConns = 1, 1
	leases, err := database.OpenPool(ctx, single)
	if err != nil {
		pool.Close()
		return nil, err
	}
	s := &Store{pool: pool, readers: stdlib.OpenDBFromPool(pool), leases: leases, holder: 1 + rand.Int64N(1<<62), address: address}
	s.readers.SetMaxOpenConns(max(1, int(pool.Config().MaxConns)/2)) // so that no crowd of readers holds up the journal
	s.writes = batch.New(limits, s.commit)
	if s.Store, err = portable.New(ctx, s.readers, s.transact); err == nil {
		err = s.arrive(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Commits implements store.Store.
func (s *Store) Commits() batch.Totals { return s.writes.Totals() }

// SpaceCommits implements store.Store.
func (s *Store) SpaceCommits(least time.Duration) { s.writes.Space(least) }

// Close implements store.Store.
func (s *Store) Close() error {
	s.writes.Close()
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	_, _ = s.leases.Exec(ctx, "DELETE FROM dealers WHERE id = $1", s.holder) // failing that, the lease runs out
	err := s.readers.Close()
	s.leases.Close()
	s.pool.Close()
	return err
}

// Rounds implements store.History.
func (s *Store) Rounds(ctx context.Context, playerID string, cursor int64, limit int) ([]*dealerv1.Round, int64, error) {
	if cursor == 0 {
		cursor = math.MaxInt64
	}
	// Ordering by the player too keeps the planner from walking everybody's rounds by id.
	return s.Page(ctx, `SELECT id, finished_ms, round, (SELECT encoded FROM rules WHERE id = rules_id) FROM rounds
		WHERE (player_id, id) <= ($1, $2) AND player_id >= $1 ORDER BY player_id DESC, id DESC LIMIT $3`, playerID, cursor, limit)
}

func (s *Store) transact(ctx context.Context, work func(portable.Tx) error) error {
	return s.begin(ctx, func(tx sharedTx) error { return work(tx) })
}

func (s *Store) begin(ctx context.Context, work func(sharedTx) error) error {
	ctx, cancel := context.WithTimeout(ctx, transactionTimeout)
	defer cancel()
	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error { return work(sharedTx{ctx, tx}) })
}

// sharedTx is a transaction that runs beside those of other dealers.
type sharedTx struct {
	ctx context.Context
	tx  pgx.Tx
}

func (t sharedTx) Exec(query string, args ...any) (int64, error) {
	tag, err := t.tx.Exec(t.ctx, query, args...)
	return tag.RowsAffected(), err
}

func (t sharedTx) ExecEach(query string, args [][]any) error {
	var pipeline pgx.Batch
	for _, row := range args {
		pipeline.Queue(query, row...)
	}
	return t.tx.SendBatch(t.ctx, &pipeline).Close()
}

func (t sharedTx) Row(query string, args ...any) database.Row {
	return t.tx.QueryRow(t.ctx, query, args...)
}

func (t sharedTx) Lock(name string) error {
	_, err := t.Exec("SELECT pg_advisory_xact_lock(hashtext('feltwire dealer'), hashtext($1))", name)
	return err
}
