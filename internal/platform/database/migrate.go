// Package database opens, migrates and copies the SQLite and PostgreSQL databases of both services. It knows no
// table of either.
package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// ErrNewerSchema means that a later release has migrated the database.
var ErrNewerSchema = errors.New("the database was written by a newer feltwire")

const (
	migrationsDir = "migrations"
	versionTable  = "schema_versions"
)

// migrate applies the goose files in the folder "migrations" that the database lacks.
func migrate(ctx context.Context, dialect goose.Dialect, db *sql.DB, files fs.FS) error {
	files, err := fs.Sub(files, migrationsDir)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, goose.WithTableName(versionTable))
	if err != nil {
		return err
	}
	have, want, err := provider.GetVersions(ctx)
	switch {
	case err != nil:
		return err
	case have > want:
		return fmt.Errorf("%w: its schema is version %d, and this one knows up to %d; upgrade feltwire", ErrNewerSchema, have, want)
	case have < want:
		_, err = provider.Up(ctx)
	}
	return err
}
