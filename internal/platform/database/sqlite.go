package database

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // registers the driver
)

const sqliteReaders = 4

var (
	readerPragmas = []string{"busy_timeout(10000)", "query_only(1)"}
	writerPragmas = []string{
		"busy_timeout(10000)",
		"journal_mode(WAL)",
		"synchronous(FULL)",
		"fullfsync(1)",       // on macOS a plain fsync stops at the drive's cache
		"cache_size(-16384)", // KiB
		"temp_store(MEMORY)",
		// The same pages are written again and again, so a rare checkpoint copies far less than several frequent ones.
		"wal_autocheckpoint(4096)",     // pages: 16 MiB
		"journal_size_limit(33554432)", // bytes that the WAL shrinks to once a long reader has gone
	}
)

// SQLite is a database file with one writer and a pool of readers.
type SQLite struct {
	Readers *Readers

	mu     sync.Mutex
	writer *sql.DB
	tx     Tx
}

// OpenSQLite opens a file, making it and its folder for the owner alone if need be, and brings its schema up to a
// version.
func OpenSQLite(ctx context.Context, path string, migrations Migrations, upTo Version) (*SQLite, error) {
	db, err := openSQLite(ctx, path, migrations, upTo)
	if err != nil {
		return nil, fmt.Errorf("opening %s: %w", path, NameDamage(err))
	}
	return db, nil
}

func openSQLite(ctx context.Context, path string, migrations Migrations, upTo Version) (*SQLite, error) {
	if upTo != AsItIs {
		if err := createPrivate(path); err != nil && !errors.Is(err, fs.ErrExist) {
			return nil, err
		}
	}
	writer, err := connectSQLite(path, writerPragmas, 1)
	if err != nil {
		return nil, err
	}
	readers, err := connectSQLite(path, readerPragmas, sqliteReaders)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	db := &SQLite{Readers: &Readers{DB: readers}, writer: writer, tx: Tx{prepared: map[string]*sql.Stmt{}, executed: map[string]driver.Stmt{}}}
	// The ping reports a file that is no database at once, where goose would retry for seconds.
	if err = writer.PingContext(ctx); err == nil && upTo == Latest {
		err = checkAtStart(ctx, writer, path)
	}
	if err == nil {
		err = migrate(ctx, goose.DialectSQLite3, writer, migrations, upTo)
	}
	if err == nil {
		db.tx.conn, err = writer.Conn(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, readers.Close(), writer.Close())
	}
	return db, nil
}

// createPrivate makes an empty file, whose mode SQLite passes on to the WAL. It never opens one that exists, since
// closing that would drop the locks that SQLite holds on it in this process.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func sqliteAddress(path string, pragmas []string) (string, error) {
	path, err := filepath.Abs(path)
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), // a Windows path begins with its drive
		RawQuery: url.Values{"mode": {"rw"}, "_pragma": pragmas}.Encode(),
	}
	return address.String(), err
}

func connectSQLite(path string, pragmas []string, connections int) (*sql.DB, error) {
	address, err := sqliteAddress(path, pragmas)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", address)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// Write runs work in a transaction, after any other, and returns nil once that is on disk.
// It takes no context: watching one costs a goroutine for each statement, and a commit cannot be called off.
func (db *SQLite) Write(work func(*Tx) error) error {
	db.mu.Lock()
	defer db.mu.Unlock()
	if _, err := db.tx.Exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	committed := false
	defer func() {
		if !committed {
			_, _ = db.tx.Exec("ROLLBACK") // after a full disk, SQLite has rolled back by itself
		}
	}()
	if err := work(&db.tx); err != nil {
		return NameDamage(err)
	}
	_, err := db.tx.Exec("COMMIT")
	committed = err == nil
	return err
}

// Close waits for the write under way. Later calls fail.
func (db *SQLite) Close() error {
	db.mu.Lock()
	defer db.mu.Unlock()
	errs := []error{db.Readers.Close()}
	for _, stmt := range db.tx.prepared {
		errs = append(errs, stmt.Close())
	}
	for _, stmt := range db.tx.executed {
		errs = append(errs, stmt.Close())
	}
	clear(db.tx.prepared)
	clear(db.tx.executed)
	if err := db.tx.conn.Close(); !errors.Is(err, sql.ErrConnDone) {
		errs = append(errs, err)
	}
	return errors.Join(append(errs, db.writer.Close())...)
}

// Tx is the writer's transaction. It prepares each statement once and keeps it, so queries must come from a fixed set.
type Tx struct {
	conn     *sql.Conn
	prepared map[string]*sql.Stmt

	// Exec goes straight to the driver, since database/sql would allocate a list of every statement's arguments.
	executed map[string]driver.Stmt
	values   []driver.NamedValue
}

// Exec runs a statement and returns how many rows it changed.
func (tx *Tx) Exec(query string, args ...any) (changed int64, err error) {
	tx.values = tx.values[:0]
	for i, arg := range args {
		if arg, err = driver.DefaultParameterConverter.ConvertValue(arg); err != nil {
			return 0, err
		}
		tx.values = append(tx.values, driver.NamedValue{Ordinal: i + 1, Value: arg})
	}
	err = tx.conn.Raw(func(conn any) error {
		stmt, ok := tx.executed[query]
		if !ok {
			if stmt, err = conn.(driver.Conn).Prepare(query); err != nil {
				return err
			}
			tx.executed[query] = stmt
		}
		result, err := stmt.(driver.StmtExecContext).ExecContext(context.Background(), tx.values)
		if err == nil {
			changed, err = result.RowsAffected()
		}
		return err
	})
	return changed, err
}

// Query runs a query. Close the rows before the transaction ends.
func (tx *Tx) Query(query string, args ...any) (*sql.Rows, error) {
	stmt, err := tx.prepare(query)
	if err != nil {
		return nil, err
	}
	return stmt.Query(args...)
}

// QueryRow runs a query for at most one row.
func (tx *Tx) QueryRow(query string, args ...any) *sql.Row {
	stmt, err := tx.prepare(query)
	if err != nil {
		// Only database/sql can make a Row that carries an error.
		return tx.conn.QueryRowContext(context.Background(), query, args...)
	}
	return stmt.QueryRow(args...)
}

func (tx *Tx) prepare(query string) (*sql.Stmt, error) {
	if stmt, ok := tx.prepared[query]; ok {
		return stmt, nil
	}
	stmt, err := tx.conn.PrepareContext(context.Background(), query)
	if err == nil {
		tx.prepared[query] = stmt
	}
	return stmt, err
}
