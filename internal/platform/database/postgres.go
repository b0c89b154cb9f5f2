package database

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	connectTimeout = 5 * time.Second
	// With one more for each dealer's lease, a ledger and two dealers leave room in PgBouncer's default pool of 20.
	usualConnections = 5
)

// ErrBadURL leaves out the URL and the parser's own words, since either may hold the password.
var ErrBadURL = errors.New("the database must be a URL such as postgres://USER:PASSWORD@HOST:5432/NAME?sslmode=require, " +
	"with any of @ / ? # % in the password percent-encoded")

// A client that freezes inside a transaction loses its session, and so its locks, well before the others give up on
// those locks. A commit must be on disk when it is answered, whatever the server's default.
const sessionSettings = `SELECT set_config('search_path', $1, false),
	set_config('idle_in_transaction_session_timeout', '3s', false),
	set_config('lock_timeout', '10s', false),
	set_config('default_transaction_isolation', 'read committed', false),
	set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), false)`

// OpenPostgres connects with a schema as the whole search path, makes that schema if need be, and brings it up to a
// version with the goose files in the folder "migrations". A transaction that stands idle for 3 s is ended.
func OpenPostgres(ctx context.Context, url, schema string, migrations Migrations, upTo Version) (*pgxpool.Pool, error) {
	config, err := parsePostgres(url)
	if err != nil {
		return nil, err
	}
	schema = pgx.Identifier{schema}.Sanitize()
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, sessionSettings, schema)
		return err
	}
	// A command that only reads may be pointed at a lone standby. Anything else needs the primary.
	if config.ConnConfig.ValidateConnect == nil && (upTo != AsItIs || hasSeveralHosts(config.ConnConfig)) {
		config.ConnConfig.ValidateConnect = checkWritable
	}
	if err := migratePostgres(ctx, config, schema, migrations, upTo); err != nil {
		return nil, fmt.Errorf("opening PostgreSQL schema %s: %w", schema, err)
	}
	if upTo != Latest {
		return pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	}
	watch(config) // Nobody is there to interrupt a service that hangs.
	config.MinConns = max(config.MinConns, min(config.MaxConns, usualConnections))
	return OpenPool(ctx, config)
}

// OpenPool opens a pool with its minimum of connections, which it keeps. A pooler that has none left makes a client
// wait without an error, so a service that does not fit must find out when it starts, and not in the middle of play.
func OpenPool(ctx context.Context, config *pgxpool.Config) (*pgxpool.Pool, error) {
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, err
	}
	var held []*pgxpool.Conn
	for err == nil && len(held) < int(config.MinConns) {
		var conn *pgxpool.Conn
		if conn, err = pool.Acquire(ctx); err == nil {
			held = append(held, conn)
		}
	}
	for _, conn := range held {
		conn.Release()
	}
	if err != nil {
		pool.Close()
		return nil, fmt.Errorf("opening connection %d of %d to PostgreSQL: %w", len(held)+1, config.MinConns, err)
	}
	return pool, nil
}

func hasSeveralHosts(config *pgx.ConnConfig) bool {
	return slices.ContainsFunc(config.Fallbacks, func(other *pgconn.FallbackConfig) bool {
		return other.Host != config.Host || other.Port != config.Port
	})
}

// checkWritable refuses a standby. Otherwise a connection made while the primary restarts would stay on the standby.
func checkWritable(ctx context.Context, conn *pgconn.PgConn) error {
	results, err := conn.Exec(ctx, "SHOW transaction_read_only").ReadAll()
	switch {
	case pgconn.Timeout(err):
		return errors.New("the server took the connection but does not answer; if it is a pooler, its pool is full: " +
			"raise PgBouncer's default_pool_size, or lower pool_max_conns in the URL")
	case err != nil:
		return err
	case string(results[0].Rows[0][0]) == "on":
		return errors.New("the server is a read-only standby")
	}
	return nil
}

func parsePostgres(url string) (*pgxpool.Config, error) {
	if !strings.HasPrefix(url, "postgres://") && !strings.HasPrefix(url, "postgresql://") {
		return nil, ErrBadURL
	}
	config, err := pgxpool.ParseConfig(url)
	if missing, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("the database URL names a file that cannot be read: %w", missing)
	}
	// A stray @ means that part of the password was taken for a name, which a failed connection would print.
	if err != nil || strings.Contains(config.ConnConfig.Host+config.ConnConfig.Database, "@") {
		return nil, ErrBadURL
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	if !strings.Contains(url, "pool_max_conns=") {
		config.MaxConns = usualConnections
	}
	return config, nil
}

// migratePostgres takes its own lock, as goose's would not cover making the schema and the table of versions.
func migratePostgres(ctx context.Context, config *pgxpool.Config, schema string, migrations Migrations, upTo Version) (err error) {
	db := stdlib.OpenDB(*config.ConnConfig, stdlib.OptionAfterConnect(config.AfterConnect))
	defer func() { err = errors.Join(err, db.Close()) }()
	db.SetMaxOpenConns(1) // the lock belongs to the session, and ends with it
	if _, err := db.ExecContext(ctx, "SET lock_timeout = 0"); err != nil {
		return err
	}
	if _, err := db.ExecContext(ctx, "SELECT pg_advisory_lock(hashtext('feltwire migration'), hashtext($1))", schema); err != nil {
		return err
	}
	// IF NOT EXISTS would need the right to create a schema even when it exists.
	var exists bool
	if err := db.QueryRowContext(ctx, "SELECT to_regnamespace($1) IS NOT NULL", schema).Scan(&exists); err != nil {
		return err
	}
	if !exists && upTo != AsItIs {
		if _, err := db.ExecContext(ctx, "CREATE SCHEMA "+schema); err != nil {
			return err
		}
	}
	return migrate(ctx, goose.DialectPostgres, db, migrations, upTo)
}
