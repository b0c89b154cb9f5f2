package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"modernc.org/sqlite"
)

// Schema is a service's database in both dialects. Copies between them go by the names of tables and columns.
type Schema struct {
	Name             string
	SQLite, Postgres Migrations
	// FromPostgres has the query that fills each SQLite table whose columns PostgreSQL lacks. An empty one copies nothing.
	FromPostgres map[string]string
}

// Moment chooses the instant that a backup shows, by calling snapshot, which returns at once.
type Moment func(snapshot func() error) error

// Backup copies a live database, of either dialect, to a new SQLite file in a folder. The copy has the original's
// version, so the release that runs on the one can restore the other.
func (s Schema) Backup(ctx context.Context, from Place, dir string, moment Moment) error {
	to := Place{Data: dir}.File(s.Name)
	if from.URL != "" {
		return s.backupPostgres(ctx, from.URL, to, moment)
	}
	db, err := OpenSQLite(ctx, from.File(s.Name), s.SQLite, AsItIs)
	if err != nil {
		return err
	}
	if err := errors.Join(backupSQLite(ctx, db.Readers.DB, to, moment), db.Close()); err != nil {
		return NameDamage(err)
	}
	if err := CheckFile(ctx, to); err != nil { // pages are copied unread
		return fmt.Errorf("%s: %w", from.File(s.Name), err)
	}
	return nil
}

const pagesAtOnce = 4096

// backupSQLite copies pages, since VACUUM INTO cannot run in a transaction that began earlier.
func backupSQLite(ctx context.Context, from *sql.DB, to string, moment Moment) error {
	conn, err := from.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close() //nolint:errcheck // it only read
	err = moment(func() error {
		_, err := conn.ExecContext(ctx, "BEGIN; SELECT count(*) FROM sqlite_schema")
		return err
	})
	if err != nil {
		return err
	}
	if err := createPrivate(to); err != nil {
		return err
	}
	address, err := sqliteAddress(to, nil)
	if err != nil {
		return err
	}
	return conn.Raw(func(raw any) error {
		backup, err := raw.(interface {
			NewBackup(string) (*sqlite.Backup, error)
		}).NewBackup(address)
		if err != nil {
			return err
		}
		for more := true; more && err == nil && ctx.Err() == nil; {
			more, err = backup.Step(pagesAtOnce)
		}
		return errors.Join(err, ctx.Err(), backup.Finish())
	})
}

func (s Schema) backupPostgres(ctx context.Context, url, file string, moment Moment) error {
	pool, err := OpenPostgres(ctx, url, s.Name, s.Postgres, AsItIs)
	if err != nil {
		return err
	}
	defer pool.Close()
	return pgx.BeginTxFunc(ctx, pool, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(from pgx.Tx) error {
		if _, err := from.Exec(ctx, mayIdle); err != nil {
			return err
		}
		var version Version
		err := moment(func() (err error) { // the first query fixes what the transaction sees
			version, err = knownVersion(from.QueryRow(ctx, selectVersion), s.SQLite)
			return err
		})
		if err != nil {
			return err
		}
		to, err := OpenSQLite(ctx, file, s.SQLite, version)
		if err != nil {
			return err
		}
		return errors.Join(to.Write(func(tx *Tx) error { return s.fillAll(ctx, tx, from) }), to.Close())
	})
}

func (s Schema) fillAll(ctx context.Context, to *Tx, from pgx.Tx) error {
	tables, err := sqliteTables(to)
	for _, table := range tables {
		if err := s.fill(ctx, to, table, from); err != nil {
			return fmt.Errorf("copying %s: %w", table.name, err)
		}
	}
	return err
}

const (
	mayIdle = "SET LOCAL idle_in_transaction_session_timeout = 0"

	// The counters go with a copy, so that the id of a deleted row is not used again.
	sqliteCounters   = "sqlite_sequence"
	postgresCounters = `SELECT replace(sequencename, '_id_seq', ''), last_value FROM pg_sequences
		WHERE schemaname = current_schema() AND last_value IS NOT NULL AND sequencename NOT LIKE '` + versionTable + `%'`
)

func (s Schema) fill(ctx context.Context, to *Tx, table table, from pgx.Tx) error {
	query, differs := s.FromPostgres[table.name]
	switch {
	case table.name == sqliteCounters:
		query = postgresCounters
	case !differs:
		query = table.selectAll()
	}
	if _, err := to.Exec("DELETE FROM " + table.name); err != nil || query == "" {
		return err
	}
	rows, err := from.Query(ctx, query)
	if err != nil {
		return err
	}
	defer rows.Close()
	insert := "INSERT INTO " + table.name + " VALUES (?" + strings.Repeat(", ?", len(table.columns)-1) + ")"
	for rows.Next() {
		values, err := rows.Values()
		if err == nil {
			_, err = to.Exec(insert, values...)
		}
		if err != nil {
			return err
		}
	}
	return rows.Err()
}

type table struct {
	name    string
	columns []string
}

func (t table) selectAll() string {
	return `SELECT "` + strings.Join(t.columns, `", "`) + `" FROM ` + t.name
}

// sqliteTables puts the counters last, since inserts into the other tables change them.
func sqliteTables(db Session) ([]table, error) {
	return List(db, func(row Row) (table, error) {
		var name, columns string
		err := row.Scan(&name, &columns)
		return table{name, strings.Fields(columns)}, err
	}, `SELECT t.name, group_concat(c.name, ' ' ORDER BY c.cid)
		FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' AND t.name <> ?
		GROUP BY t.name ORDER BY t.name = ?, t.name`, versionTable, sqliteCounters)
}
