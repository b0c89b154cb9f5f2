package ledger

import (
	"context"
	"errors"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/ledger/internal/store"
)

// Backup copies the books in the config's Database or Data to ledger.db in a folder, while ledgers run on them.
// It calls meanwhile at the instant that the copy shows. No chip moves until that returns, so it must be quick.
func Backup(ctx context.Context, config Config, dir string, meanwhile func() error) (err error) {
	config.Passive = true
	books, err := config.open(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, books.Close()) }()
	return store.Schema.Backup(ctx, config.place(), dir, func(snapshot func() error) error {
		return books.Hold(ctx, func() error { return errors.Join(snapshot(), meanwhile()) })
	})
}

// Restore moves the ledger.db that Backup wrote from a folder to the config's Database or Data, which has no books.
func Restore(ctx context.Context, config Config, dir string) error {
	return store.Schema.Install(ctx, dir, config.place())
}

func (c Config) place() database.Place { return database.Place{Data: c.Data, URL: c.Database} }
