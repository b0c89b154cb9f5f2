package dealer

import (
	"context"
	"errors"
	"fmt"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store/postgres"
	"github.com/feltwire/feltwire/services/dealer/internal/store/sqlite"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

var schema = database.Schema{Name: "dealer", SQLite: sqlite.Migrations, Postgres: postgres.Migrations, FromPostgres: sqlite.FromPostgres}

// Backup copies the config's Database or Data to dealer.db in a folder, while dealers run on it, and returns the books
// that the copy belongs to. The copy shows the instant at which moment calls snapshot. To get a matching pair, pass
// snapshot to the ledger's Backup.
func Backup(ctx context.Context, cfg Config, dir string, moment func(snapshot func() error) error) (*ledgerv1.Mark, error) {
	if err := schema.Backup(ctx, cfg.place(), dir, moment); err != nil {
		return nil, err
	}
	if err := database.Compact(ctx, database.Place{Data: dir}.File(schema.Name)); err != nil { // Free pages hold deleted players' names.
		return nil, err
	}
	db, err := openCopy(ctx, dir)
	if err != nil {
		return nil, err
	}
	mark, err := db.Ledger(ctx)
	return &ledgerv1.Mark{LedgerId: mark.LedgerID, Sequence: mark.Sequence}, errors.Join(err, db.Close())
}

// Restore moves the dealer.db that Backup wrote from a folder to the config's Database or Data, which has no dealer's
// database. Players may have seen the later cards of its live shoes, so each is retired as soon as no wager on it is open.
func Restore(ctx context.Context, cfg Config, dir string) error {
	db, err := openCopy(ctx, dir)
	if err != nil {
		return err
	}
	if err := errors.Join(db.RewriteEntries(ctx, table.Expose), db.KeepRoundIDs(ctx), db.Close()); err != nil {
		return err
	}
	return schema.Install(ctx, dir, cfg.place())
}

// openCopy fails if a record in the copy is damaged.
func openCopy(ctx context.Context, dir string) (*sqlite.Store, error) {
	db, err := sqlite.OpenCopy(ctx, database.Place{Data: dir}.File(schema.Name))
	if err != nil {
		return nil, err
	}
	if err := db.CheckRecords(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("the dealer's records: %w", err), db.Close())
	}
	return db, nil
}

func (c Config) place() database.Place { return database.Place{Data: c.Data, URL: c.Database} }
