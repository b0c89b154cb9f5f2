// Package database opens, migrates and copies the SQLite and PostgreSQL databases of both services. It knows no
// table of either.
package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"math"

	"github.com/pressly/goose/v3"
)

// ErrNewerSchema means that a later release has migrated the database.
var ErrNewerSchema = errors.New("the database was written by a newer feltwire")

const (
	migrationsDir = "migrations"
	versionTable  = "schema_versions"
)

// Version is how many migrations a schema has had. A number means the same in both dialects.
type Version int64

// What to migrate a database to, besides a version that another has.
const (
	// Latest is for a service that is starting, and for nothing else: an older release may be running on the database.
	Latest Version = math.MaxInt64
	// AsItIs needs a database that exists, and leaves its schema alone.
	AsItIs Version = 0
)

// Migrations are the numbered steps that make a schema in one dialect.
type Migrations struct {
	// Files has the goose files, in the folder "migrations".
	Files fs.FS
	// Rewrites are the steps that SQL cannot express, such as a change inside encoded messages. No file has their numbers.
	Rewrites map[Version]Rewrite
}

// A Rewrite is a migration written in Go.
type Rewrite func(context.Context, *sql.Tx) error

// migrate applies the steps that the database lacks, up to a version.
func migrate(ctx context.Context, dialect goose.Dialect, db *sql.DB, steps Migrations, upTo Version) error {
	if upTo != AsItIs {
		dir, err := fs.Sub(steps.Files, migrationsDir)
		if err != nil {
			return err
		}
		var rewrites []*goose.Migration
		for version, rewrite := range steps.Rewrites {
			rewrites = append(rewrites, goose.NewGoMigration(int64(version), &goose.GoFunc{RunTx: rewrite}, nil))
		}
		provider, err := goose.NewProvider(dialect, db, dir, goose.WithTableName(versionTable), goose.WithGoMigrations(rewrites...))
		if err != nil {
			return err
		}
		if _, err := provider.UpTo(ctx, int64(upTo)); err != nil {
			return err
		}
	}
	_, err := knownVersion(db.QueryRowContext(ctx, selectVersion), steps)
	return err
}

const selectVersion = "SELECT max(version_id) FROM " + versionTable

// knownVersion reads the result of selectVersion, and refuses a version that the steps do not reach.
func knownVersion(row Row, steps Migrations) (Version, error) {
	have, err := Column[int64](row)
	if err != nil {
		return 0, fmt.Errorf("reading the schema's version: %w", err)
	}
	names, err := fs.ReadDir(steps.Files, migrationsDir)
	if err != nil {
		return 0, err
	}
	known, err := goose.NumericComponent(names[len(names)-1].Name())
	for version := range steps.Rewrites {
		known = max(known, int64(version))
	}
	if err == nil && have > known {
		err = fmt.Errorf("%w: its schema is version %d, and this one knows up to %d; upgrade feltwire", ErrNewerSchema, have, known)
	}
	return Version(have), err
}
