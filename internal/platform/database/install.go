package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/jackc/pgx/v5"
)

// Install makes the closed SQLite file in a folder the service's database at a place that has none. The file is used up,
// and unless it goes to PostgreSQL it must be on the place's file system. The schema keeps its version.
func (s Schema) Install(ctx context.Context, dir string, to Place) (err error) {
	file := Place{Data: dir}.File(s.Name)
	if to.URL == "" {
		// SQLite would replay a log that a deleted database left behind.
		if err := os.Remove(to.File(s.Name) + "-wal"); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return os.Rename(file, to.File(s.Name))
	}
	from, err := OpenSQLite(ctx, file, s.SQLite, AsItIs)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, from.Close()) }()
	version, err := knownVersion(from.Readers.QueryRowContext(ctx, selectVersion), s.Postgres)
	if err != nil {
		return err
	}
	pool, err := OpenPostgres(ctx, to.URL, s.Name, s.Postgres, version)
	if err != nil {
		return err
	}
	defer pool.Close()
	return pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error { return copyToPostgres(ctx, from.Readers.DB, tx) })
}

type postgresTable struct {
	Name     string
	Columns  []string
	Booleans []bool
	Counted  bool // whether its id is an identity
}

func copyToPostgres(ctx context.Context, from *sql.DB, to pgx.Tx) error {
	if _, err := to.Exec(ctx, mayIdle); err != nil {
		return err
	}
	sources, err := List(On(ctx, from), Column[string], "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name <> ?", versionTable)
	if err != nil {
		return err
	}
	rows, _ := to.Query(ctx, `SELECT relname::text, array_agg(attname::text ORDER BY attnum),
			array_agg(atttypid = 'boolean'::regtype ORDER BY attnum), bool_or(attidentity <> '')
		FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
		WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND attnum > 0 AND NOT attisdropped GROUP BY relname`)
	targets, err := pgx.CollectRows(rows, pgx.RowToStructByPos[postgresTable]) // which returns the query's error too
	if err != nil {
		return err
	}
	for _, target := range targets {
		if slices.Contains(sources, target.Name) {
			if err := target.fill(ctx, from, to); err != nil {
				return fmt.Errorf("copying %s: %w", target.Name, err)
			}
		}
	}
	return nil
}

func (t postgresTable) fill(ctx context.Context, from *sql.DB, to pgx.Tx) error {
	if _, err := to.Exec(ctx, "TRUNCATE "+t.Name); err != nil {
		return err
	}
	rows, err := from.QueryContext(ctx, table{t.Name, t.Columns}.selectAll())
	if err != nil {
		return err
	}
	defer rows.Close()
	_, err = to.CopyFrom(ctx, pgx.Identifier{t.Name}, t.Columns, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		return t.scan(rows)
	}))
	if err != nil {
		return err
	}
	if t.Counted {
		var last int64
		err := from.QueryRowContext(ctx, "SELECT coalesce(max(id), 0) FROM (SELECT max(id) AS id FROM "+t.Name+
			" UNION ALL SELECT seq FROM "+sqliteCounters+" WHERE name = ?)", t.Name).Scan(&last)
		if err == nil {
			_, err = to.Exec(ctx, "SELECT setval(pg_get_serial_sequence($1, 'id'), $2)", t.Name, max(last, 1))
		}
		if err != nil {
			return err
		}
	}
	_, err = to.Exec(ctx, "ANALYZE "+t.Name)
	return err
}

func (t postgresTable) scan(rows *sql.Rows) ([]any, error) {
	values, into := make([]any, len(t.Columns)), make([]any, len(t.Columns))
	for i := range values {
		into[i] = &values[i]
	}
	err := rows.Scan(into...)
	for i, value := range values {
		if blob, ok := value.([]byte); ok && blob == nil {
			values[i] = []byte{} // empty, where pgx would write NULL
		} else if t.Booleans[i] {
			values[i] = value != int64(0)
		}
	}
	return values, err
}
