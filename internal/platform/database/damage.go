package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// ErrDamaged marks stored data that is not as it was written.
var ErrDamaged = errors.New("the database is damaged, and only a sound backup will mend it")

// checkedAtStartBytes bounds the files that a starting service reads whole, so that a restart stays quick.
const checkedAtStartBytes = 32 << 20

// IsDamage reports whether an error comes of damaged data, which waiting will not mend.
func IsDamage(err error) bool {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		primary := failure.Code() & 0xff
		return primary == sqlite3.SQLITE_CORRUPT || primary == sqlite3.SQLITE_NOTADB
	}
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		return failure.Code == "XX001" || failure.Code == "XX002" // data_corrupted, index_corrupted
	}
	return errors.Is(err, ErrDamaged)
}

// CheckFile reads every page of a SQLite file, and compares each index with its table.
func CheckFile(ctx context.Context, path string) error {
	db, err := connectSQLite(path, readerPragmas, 1)
	if err != nil {
		return err
	}
	return NameDamage(errors.Join(checkPages(ctx, db, "integrity_check"), db.Close()))
}

func checkAtStart(ctx context.Context, db *sql.DB, path string) error {
	if info, err := os.Stat(path); err != nil || info.Size() > checkedAtStartBytes {
		return err
	}
	return checkPages(ctx, db, "quick_check")
}

func checkPages(ctx context.Context, db *sql.DB, pragma string) error {
	finding, err := Column[string](db.QueryRowContext(ctx, "PRAGMA "+pragma+"(1)"))
	if err == nil && finding != "ok" {
		err = fmt.Errorf("%w: %s", ErrDamaged, strings.TrimPrefix(finding, "*** in database main ***\n"))
	}
	return err
}

// NameDamage says so of an error that comes of damage, since SQLite's own words for it do not.
func NameDamage(err error) error {
	if IsDamage(err) && !errors.Is(err, ErrDamaged) {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return err
}
