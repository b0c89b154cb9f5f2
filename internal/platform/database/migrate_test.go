package database_test

import (
	"context"
	"errors"
	"testing"
	"testing/fstest"

	"github.com/jackc/pgx/v5/stdlib"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/internal/testkit/pgtest"
)

// release returns the schema of a service's first or second release. The second adds a column and a table.
func release(number int) database.Schema {
	files := fstest.MapFS{"migrations/0001_notes.sql": {Data: []byte(
		"-- +goose Up\nCREATE TABLE notes (body text NOT NULL);\nINSERT INTO notes VALUES ('seed');")}}
	if number > 1 {
		files["migrations/0002_tags.sql"] = &fstest.MapFile{Data: []byte(
			"-- +goose Up\nALTER TABLE notes ADD COLUMN tag text NOT NULL DEFAULT '';\nCREATE TABLE tags (name text);")}
	}
	return database.Schema{Name: "notes", SQLite: database.Migrations{Files: files}, Postgres: database.Migrations{Files: files}}
}

// serve opens a database as a starting service does, and runs a statement that returns one text.
func serve(ctx context.Context, s database.Schema, at database.Place, statement string) (text string, err error) {
	if at.URL == "" {
		db, err := database.OpenSQLite(ctx, at.File(s.Name), s.SQLite, database.Latest)
		if err != nil {
			return "", err
		}
		err = db.Write(func(tx *database.Tx) error { return tx.QueryRow(statement).Scan(&text) })
		return text, errors.Join(err, db.Close())
	}
	pool, err := database.OpenPostgres(ctx, at.URL, s.Name, s.Postgres, database.Latest)
	if err != nil {
		return "", err
	}
	defer pool.Close()
	db := stdlib.OpenDBFromPool(pool)
	err = db.QueryRowContext(ctx, statement).Scan(&text)
	return text, errors.Join(err, db.Close())
}

func TestOnlyAServiceMigrates(t *testing.T) {
	for name, place := range map[string]func(*testing.T) database.Place{
		"sqlite":   func(t *testing.T) database.Place { return database.Place{Data: t.TempDir()} },
		"postgres": func(t *testing.T) database.Place { return database.Place{URL: pgtest.Start(t).NewDatabase(t)} },
	} {
		t.Run(name, func(t *testing.T) {
			ctx, old, next := t.Context(), release(1), release(2)
			live, restored, copied := place(t), place(t), t.TempDir()
			now := func(snapshot func() error) error { return snapshot() }
			want := func(s database.Schema, at database.Place, statement string) {
				t.Helper()
				if got, err := serve(ctx, s, at, statement); got != "kept" || err != nil {
					t.Fatalf("%s: got %q, %v", statement, got, err)
				}
			}
			want(old, live, "UPDATE notes SET body = 'kept' RETURNING body")
			if err := errors.Join(next.Backup(ctx, live, copied, now), next.Install(ctx, copied, restored)); err != nil {
				t.Fatal(err)
			}
			want(old, live, "SELECT body FROM notes")
			want(old, restored, "SELECT body FROM notes")

			want(next, live, "SELECT body || tag FROM notes")
			if _, err := serve(ctx, old, live, "SELECT body FROM notes"); !errors.Is(err, database.ErrNewerSchema) {
				t.Errorf("the old service on the new schema: %v", err)
			}
			if err := old.Backup(ctx, live, t.TempDir(), now); !errors.Is(err, database.ErrNewerSchema) {
				t.Errorf("the old backup of the new schema: %v", err)
			}
		})
	}
}
