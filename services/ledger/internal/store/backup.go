package store

import (
	"context"

	"github.com/feltwire/feltwire/internal/platform/database"
)

// Schema is the books in both dialects, for copying them.
var Schema = database.Schema{Name: postgresSchema, SQLite: schema("sqlite"), Postgres: schema("postgres")}

// Hold runs work while no ledger can write.
func (s *Store) Hold(ctx context.Context, work func() error) error {
	return s.backend.write(ctx, func(session) error { return work() })
}
