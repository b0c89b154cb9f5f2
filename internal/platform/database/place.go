package database

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/jackc/pgx/v5"
)

// Place is where a service keeps its database: in the PostgreSQL at URL, or else in the folder Data.
// The service's name is that of its schema, or of its file.
type Place struct{ Data, URL string }

// File returns the path of a service's SQLite database.
func (p Place) File(name string) string { return filepath.Join(p.Data, name+".db") }

// Describe says where a service's database is, without the URL, which may hold a password.
func (p Place) Describe(name string) string {
	if p.URL == "" {
		return p.File(name)
	}
	return "the PostgreSQL schema " + name
}

// Has reports whether a service has a database here, and makes nothing.
func (p Place) Has(ctx context.Context, name string) (exists bool, err error) {
	if p.URL == "" {
		info, err := os.Stat(p.File(name))
		if errors.Is(err, fs.ErrNotExist) {
			return false, nil
		}
		return err == nil && info.Size() > 0, err
	}
	config, err := parsePostgres(p.URL)
	if err != nil {
		return false, err
	}
	conn, err := pgx.ConnectConfig(ctx, config.ConnConfig)
	if err != nil {
		return false, err
	}
	defer conn.Close(ctx) //nolint:errcheck // it only read
	err = conn.QueryRow(ctx, "SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = $1)", name).Scan(&exists)
	return exists, err
}
